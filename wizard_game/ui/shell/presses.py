"""Turns keys, text, the mouse, the wheel and controllers into what they do to the scene on top."""

from collections.abc import Callable
from functools import partial

import pygame

from wizard_game.core.language import tr
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.drawing.geometry import Vector
from wizard_game.ui.input.actions import ANYWHERE, DIGITS, DIRECTIONS, QUESTIONS, REPEATING, Action
from wizard_game.ui.input.bindings import POINTING_BUTTON, WHEEL, action_of
from wizard_game.ui.input.layouts import key_of
from wizard_game.ui.input.pads import Pads
from wizard_game.ui.input.wheel import Wheel
from wizard_game.ui.shell.dialogs import Menu
from wizard_game.ui.shell.focus import next_in_order, next_towards
from wizard_game.ui.shell.mouse import Mouse
from wizard_game.ui.shell.pad_aids import LettersScene, more_actions
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.speech.narrator import Narrator
from wizard_game.ui.system.display import Display

_LEAVING_A_FIELD = (Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS, Action.CONFIRM, Action.UNDO)
_MODIFIERS = (
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT, pygame.K_MODE),
    *(pygame.K_LGUI, pygame.K_RGUI, pygame.K_CAPSLOCK, pygame.K_INSERT, pygame.K_UNKNOWN),
)
"""These only silence speech. They begin a shortcut, or a command to a screen reader."""
_MOUSE_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
PRESS_EVENTS = (
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERAXISMOTION,
    *_MOUSE_PRESSES,
)


class Presses:
    def __init__(
        self, frame: Frame, pads: Pads, display: Display, narrator: Narrator, do_anywhere: Callable[[Action], None]
    ) -> None:
        self._frame, self._display, self._narrator, self._do_anywhere = frame, display, narrator, do_anywhere
        self.pads = pads
        self.chosen: Action | None = None
        """The action that was chosen from the list of actions.

        It waits until the controls of the scene beneath are back.
        """
        self.mouse = Mouse(frame)
        self._wheel = Wheel()
        self._held: set[int] = set()

    def take(self, event: pygame.Event, scene: Scene, now: float) -> bool:
        """Returns whether the event was one of these."""
        frame = self._frame
        match event.type:
            case pygame.KEYDOWN:
                frame.pad = None
                self._press_key(event, scene)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                if (focused := frame.find(frame.focus)) and focused.write:
                    frame.by_keyboard = True
                    self._narrator.expect_answer()
                    focused.write(event.text)
            case pygame.MOUSEMOTION:
                self.mouse.move(self._place(event), scene)
            case pygame.MOUSEBUTTONDOWN if event.button == POINTING_BUTTON:
                frame.pad = None
                self._narrator.hush()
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
                self.pads.let_go()
                self.mouse.let_go()
            case pygame.WINDOWLEAVE:
                frame.pointer = None
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.take(event)
                frame.pad = frame.pad if self.pads.any_plugged_in else None
            case _:
                return self.press_pad(self.pads.take(event), scene)
        return True

    def press_pad(self, action: Action | None, scene: Scene) -> bool:
        """Returns whether there was anything to do."""
        if action is None:
            return False
        frame, focused = self._frame, self._frame.find(self._frame.focus)
        frame.pad, frame.by_keyboard = self.pads.layout, True
        self._narrator.hush()
        self._narrator.expect_answer()
        if action is Action.MORE:
            if not isinstance(scene, Menu):
                scene.shell.open(more_actions(scene.shell, frame, scene, partial(setattr, self, "chosen")))
        elif action is Action.CONFIRM and focused and focused.write:
            scene.shell.open(LettersScene(scene.shell, focused))
        elif action in DIRECTIONS and focused and focused.write:
            self._move_focus(action, scene, focused)
        else:
            self.perform(action, scene)
        return True

    def perform(self, action: Action, scene: Scene) -> None:
        frame = self._frame
        focused = frame.find(frame.focus)
        if action in ANYWHERE:
            self._do_anywhere(action)
        elif action is Action.BACK:
            scene.back()
        elif focused and focused.edit and action not in _LEAVING_A_FIELD:
            letter = focused.edit(action)
            self._narrator.say(tr("Space") if letter == " " else letter)
        elif shortcut := self._control_for(action):
            if shortcut.enabled:
                shortcut.run()
            elif not scene.hurry():
                self._narrator.say(wording.named(shortcut.label, tr("not available")))
        elif action in QUESTIONS and self._narrator.is_listened_to and (answer := scene.answer(action)):
            self._narrator.say(answer)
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
        if is_held and action not in REPEATING:
            return
        self._narrator.hush()
        if action:
            if key_of(event) not in _MODIFIERS:
                self._narrator.expect_answer()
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
