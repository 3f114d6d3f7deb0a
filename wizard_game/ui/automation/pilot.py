"""Works the window as a person would, through SDL's own events, but on a clock of its own."""

import time
from collections.abc import Callable

import pygame

from wizard_game.ui.drawing.geometry import Vector
from wizard_game.ui.shell.app import App

_PATIENCE_SECONDS = 180
"""A review gives way to other programs, so on a busy computer it may take ten times as long."""
_STEP_SECONDS = 0.25
_MOST_PRESSES = 2000


class PilotError(Exception):
    """The window did not do what a player would expect."""


class Pilot:
    def __init__(self, app: App) -> None:
        self.app = app
        self.waits_for_storage = True
        """So that a run repeats. A benchmark, which goes by the real clock, turns it off."""

    def _step(self, seconds: float) -> bool:
        if self.waits_for_storage:
            self.app.finish_storing()
        return self.app.step(pygame.event.get(), seconds)

    def send(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.wait(0)

    def wait(self, seconds: float) -> None:
        """Runs one frame that lasts so many seconds."""
        self._step(seconds)

    def wait_until(self, done: Callable[[], object], step: float = _STEP_SECONDS) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise PilotError(f"{type(self.app.scene).__name__} hangs")
            painted = self._step(step)
            time.sleep(0 if painted else 0.001)  # the worker and the saving thread need their turn

    def settle(self) -> None:
        """Runs until the window waits for the player."""
        for _ in range(2):  # a prompt that has just come up may still lift a card
            self.wait(_STEP_SECONDS)
            self.wait_until(lambda: not self.app.busy)

    def press(self, key: int, modifiers: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.send(kind, key=key, mod=modifiers, unicode="")

    def type(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def place_of(self, key: str) -> Vector:
        """The control's centre, in the window's points."""
        self.app.compose()
        if (control := self.app.frame.find(key)) is None:
            raise PilotError(f"{type(self.app.scene).__name__} has no control {key!r}")
        points = self.app.frame.scale / self.app.display.density
        return control.box.centre[0] * points, control.box.centre[1] * points

    def point_at(self, place: Vector) -> None:
        self.send(pygame.MOUSEMOTION, pos=place)

    def drag(self, start: Vector, end: Vector, button: int = pygame.BUTTON_LEFT) -> None:
        self.point_at(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.point_at(end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def click(self, *keys: str) -> None:
        """Each click is a gesture of its own, and is followed to its end."""
        for key in keys:
            self.app.now += 1
            place = self.place_of(key)
            self.drag(place, place)
            self.settle()

    def press_enter_until(self, done: Callable[[], object]) -> None:
        for _ in range(_MOST_PRESSES):
            self.settle()
            if done():
                return
            self.press(pygame.K_RETURN)
        raise PilotError(f"Enter does not get past {type(self.app.scene).__name__}")

    def offers(self, key: str) -> bool:
        control = self.app.frame.find(key)
        return control is not None and control.enabled
