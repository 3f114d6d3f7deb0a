"""Resident memory at 1080p, over many games and resizes."""

import random
from collections.abc import Iterator
from pathlib import Path

import psutil

from tools.harness import hide_screen_and_speakers, piloted
from wizard_game.bots.roster import Level
from wizard_game.games import GAMES
from wizard_game.session.workers.worker import Worker
from wizard_game.ui.loop import ART_SECONDS

_FULL_HD = 1920, 1080


def measure(home: Path) -> Iterator[str]:
    hide_screen_and_speakers()
    window, rng = psutil.Process(), random.Random(0)
    with piloted(home, _FULL_HD, Worker()) as pilot:
        app, after_games, after_resizes = pilot.app, [], []
        app.settings.pace, app.seconds_for_art = "fastest", ART_SECONDS
        for index in range(10):
            app.back_to_title()
            app.settings.game = list(GAMES)[index % 2]
            app.settings.levels = [Level.MASTER if index >= 8 else Level.ADEPT]
            pilot.click("new game", "start")
            pilot.press_enter_until(lambda: pilot.offers("rematch"))
            after_games.append(_megabytes(window))
        yield f"the worker, after playing the Master: {max(map(_megabytes, window.children()))} MB"
        yield f"the window, after each of 10 games: {after_games} MB"
        pilot.click("rematch")
        for resizes in range(1, 201):
            app.display.window.size = (
                _FULL_HD if resizes % 40 == 0 else (rng.randint(1024, 1920), rng.randint(640, 1080))
            )
            pilot.settle()
            if resizes % 40 == 0:
                after_resizes.append(_megabytes(window))
        yield f"the window, after each 40 of 200 resizes: {after_resizes} MB"


def _megabytes(process: psutil.Process) -> int:
    return round(process.memory_info().rss / 2**20)
