"""The bar above the table, the status line, and the trump panel's words."""

from collections.abc import Sequence

from wizard_game.core.cards import Suit
from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Control
from wizard_game.ui.controls.widgets import Choice, button, caption
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import EDGE, MUTED, TEXT, WELL, Colour
from wizard_game.ui.table.parts.picture import Table


def draw_top_bar(table: Table, heading: str, note: str, tools: Sequence[Choice]) -> None:
    """A tool that is `main` is switched on."""
    ui, bar = table.ui, table.layout.top_bar
    widths = [ui.text_width(tool.label, 17, Face.BOLD) + 24 for tool in tools]
    row, bar = bar.cut_right(sum(widths) + 8 * (len(tools) - 1), 14)
    for tool, width in zip(tools, widths, strict=True):
        box, row = row.cut_left(width, 8)
        control = Control(
            tool.key, box.inset(0, 2), tool.run, tool.enabled, shortcuts=tool.shortcuts, aside=True, selected=tool.main
        )
        button(ui, control, tool.label, gold=tool.main, size=17)
    title, rest = bar.cut_left(min(bar.w, ui.text_width(heading, 26, Face.TITLE) + 4), 14)
    ui.text(heading, title, 26, TEXT, Face.TITLE)
    if note:
        ui.paragraph(note, rest, 15, MUTED, drop=0.5)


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


def trump_card_box(panel: Box) -> Box:
    return Box(panel.x + 10, panel.y + 10, 60, 84)


def draw_trump_words(table: Table, name: str, note: str, suit: Suit | None) -> None:
    ui = table.ui
    title, rest = table.layout.trump.inset(10, 8).cut_left(60, 10)[1].cut_top(20)
    line, rest = rest.cut_top(32)
    caption(ui, tr("Trump"), title)
    if suit:
        icon, line = line.cut_left(26, 6)
        ui.picture(f"symbols/suit-{suit}", icon.centred(26))
    ui.text(name, line, 25, TEXT, Face.TITLE)
    ui.paragraph(note, rest, 14, MUTED)
