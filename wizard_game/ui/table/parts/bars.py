"""The bar above the table, and the status line."""

from collections.abc import Sequence

from wizard_game.characters.talk import Remark
from wizard_game.core.cards import Suit
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import Choice, button, button_face, focus_ring, tag
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, BUTTON_LIT, EDGE, GOLD, MUTED, TEXT, WELL, Colour
from wizard_game.ui.input.bindings import keys_for
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.speech import draw_remark_above

_ICONS = {
    key: f"symbols/tool-{key.replace(' ', '-')}" for key in ("undo", "tracker", "scores", "last trick", "log", "menu")
}
_HINT = "hint"


def draw_top_bar(table: Table, heading: str, note: str, tools: Sequence[Choice], remark: Remark | None) -> None:
    """A tool that is `main` is switched on. A remark takes the note's place."""
    ui, bar = table.ui, table.layout.top_bar
    widths = [
        38 if tool.key in _ICONS else ui.text_width(tool.label, 17, Face.BOLD) + (54 if tool.key == _HINT else 24)
        for tool in tools
    ]
    row, bar = bar.cut_right(sum(widths) + 6 * (len(tools) - 1), 14)
    title, rest = bar.cut_left(min(bar.w, ui.text_width(heading, 26, Face.TITLE) + 4), 14)
    ui.text(heading, title, 26, TEXT, Face.TITLE)
    if remark:
        draw_remark_above(table, remark, rest)
    elif note:
        ui.paragraph(note, rest, 15, MUTED, drop=0.5)
    for tool, width in zip(tools, widths, strict=True):
        box, row = row.cut_left(width, 6)
        control = Control(tool.key, box.inset(0, 2), tool.run, tool.enabled, shortcuts=tool.shortcuts, aside=True)
        control.label, control.selected = tool.label, tool.main
        if tool.key in _ICONS:
            _draw_icon(ui, control)
        elif tool.key == _HINT:
            _draw_hint(ui, control)
        else:
            button(ui, control, tool.label, gold=tool.main, size=17)


def _draw_icon(ui: Frame, control: Control) -> None:
    """Its name and its key show only while it is pointed at, or has the focus."""
    box, is_pointed_at = control.box, ui.is_hovered(control.key)
    ui.add(control)
    focus_ring(ui, control.key, box)
    if control.selected or (is_pointed_at and control.enabled):
        ui.panel(box, BUTTON_LIT if is_pointed_at else BUTTON, GOLD, 10, 2 if control.selected else 1)
    ui.picture(_ICONS[control.key], box.centred(26), 0.9 if control.enabled else 0.3)
    if is_pointed_at or ui.has_focus(control.key):
        label = "  ·  ".join((control.label, *(keys_for(each, pad=ui.pad) for each in control.shortcuts)))
        tag(ui, label, Box(box.right - 300, box.bottom + 7, 300, 26), RIGHT, gold=True, size=16)


def _draw_hint(ui: Frame, control: Control) -> None:
    colour = button_face(ui, control, gold=control.selected)
    if control.enabled:
        ui.panel(control.box, None, GOLD, 10, 1.5)
    icon, words = control.box.inset(9, 2).cut_left(26, 2)
    ui.picture("symbols/tool-hint", icon.centred(26), 1 if control.enabled else 0.35)
    ui.text(control.label, words, 17, colour, Face.BOLD, CENTRE)


def draw_status(table: Table, text: str, colour: Colour, suit: Suit | None, zone: Box | None = None) -> None:
    """One line that says what to do, with the shape of the suit to follow."""
    ui, zone = table.ui, zone or table.layout.status
    pill = zone.centred(min(zone.w, ui.text_width(text, 18, Face.BOLD) + 36 + 28 * bool(suit)), zone.h)
    ui.panel(pill, WELL, EDGE if colour == TEXT else colour, pill.h / 2)
    words = pill.inset(16, 2)
    if suit:
        icon, words = words.cut_left(22, 6)
        ui.picture(f"symbols/suit-{suit}", icon.centred(22))
    ui.text(text, words, 18, colour, Face.BOLD, CENTRE)
