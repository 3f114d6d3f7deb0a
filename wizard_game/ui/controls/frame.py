"""A canvas that also lists what can be pressed. Scenes fill one afresh for each frame."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wizard_game.ui.drawing.canvas import Canvas, Lettered
from wizard_game.ui.drawing.compositor import Item
from wizard_game.ui.geometry import Box, Point

Action = Callable[[], object]


@dataclass(slots=True)
class Control:
    key: str
    """Names the control from frame to frame, in any language."""
    box: Box
    action: Action
    enabled: bool = True
    refuse: Action | None = None
    """Says why a control that is not enabled cannot be used."""
    click: Action | None = None
    """Where a click does less than Enter."""
    shortcuts: tuple[int, ...] = ()
    repeatable: bool = False
    """Whether each click of a quick series counts."""
    focusable: bool = True
    aside: bool = False
    """A tool beside the game: it works during an animation, and a click leaves the focus where it is."""
    adjust: Callable[[int], object] | None = None
    """Takes Left and Right, as -1 and 1."""
    slide: Callable[[float], object] | None = None
    """Takes the pointer's place along the box, from 0 to 1."""
    drop: Callable[[Point], object] | None = None
    write: Callable[[str], object] | None = None
    """Takes typed text."""
    edit: Callable[[int], object] | None = None
    """Takes every key but those that leave a text field."""


class _Part(NamedTuple):
    inputs: object
    items: list[Item]
    texts: list[Lettered]
    controls: list[Control]


class Frame(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.controls: list[Control] = []
        self.preferred: str | None = None
        """The control that has the focus until the player moves it."""
        self.focus: str | None = None
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.dragged: Point | None = None
        """How far the pressed control has been dragged."""
        self.pointer: Point | None = None
        self.by_keyboard = False
        self.live = True
        """False while a scene is drawn only as the background of another."""

    def begin(self, pixels: tuple[int, int], large_text: bool) -> None:
        super().begin(pixels, large_text)
        self.controls, self.preferred, self.live = [], None, True

    def forget_sprites(self) -> None:
        super().forget_sprites()
        self._parts: dict[str, _Part] = {}

    def part(self, name: str, inputs: object, draw: Action) -> None:
        """Draws, or repeats the last drawing if its inputs are the same. The part may not prefer a control."""
        inputs = inputs, self.pixels, self.large_text, self.live, self.focus, self.hovered, self.pressed
        if (part := self._parts.get(name)) and part.inputs == inputs:
            self.items += part.items
            self.texts += part.texts
            self.controls += part.controls
            return
        items, texts, controls = len(self.items), len(self.texts), len(self.controls)
        draw()
        self._parts[name] = _Part(inputs, self.items[items:], self.texts[texts:], self.controls[controls:])

    def add(self, control: Control, preferred: bool = False) -> None:
        if self.live:
            self.controls.append(control)
            if preferred:
                self.preferred = control.key

    def has_focus(self, key: str) -> bool:
        return self.live and key == self.focus

    def is_hovered(self, key: str) -> bool:
        return self.live and key == self.hovered

    def find(self, key: str | None) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def at(self, point: Point | None) -> Control | None:
        return next((each for each in reversed(self.controls) if point and each.box.contains(point)), None)

    @property
    def stops(self) -> list[Control]:
        """The controls that can take the focus, in the order of Tab."""
        return [control for control in self.controls if control.enabled and control.focusable]
