"""What a controller needs beside its buttons: their names on the screen, a list of the other actions, and letters."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_game.core.language import tr
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import BUTTON_HEIGHT, Choice, button, button_row, raised_panel, tag
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import INK, TEXT, WHITE, hex_code
from wizard_game.ui.input.actions import ANYWHERE, QUESTIONS, REREADING, Action, meanings
from wizard_game.ui.input.pad_layout import PadLayout
from wizard_game.ui.shell.dialogs import Menu
from wizard_game.ui.shell.scene import Scene, Shell

_LETTERS = "abcdefghijklm", "nopqrstuvwxyz", "äöüßéèçñøå-.'", "0123456789"
_BADGE = 22
_SHAPES = {
    Action.CONFIRM: "M6.5 6.5l9 9m0-9l-9 9",
    Action.BACK: "M6 11a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    Action.HINT: "M6.5 6.5h9v9h-9Z",
    Action.MORE: "M11 5.5l5.2 9h-10.4Z",
}
"""The shapes on a PlayStation controller's buttons."""


def draw_badges(ui: Frame, pad: PadLayout) -> None:
    """Draws, on each control, the button that works it."""
    keys, names = {"menu": Action.BACK, "back": Action.BACK, ui.focus: Action.CONFIRM}, pad.names
    with ui.script.instead():
        for control in ui.controls:
            action = next((each for each in (keys.get(control.key), *control.shortcuts) if each in names), None)
            if action and control.enabled and control.box.w:
                _draw_badge(ui, (control.box.right - 2, max(control.box.y, _BADGE / 2)), pad, action)
        more = wording.named(names[Action.MORE], tr("More"))
        tag(ui, more, Box(ui.window.right - 204, ui.window.bottom - 20, 200, 19), RIGHT)


def _draw_badge(ui: Frame, centre: tuple[float, float], pad: PadLayout, action: Action) -> None:
    shape = _SHAPES.get(pad.as_labelled(action)) if pad.make == "playstation" else None
    name = pad.names[action]
    box = Box.around(centre, _BADGE if shape else _BADGE + 8 * (len(name) - 1), _BADGE)
    ui.panel(box, WHITE, INK, _BADGE / 2, 1.5)
    if shape:
        ui.figure(box, f'<path d="{shape}" fill="none" stroke="{hex_code(INK)}" stroke-width="1.8"/>')
    else:
        ui.text(name, box, 14, INK, Face.BOLD, CENTRE)


def more_actions(shell: Shell, ui: Frame, scene: Scene, perform: Callable[[Action], None]) -> Menu:
    """Each key that does something here, and has no button."""
    offered = {each: control.label for control in ui.controls if control.enabled for each in control.shortcuts}
    spoken = (*(QUESTIONS if scene.is_table else ()), *REREADING)
    others = (*(spoken if ui.script.is_wanted else ()), *(each for each in ANYWHERE if each not in REREADING))
    labels = offered | {action: meanings()[action] for action in others if action not in offered}
    choices = [
        Choice(f"do {action.name}", label, partial(perform, action))
        for action, label in labels.items()
        if action not in shell.pad.names
    ]
    return Menu(shell, lambda: [Choice("back", tr("Back"), lambda: None, main=True), *choices])


class LettersScene(Scene):
    """Writes into a text field."""

    darkens = 0.6

    def __init__(self, shell: Shell, field: Control) -> None:
        super().__init__(shell)
        assert field.read and field.write and field.edit
        self._label, self._read, self._write, self._edit = field.label, field.read, field.write, field.edit
        self._is_shifted = False
        self._edit(Action.END)

    def draw(self, ui: Frame) -> None:
        panel = ui.stage.centred(820, 420)
        raised_panel(ui, panel)
        line, rest = panel.inset(28, 20).cut_top(50, 14)
        buttons, grid = rest.cut_bottom(BUTTON_HEIGHT, 18)
        ui.text(wording.named(self._label, self._read()), line, 30, TEXT, Face.TITLE)
        is_capital = self._is_shifted != (self._read()[-1:] in ("", " "))
        for letters, row in zip(_LETTERS, grid.rows(len(_LETTERS), 8), strict=True):
            self._draw_row(ui, row, letters, is_capital)
        choices = [
            Choice("shift", tr("Shift"), partial(setattr, self, "_is_shifted", not self._is_shifted), repeatable=True),
            Choice("space", tr("Space"), partial(self._type, " ")),
            Choice("erase", tr("Erase"), partial(self._edit, Action.ERASE), shortcuts=(Action.HINT,), repeatable=True),
            Choice("back", tr("Done"), self.back),
        ]
        button_row(ui, buttons, choices)

    def _draw_row(self, ui: Frame, row: Box, letters: Sequence[str], is_capital: bool) -> None:
        signs = {"-": tr("Hyphen"), ".": tr("Full stop"), "'": tr("Apostrophe")}
        for letter, cell in zip(letters, row.columns(len(_LETTERS[0]), 8), strict=False):
            shown = letter.upper() if is_capital and letter != "ß" else letter
            control = Control(f"letter {letter}", cell, partial(self._type, shown), repeatable=True)
            control.label = signs.get(letter, shown)
            button(ui, control, shown, preferred=letter == "a", size=24)

    def _type(self, letter: str) -> None:
        self._is_shifted = False
        self._write(letter)
