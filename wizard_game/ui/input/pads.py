"""Game controllers, as actions. pygame keeps them in a private package, which only this module touches."""

import contextlib
import ctypes
import math
import sys
from typing import Any

import pygame

from wizard_game.storage.settings import Settings
from wizard_game.ui.input.actions import REPEATING, Action
from wizard_game.ui.input.pad_layout import AXES, PadLayout

_PUSHED, _LET_GO = 20_000, 12_000
"""A stick's tilt, out of 32,767. Between the two, a stick that trembles stays as it is."""
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.38, 0.11
_ECHO_SECONDS = 0.2
_IN_USE_SECONDS = 5 * 60
_MAKES = {"4c05": "playstation", "7e05": "nintendo"}
"""By the USB vendor, as it stands in SDL's GUID."""


class Pads:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._makes: dict[int | None, str] = {}
        self._open: list[Any] = []
        self._pushed: dict[tuple[int, int], int] = {}
        """The way of each axis that is, by the controller and the axis."""
        self._held: Action | None = None
        self._seconds_to_repeat = 0.0
        self._last_pressed: int | None = None
        self._seconds_since_press = math.inf

    @property
    def any_plugged_in(self) -> bool:
        return bool(self._open)

    @property
    def layout(self) -> PadLayout:
        """The layout of the controller that was pressed last, unless the player has chosen the names."""
        plugged_in = self._makes.get(self._last_pressed) or next(iter(self._makes.values()), "xbox")
        chosen = self._settings.button_names
        return PadLayout(plugged_in if chosen == "auto" else chosen, self._settings.swap_confirm)

    @property
    def in_use(self) -> bool:
        return self._seconds_since_press < _IN_USE_SECONDS

    def start(self) -> None:
        """Starts SDL's controller support, which then reports each controller as if it had just been plugged in."""
        from pygame._sdl2 import controller

        with contextlib.suppress(pygame.error):
            controller.init()
        if sys.platform == "win32":
            with contextlib.suppress(OSError):
                ctypes.WinDLL("xinput1_4")  # kept loaded, since under Wine a thread still runs in it as SDL quits

    def take(self, event: pygame.Event) -> Action | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [each for each in self._open if each.attached()]
                self.let_go()
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press(event.instance_id, self.layout.action_of(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._release(self.layout.action_of(event.button))
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(event.instance_id, event.axis, event.value)
        return None

    def repeat(self, seconds: float) -> Action | None:
        self._seconds_since_press += seconds
        self._seconds_to_repeat -= seconds
        if not self._held or self._seconds_to_repeat > 0:
            return None
        self._seconds_to_repeat = _REPEAT_SECONDS
        return self._held

    def let_go(self) -> None:
        self._held, self._pushed = None, {}

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        with contextlib.suppress(pygame.error, IndexError):  # it may have been pulled out again already
            self._open.append(controller.Controller(index))
            joystick = self._open[-1].as_joystick()
            self._makes[joystick.get_instance_id()] = _MAKES.get(joystick.get_guid()[8:12], "xbox")

    def _tilt(self, pad: int, axis: int, value: int) -> Action | None:
        way, before = 1 if value > 0 else -1, self._pushed.get((pad, axis))
        if before and (way != before or abs(value) < _LET_GO):
            self._release(AXES[axis, self._pushed.pop((pad, axis))])
        if (pad, axis) in self._pushed or abs(value) < _PUSHED or (axis, way) not in AXES:
            return None
        self._pushed[pad, axis] = way
        return self._press(pad, AXES[axis, way])

    def _press(self, pad: int, action: Action) -> Action | None:
        """The action, unless the press is an echo.

        Steam and the like report a controller a second time, a little later and perhaps with other buttons.
        """
        if pad != self._last_pressed and (self._seconds_since_press < _ECHO_SECONDS or action is self._held):
            return None
        self._last_pressed, self._seconds_since_press = pad, 0.0
        self._held, self._seconds_to_repeat = action if action in REPEATING else None, _FIRST_REPEAT_SECONDS
        return action

    def _release(self, action: Action) -> None:
        if action is self._held:
            self._held = None
