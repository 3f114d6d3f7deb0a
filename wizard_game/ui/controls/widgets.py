"""Buttons, and the panels and headings around them."""

from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.ui.controls.frame import Callback, Control, Frame
from wizard_game.ui.drawing.canvas import CENTRE, LEFT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import (
    BUTTON,
    BUTTON_LIT,
    EDGE,
    GOLD,
    GOLD_LIT,
    INK,
    MUTED,
    PANEL,
    TEXT,
    WELL,
    WHITE,
    Colour,
)
from wizard_game.ui.input.actions import Action

BUTTON_HEIGHT = 46


class Choice(NamedTuple):
    """One of a row of buttons. The main one is gold, and has the focus at first."""

    key: str
    label: str
    run: Callback
    main: bool = False
    enabled: bool = True
    shortcuts: tuple[Action, ...] = ()
    repeatable: bool = False


def focus_ring(ui: Frame, key: str, box: Box, radius: float = 10) -> None:
    if ui.has_focus(key):
        ui.panel(box.inset(-4), None, WHITE, radius + 4, line=2)


def button_face(ui: Frame, control: Control, *, gold: bool = False, preferred: bool = False) -> Colour:
    """A button without its label. Returns the colour that a label on it should have."""
    ui.add(control, preferred)
    lit = ui.is_hovered(control.key) and ui.pressed != control.key
    focus_ring(ui, control.key, control.box)
    if not control.enabled:
        ui.panel(control.box, WELL, BUTTON, 10)
        return MUTED
    if gold:
        ui.panel(control.box, GOLD_LIT if lit else GOLD, GOLD_LIT, 10)
        return INK
    ui.panel(control.box, BUTTON_LIT if lit else BUTTON, GOLD if lit else EDGE, 10)
    return TEXT


def button(
    ui: Frame, control: Control, label: str, *, gold: bool = False, preferred: bool = False, size: float = 19
) -> None:
    control.label = control.label or label
    colour = button_face(ui, control, gold=gold, preferred=preferred)
    face = Face.BOLD if control.enabled else Face.PLAIN
    ui.text(label, control.box.inset(min(10, control.box.w / 10), 2), size, colour, face, CENTRE)


def picture_button(ui: Frame, control: Control, picture: str, label: str, detail: str, *, preferred: bool) -> None:
    control.label, control.value = label, detail
    colour = button_face(ui, control, preferred=preferred)
    words, art = control.box.inset(8).cut_bottom(46, 4)
    name, line = words.rows(2)
    ui.picture(picture, art.centred(min(art.h, 60)))
    ui.text(label, name, 20, colour, Face.BOLD, CENTRE)
    ui.text(detail, line, 15, colour, align=CENTRE)


def choice_button(ui: Frame, box: Box, choice: Choice, size: float = 19) -> None:
    control = Control(choice.key, box, choice.run, choice.enabled, shortcuts=choice.shortcuts)
    control.repeatable = choice.repeatable
    button(ui, control, choice.label, gold=choice.main, preferred=choice.main, size=size)


def two_line_button(ui: Frame, box: Box, choice: Choice, detail: str) -> None:
    control = Control(choice.key, box, choice.run, choice.enabled, label=choice.label, value=detail)
    colour = button_face(ui, control, gold=choice.main, preferred=choice.main)
    line, name = box.inset(12, 4).cut_bottom(21)
    ui.text(choice.label, name, 23, colour, Face.BOLD, CENTRE)
    ui.text(detail, line, 15, colour if choice.main else MUTED, align=CENTRE)


def button_row(ui: Frame, box: Box, choices: Sequence[Choice], align: float = CENTRE) -> None:
    """Each button is as wide as its label needs, as far as the box allows."""
    gap = 12
    widths = [max(130, ui.text_width(choice.label, 19, Face.BOLD) + 44) for choice in choices]
    room = box.w - gap * (len(choices) - 1)
    squeeze = min(1.0, room / max(1.0, sum(widths)))
    x = box.x + (room - sum(widths) * squeeze) * align
    for choice, width in zip(choices, widths, strict=True):
        choice_button(ui, Box(x, box.y, width * squeeze, box.h), choice)
        x += width * squeeze + gap


def shortcut(ui: Frame, action: Action, label: str, run: Callback) -> None:
    """A key without a button."""
    ui.add(Control(f"key {action.name}", Box(0, 0, 0, 0), run, shortcuts=(action,), focusable=False, label=label))


def raised_panel(ui: Frame, box: Box) -> None:
    """A panel for whatever asks for the player's attention."""
    ui.halo(box.moved(0, 5), spread=16, opacity=0.55)
    ui.panel(box, PANEL, GOLD, 16)


def caption(ui: Frame, text: str, box: Box, align: float = LEFT, colour: Colour = MUTED) -> None:
    with ui.script.instead(text):
        ui.text(text.upper(), box, 14, colour, Face.BOLD, align)


def tag(ui: Frame, text: str, box: Box, align: float, *, gold: bool = False, size: float = 13) -> None:
    """A small label, as wide as its text."""
    w = min(box.w, ui.text_width(text, size, Face.BOLD) + 16)
    pill = Box(box.x + (box.w - w) * align, box.y, w, box.h)
    ui.panel(pill, GOLD if gold else WELL, None if gold else EDGE, box.h / 2)
    ui.text(text, pill.inset(4, 1), size, INK if gold else TEXT, Face.BOLD, CENTRE)


def progress_bar(ui: Frame, box: Box, share: float) -> None:
    ui.panel(box, WELL, EDGE, box.h / 2)
    if share > 0:
        ui.panel(Box(box.x, box.y, box.h + (box.w - box.h) * round(min(1.0, share), 2), box.h), GOLD, None, box.h / 2)
