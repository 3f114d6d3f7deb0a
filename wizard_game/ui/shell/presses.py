"""Turns keys, text, the mouse and the wheel into what they do to the scene on top."""

from collections.abc import Callable

import pygame

from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.drawing.geometry import Vector
from wizard_game.ui.input.actions import ANYWHERE, DIGITS, DIRECTIONS, REPEATING, Action
from wizard_game.ui.input.bindings import POINTING_BUTTON, WHEEL, action_of
from wizard_game.ui.input.wheel import Wheel
from wizard_game.ui.shell.focus import next_in_order, next_towards
from wizard_game.ui.shell.mouse import Mouse
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.system.display import Display

_LEAVING_A_FIELD = (Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS, Action.CONFIRM)
KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
PRESS_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Presses:
    def __init__(self, frame: Frame, display: Display, do_anywhere: Callable[[Action], None]) -> None:
        self._frame, self._display, self._do_anywhere = frame, display, do_anywhere
        self.mouse = Mouse(frame)
        self._wheel = Wheel()
        self._held: set[int] = set()

    def take(self, event: pygame.Event, scene: Scene, now: float) -> bool:
        """Returns whether the event was one of these."""
        frame = self._frame
        match event.type:
            case pygame.KEYDOWN:
                self._press_key(event, scene)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                if (focused := frame.find(frame.focus)) and focused.write:
                    focused.write(event.text)
            case pygame.MOUSEMOTION:
                self.mouse.move(self._place(event), scene)
            case pygame.MOUSEBUTTONDOWN if event.button == POINTING_BUTTON:
                self.mouse.press(self._place(event), now, scene)
            case pygame.MOUSEBUTTONUP if event.button == POINTING_BUTTON:
                self.mouse.release(self._place(event), now)
            case pygame.MOUSEWHEEL:
                if (
                    control := self._control_for(WHEEL.get(self._wheel.pages(event.precise_y, now)))
                ) and control.enabled:
                    control.run()
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self.mouse.let_go()
            case pygame.WINDOWLEAVE:
                frame.pointer = None
            case _:
                return False
        return True

    def perform(self, action: Action, scene: Scene) -> None:
        frame = self._frame
        focused = frame.find(frame.focus)
        if action in ANYWHERE:
            self._do_anywhere(action)
        elif action is Action.BACK:
            scene.back()
        elif focused and focused.edit and action not in _LEAVING_A_FIELD:
            focused.edit(action)
        elif shortcut := self._control_for(action):
            (shortcut.run if shortcut.enabled else scene.hurry)()
        elif scene.hurry():
            return
        elif action is Action.CONFIRM and focused:
            focused.run()
        elif action in (Action.NEXT, Action.PREVIOUS, *DIRECTIONS):
            frame.by_keyboard = True
            self._move_focus(action, scene, focused)
        elif action in DIGITS:
            scene.digit(DIGITS.index(action))

    def _press_key(self, event: pygame.Event, scene: Scene) -> None:
        focused = self._frame.find(self._frame.focus)
        action, is_held = action_of(event, typing=bool(focused and focused.write)), event.key in self._held
        self._held.add(event.key)
        if action and (action in REPEATING or not is_held):
            self.perform(action, scene)

    def _control_for(self, action: Action | None) -> Control | None:
        return next((control for control in self._frame.controls if action in control.shortcuts), None)

    def _move_focus(self, action: Action, scene: Scene, focused: Control | None) -> None:
        dx, dy = DIRECTIONS.get(action, (0, 0))
        if not (stops := self._frame.stops):
            return
        if focused is None or action not in DIRECTIONS:
            scene.focus = next_in_order(stops, focused, -1 if action is Action.PREVIOUS else 1).key
        elif dx and focused.adjust:
            focused.adjust(dx)
        else:
            scene.focus = next_towards(stops, focused, dx, dy).key

    def _place(self, event: pygame.Event) -> Vector:
        units = self._display.density / self._frame.scale
        return event.pos[0] * units, event.pos[1] * units
