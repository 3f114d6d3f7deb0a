"""The figures of a decision's choices, as a list."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wizard_game.bots.option import Option
from wizard_game.coach.findings import Analysis
from wizard_game.coach.sentences import aim_label
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Role
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, EDGE, GOLD, MUTED, PANEL, TEXT
from wizard_game.ui.input.actions import Action
from wizard_game.ui.table.parts.odds import cost_label, draw_split
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.presenter import Presenter

_ROW = 23
_COLUMN = 300


def draw_figures(
    table: Table,
    zone: Box,
    presenter: Presenter[Any],
    analysis: Analysis,
    marked: Move,
    pick: Callable[[Move], object] | None = None,
) -> None:
    """Draws the options' figures: as many as fit, with the marked one among them.

    With `pick`, a click or Up and Down mark another.
    """
    ui, options, has_legend = table.ui, list(analysis.options), bool(analysis.too_few)
    most_rows = int((zone.h - 16) / _ROW) - 1 - has_legend
    columns = min(max(1, int(zone.w / _COLUMN)), -(-len(options) // most_rows))
    place = next(index for index, option in enumerate(options) if option.move == marked)
    shown = options[: most_rows * columns]
    if place >= len(shown):
        shown[-1] = options[place]
    rows = -(-len(shown) // columns)
    panel = zone.cut_top(16 + _ROW * (rows + 1 + has_legend))[0]
    panel = panel.centred(min(zone.w, (_COLUMN + 30) * columns), panel.h)
    ui.panel(panel, PANEL, EDGE, 14)
    legend, room = panel.inset(11, 8).cut_bottom(_ROW * has_legend)
    for option in options:
        ui.script.tell(_in_words(table, analysis, option), is_quiet=True)
    ui.script.tell(wording.named(tr("Looking at"), _in_words(table, analysis, options[place])))
    if has_legend:
        with ui.script.instead():
            ui.text(tr("Bars: too few, exact, too many"), legend, 14, MUTED, align=CENTRE)
    for index, column in enumerate(room.columns(columns, 20)):
        header, *lines = column.rows(rows + 1)
        points, chance = header.cut_right(50, 8)
        with ui.script.instead():
            ui.text(aim_label(table.view, analysis.aim), chance, 15, MUTED, align=RIGHT)
            ui.text(tr("cost"), points, 15, MUTED, align=RIGHT)
        for option, line in zip(shown[index * rows :], lines, strict=False):
            if option.move == marked:
                ui.panel(line.inset(-5, 0), BUTTON, None, 6)
            with ui.script.instead():
                _draw_option(table, line, presenter, analysis, option)
            if pick:
                control = Control(f"figures {option.move}", line, partial(pick, option.move), focusable=False)
                control.label, control.role, control.selected = option.move.label, Role.OPTION, option.move == marked
                ui.add(control)
    if not pick:
        return
    for action, step, label in ((Action.UP, -1, tr("Previous")), (Action.DOWN, 1, tr("Next"))):
        run = partial(pick, options[(place + step) % len(options)].move)
        ui.add(Control(f"figures {step}", panel.centred(0), run, shortcuts=(action,), focusable=False, label=label))


def _in_words(table: Table, analysis: Analysis, option: Option) -> str:
    cost = tr("not clear") if analysis.assessments[option.move].is_unclear else cost_label(analysis, option.move)
    chance = f"{aim_label(table.view, analysis.aim)} {wording.percent(option.chance)}"
    return f"{option.move.label}, {chance}, {wording.named(tr('cost'), cost)}"


def _draw_option(table: Table, line: Box, presenter: Presenter[Any], analysis: Analysis, option: Option) -> None:
    for figure, width in ((cost_label(analysis, option.move), 50), (wording.percent(option.chance), 46)):
        cell, line = line.cut_right(width, 4)
        table.ui.text(figure, cell, 15, TEXT, Face.BOLD, RIGHT)
    if option.move in analysis.too_few:
        bar, line = line.cut_right(line.w - 72, 4)
        draw_split(table.ui, bar.centred(bar.w, 11), analysis.too_few[option.move], option.chance)
    presenter.draw_move(table.ui, line, option.move, table.seats, GOLD if option.move == analysis.best else TEXT)
