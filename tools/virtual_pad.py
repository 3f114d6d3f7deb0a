"""A controller that SDL itself makes up, so that the tests reach the game the way a real one does."""

import ctypes

import pygame

from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.system.sdl import library

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
FULL = 32767


class VirtualPad:
    def __init__(self, pilot: Pilot, vendor: int = 0) -> None:
        """Plugs it in."""
        self._pilot, self._sdl = pilot, library()
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a window without a screen has no focus
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        pilot.app.presses.pads.start()
        # SDL_VirtualJoystickDesc begins with its version, type, axes, buttons, hats, vendor and product.
        description = (ctypes.c_uint16 * 44)(1, _GAME_CONTROLLER, _AXES, _BUTTONS, 0, vendor, 1)
        self._index = self._sdl.SDL_JoystickAttachVirtualEx(description)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        pilot.wait(0)
        for trigger in _TRIGGERS:
            self.tilt(trigger, -FULL)

    def hold(self, button: int, is_down: bool = True) -> None:
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)
        self._pilot.wait(0)

    def press(self, *buttons: int) -> None:
        for button in buttons:
            self.hold(button)
            self.hold(button, False)
            self._pilot.settle()

    def tilt(self, axis: int, value: int) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(value))
        self._pilot.wait(0)

    def pull_out(self) -> None:
        if self._joystick:
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._sdl.SDL_JoystickClose(self._joystick)
            self._joystick = ctypes.c_void_p()
            self._pilot.wait(0)
