"""The least that a pygame program can do. It marks its first frame as the game does, by writing a log."""

import os
import time
from pathlib import Path

import pygame

if __name__ == "__main__":
    pygame.display.init()
    window = pygame.Window("Bare", (1600, 900))
    window.get_surface().fill("navy")
    window.flip()
    Path(os.environ["WIZARD_GAME_HOME"], "wizard.log").touch()
    while not pygame.event.get(pygame.QUIT):
        pygame.event.clear()
        time.sleep(1 / 60)
