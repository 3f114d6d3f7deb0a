"""Follows what the system does to the window, and keeps its size in the settings."""

import pygame

from wizard_game.storage.settings import Settings
from wizard_game.ui.system.display import Display

_SETTLING_SECONDS = 0.5
"""A window that is maximised may report its new size before it says why."""


class WindowState:
    def __init__(self, display: Display, settings: Settings) -> None:
        self._display, self._settings = display, settings
        self._seconds_to_settle: float | None = None
        self.minimised = False

    def take(self, event: pygame.Event) -> bool:
        """Returns whether the window may have lost its picture."""
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type in (
            pygame.WINDOWMAXIMIZED,
            pygame.WINDOWRESTORED,
            pygame.WINDOWSHOWN,
            pygame.WINDOWFOCUSGAINED,
        ):
            self.minimised = False
        elif event.type not in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            return bool(event.type == pygame.WINDOWEXPOSED)
        if event.type not in (pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED) and not self.minimised:
            self._display.follow_density()
            self._seconds_to_settle = _SETTLING_SECONDS
        return True

    def update(self, seconds: float) -> None:
        """The size that is kept is the one to go back to, so it is not a maximised one."""
        if self._seconds_to_settle is None or self.minimised:
            return
        self._seconds_to_settle -= seconds
        if self._seconds_to_settle <= 0:
            settings, self._seconds_to_settle = self._settings, None
            if not settings.full_screen:
                settings.maximised = self._display.maximised
                if not settings.maximised:
                    settings.window_width, settings.window_height = self._display.window.size
