"""The coach's words and figures beside the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wizard_game.coach.reasons import reason_for_hint
from wizard_game.core.language import tr
from wizard_game.core.view import View
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import caption, progress_bar
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, PANEL, TEXT
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.presenter import Presenter

if TYPE_CHECKING:
    from wizard_game.bots.advice import Option

_ROW_HEIGHT = 23
_NOTE_MARGINS = 44


def draw_note(table: Table, zone: Box, heading: str, text: str, extra_height: float = 0, size: float = 16) -> Box:
    """A panel that is as tall as it needs to be. Returns the extra room below its text."""
    ui = table.ui
    needed = ui.paragraph_height(text, zone.w - 24, size) + extra_height + _NOTE_MARGINS
    panel = zone.cut_top(min(zone.h, needed))[0]
    ui.panel(panel, PANEL, GOLD, 14)
    title, rest = panel.inset(12, 9).cut_top(22, 2)
    extra, words = rest.cut_bottom(extra_height)
    caption(ui, heading, title, colour=GOLD)
    ui.paragraph(text, words, size)
    return extra


def draw_thinking(table: Table, now: float) -> None:
    room = draw_note(table, table.layout.right_side, tr("Coach"), tr("Thinking… Esc cancels."), 16)
    progress_bar(table.ui, room.cut_bottom(8)[0], now % 1)


def draw_options(
    table: Table, presenter: Presenter[Any], view: View, options: Sequence[Option], heading: str, *, fewest: int
) -> None:
    """The reason for the best move, and the figures of the first few. Down to the `fewest`, they give way to it."""
    ui, zone, reason = table.ui, table.layout.right_side, reason_for_hint(view, options)
    room = zone.h - _NOTE_MARGINS - ui.paragraph_height(reason, zone.w - 24, 16)
    shown = options[: max(fewest, int(room / _ROW_HEIGHT) - 1)]
    if len(shown) < 2:
        draw_note(table, zone, heading, reason)
        return
    header, *lines = draw_note(table, zone, heading, reason, _ROW_HEIGHT * (len(shown) + 1)).rows(len(shown) + 1)
    points, chance = header.cut_right(50, 8)
    ui.text(presenter.chance_label(), chance, 15, MUTED, align=RIGHT)
    ui.text(tr("points"), points, 15, MUTED, align=RIGHT)
    for option, line in zip(shown, lines, strict=True):
        figures = wording.points(view.rules, option.points, signed=True, decimals=1), wording.percent(option.chance)
        for figure in figures:
            cell, line = line.cut_right(50, 6)
            ui.text(figure, cell, 15, TEXT, Face.BOLD, RIGHT)
        presenter.draw_move(ui, line, option.move, GOLD if option is options[0] else TEXT)
