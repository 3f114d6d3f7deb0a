"""A panel of words beside the table."""

from collections.abc import Sequence

from wizard_game.core.language import tr
from wizard_game.ui.controls.widgets import Choice, choice_button, progress_bar
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, PANEL
from wizard_game.ui.table.parts.picture import Table

_MARGINS = 42
_BUTTON, _GAP = 30, 6


def draw_note(
    table: Table, zone: Box, heading: str, text: str, choices: Sequence[Choice] = (), size: float = 16, spoken: str = ""
) -> None:
    """Draws a panel as tall as it needs to be, with a button a row below the text."""
    buttons = _draw_panel(table, zone, heading, text, len(choices) * (_BUTTON + _GAP), size, spoken)
    for choice, row in zip(choices, buttons.rows(len(choices)), strict=True):
        choice_button(table.ui, row.cut_bottom(_BUTTON)[0], choice, 16)


def draw_thinking(table: Table, now: float, text: str = "") -> None:
    room = _draw_panel(table, table.layout.left_side, tr("Coach"), text or tr("Thinking…"), 16, 16)
    progress_bar(table.ui, room.cut_bottom(8)[0], now % 1)


def _draw_panel(
    table: Table, zone: Box, heading: str, text: str, extra_height: float, size: float, spoken: str = ""
) -> Box:
    """Returns the extra room below the text."""
    ui = table.ui
    panel = zone.cut_top(min(zone.h, ui.paragraph_height(text, zone.w - 22, size) + extra_height + _MARGINS))[0]
    ui.panel(panel, PANEL, GOLD, 14)
    title, rest = panel.inset(11, 8).cut_top(23, 2)
    extra, words = rest.cut_bottom(extra_height)
    ui.text(heading, title, 17, GOLD, Face.BOLD)
    with ui.script.instead(spoken or text):
        ui.paragraph(text, words, size)
    return extra
