"""Clicks and drags, turned into what they do to a scene. One gesture makes one move."""

import math

from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.drawing.geometry import Vector
from wizard_game.ui.shell.scene import Scene

_DRAG_DISTANCE = 10
_SERIES_DISTANCE = 8
_SERIES_GAP_SECONDS = 0.45
_LONGEST_SERIES_SECONDS = 1.0


class Mouse:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._pressed_at: Vector = (0, 0)
        self._pressed_when = self._acted_when = -math.inf
        self._was_enabled = False

    def move(self, point: Vector, scene: Scene) -> None:
        frame = self._frame
        frame.pointer, frame.by_keyboard = point, False
        if pressed := frame.find(frame.pressed):
            if pressed.slide:
                pressed.slide(min(1.0, max(0.0, (point[0] - pressed.box.x) / pressed.box.w)))
            elif pressed.drop and (frame.dragged or math.dist(point, self._pressed_at) > _DRAG_DISTANCE):
                frame.dragged = point[0] - self._pressed_at[0], point[1] - self._pressed_at[1]
        elif (hovered := frame.at(point)) and hovered.drop and hovered.enabled and not hovered.aside:
            scene.focus = hovered.key  # or two cards would look chosen

    def press(self, point: Vector, now: float, scene: Scene) -> None:
        """Only the first click of a double or triple click counts: the others would land on whatever came next."""
        in_series = (
            now - self._pressed_when < _SERIES_GAP_SECONDS
            and now - self._acted_when < _LONGEST_SERIES_SECONDS
            and math.dist(point, self._pressed_at) < _SERIES_DISTANCE
        )
        self.let_go()
        self._pressed_at, self._pressed_when = point, now
        if not in_series:
            self._acted_when = -math.inf
        control = self._frame.at(point)
        if not (control and control.aside) and scene.hurry():
            self._acted_when = now
        elif control is None:
            if not in_series:
                scene.click_beside()
        elif not in_series:
            self._take_hold(control, scene)
            self.move(point, scene)

    def release(self, point: Vector, now: float) -> None:
        control, dragged = self._frame.find(self._frame.pressed), self._frame.dragged
        self.let_go()
        if control is None or control.slide:
            return
        if not self._frame.window.inset(1).contains(point):  # some systems report what lies beyond at the edge
            return
        if dragged and control.drop:
            control.drop(point)
        elif not (control.enabled and self._was_enabled):
            if control.refuse and not control.enabled:
                control.refuse()
        elif control.box.contains(point):
            if not control.repeatable:
                self._acted_when = now
            (control.click or control.run)()

    def let_go(self) -> None:
        self._frame.pressed = self._frame.dragged = None

    def _take_hold(self, control: Control, scene: Scene) -> None:
        """A card can be dragged even while it cannot be played."""
        if control.enabled or control.drop:
            self._frame.pressed, self._was_enabled = control.key, control.enabled
            if control.enabled and control.focusable and not control.aside:
                scene.focus = control.key
        elif control.refuse:
            control.refuse()
