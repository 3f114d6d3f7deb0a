"""A canvas that also lists what can be pressed. Scenes fill one afresh for each frame."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from wizard_game.ui.drawing.canvas import Canvas, Lettered
from wizard_game.ui.drawing.compositor import Item
from wizard_game.ui.drawing.geometry import Box, Vector
from wizard_game.ui.drawing.raster_cache import RasterCache
from wizard_game.ui.drawing.script import Phrase
from wizard_game.ui.input.actions import Action
from wizard_game.ui.input.pad_layout import PadLayout

Callback = Callable[[], object]


class Role(Enum):
    BUTTON = auto()
    CARD = auto()
    SELECTOR = auto()
    OPTION = auto()
    """One of a selector's values."""
    SWITCH = auto()
    SLIDER = auto()
    TEXT_FIELD = auto()
    NOTICE = auto()


@dataclass(slots=True)
class Control:
    key: str
    """Names the control from frame to frame, in any language."""
    box: Box
    run: Callback
    enabled: bool = True
    refuse: Callback | None = None
    """Says why a control that is not enabled cannot be used."""
    click: Callback | None = None
    """What a click does, where a click does less than Enter."""
    shortcuts: tuple[Action, ...] = ()
    repeatable: bool = False
    """Whether each click of a quick series counts."""
    focusable: bool = True
    aside: bool = False
    """A tool beside the game: it works during an animation, and a click leaves the focus where it is."""
    adjust: Callable[[int], object] | None = None
    """Takes Left and Right, as -1 and 1."""
    slide: Callable[[float], object] | None = None
    """Takes the pointer's place along the box, from 0 to 1."""
    drop: Callable[[Vector], object] | None = None
    write: Callable[[str], object] | None = None
    """Takes typed text."""
    read: Callable[[], str] | None = None
    edit: Callable[[Action], str] | None = None
    """Takes every action but those that leave a text field. Returns the letter that the caret has moved to, if any."""
    label: str = ""
    """What it is called, in words that make sense without the picture."""
    role: Role = Role.BUTTON
    selected: bool = False
    value: str = ""
    """With `enabled` and `selected`, this is its state."""
    about: str = ""
    """What the eye gathers from the control's surroundings."""


class _Part(NamedTuple):
    inputs: object
    items: list[Item]
    texts: list[Lettered]
    controls: list[Control]
    phrases: list[Phrase]


class Frame(Canvas):
    def __init__(self, backdrops: RasterCache | None = None) -> None:
        super().__init__(backdrops)
        self.controls: list[Control] = []
        self.preferred: str | None = None
        """The control that has the focus until the player moves it."""
        self.focus: str | None = None
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.dragged: Vector | None = None
        """How far the pressed control has been dragged."""
        self.pointer: Vector | None = None
        self.by_keyboard = False
        self.pad: PadLayout | None = None
        """The controller's layout, while a controller is in use."""
        self.rooms_for_notice: tuple[Box, ...] = ()
        """Strips that hold no title, the preferred one first."""
        self._about = ""
        self.live = True
        """False while a scene is drawn only as the background of another."""

    def begin(self, pixels: tuple[int, int], large_text: bool) -> None:
        super().begin(pixels, large_text)
        self.controls, self.preferred, self.live, self.rooms_for_notice = [], None, True, ()

    def forget_sprites(self) -> None:
        super().forget_sprites()
        self._parts: dict[str, _Part] = {}

    def part(self, name: str, inputs: object, draw: Callback) -> None:
        """Draws, or repeats the last drawing if its inputs are the same. The part may not prefer a control."""
        inputs = inputs, self.pixels, self.large_text, self.aliases, self.live, self.focus, self.hovered, self.pressed
        inputs, script = (inputs, self.pad, self.script.is_wanted), self.script
        if (part := self._parts.get(name)) and part.inputs == inputs:
            self.items += part.items
            self.texts += part.texts
            self.controls += part.controls
            script.phrases += part.phrases
            return
        items, texts, controls, phrases = len(self.items), len(self.texts), len(self.controls), len(script.phrases)
        draw()
        if not self.unfinished:
            self._parts[name] = _Part(
                inputs, self.items[items:], self.texts[texts:], self.controls[controls:], script.phrases[phrases:]
            )

    def explain_next(self, about: str) -> None:
        """Gives the surroundings in words, for the control that is added next."""
        self._about = about

    def add(self, control: Control, preferred: bool = False) -> None:
        control.about, self._about = control.about or self._about, ""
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

    def at(self, point: Vector | None) -> Control | None:
        return next((each for each in reversed(self.controls) if point and each.box.contains(point)), None)

    @property
    def stops(self) -> list[Control]:
        """The controls that can take the focus, in the order of Tab."""
        return [control for control in self.controls if control.enabled and control.focusable]
