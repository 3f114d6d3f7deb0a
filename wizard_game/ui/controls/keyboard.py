"""Keys, turned into what they do to a scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from wizard_game.ui.controls.focus import next_in_order, next_towards
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.layouts import key_of

if TYPE_CHECKING:
    from wizard_game.ui.scene import Scene

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ENTER = (pygame.K_RETURN, pygame.K_SPACE)
_REPEATING = (*_ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_LEAVING_A_FIELD = (pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_RETURN)
_DIGITS = {ord(str(digit)): digit for digit in range(10)}
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT


class Keyboard:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._held: set[int] = set()

    def is_fresh(self, event: pygame.Event) -> bool:
        """Whether this is a press that counts. A held key repeats only where that can make no move."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            return False
        fresh = event.key not in self._held or key_of(event) in _REPEATING
        self._held.add(event.key)
        return fresh

    def release_all(self) -> None:
        self._held.clear()

    def press(self, event: pygame.Event, scene: Scene) -> None:
        frame, key = self._frame, key_of(event)
        focused = frame.find(frame.focus)
        if key == pygame.K_ESCAPE:
            scene.back()
        elif event.mod & _COMMAND:
            return
        elif focused and focused.edit and key not in _LEAVING_A_FIELD:
            focused.edit(key)
        elif shortcut := next((control for control in frame.controls if key in control.shortcuts), None):
            (shortcut.action if shortcut.enabled else scene.hurry)()
        elif scene.hurry():
            return
        elif key in _ENTER and focused:
            focused.action()
        elif key == pygame.K_TAB or key in _ARROWS:
            frame.by_keyboard = True
            self._move_focus(event, scene, focused)
        elif key in _DIGITS:
            scene.digit(_DIGITS[key])

    def write(self, text: str) -> None:
        if (focused := self._frame.find(self._frame.focus)) and focused.write:
            focused.write(text)

    def _move_focus(self, event: pygame.Event, scene: Scene, focused: Control | None) -> None:
        dx, dy = _ARROWS.get(key_of(event), (0, 0))
        if not (stops := self._frame.stops):
            return
        if focused is None or key_of(event) == pygame.K_TAB:
            scene.focus = next_in_order(stops, focused, -1 if event.mod & pygame.KMOD_SHIFT else 1).key
        elif dx and focused.adjust:
            focused.adjust(dx)
        else:
            scene.focus = next_towards(stops, focused, dx, dy).key
