"""The panel after a round. The hands are empty by then, so it may reach down over the viewer's."""

from collections.abc import Sequence
from typing import Any

from wizard_game.core.language import tr
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import BUTTON_HEIGHT, Choice, button_row, caption, raised_panel
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, BUTTON, GOLD, GOOD, MUTED, TEXT
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.presenter import Presenter

_ROW_HEIGHT = 42


def draw_summary(table: Table, presenter: Presenter[Any], choices: Sequence[Choice]) -> None:
    ui, view, middle = table.ui, table.view, table.layout.middle
    w, h = min(middle.w, 720), 160 + _ROW_HEIGHT * view.players
    panel = Box(middle.centre[0] - w / 2, max(middle.y + 4, middle.centre[1] - h / 2), w, h)
    raised_panel(ui, panel)
    title, rest = panel.inset(20, 14).cut_top(38)
    buttons, rest = rest.cut_bottom(BUTTON_HEIGHT + 2, 12)
    header, rest = rest.cut_top(24)
    ui.text(tr("Round {n} is over", n=len(view.results)), title, 28, TEXT, Face.TITLE, CENTRE)
    _, _, _, points, total = _cells(header)
    with ui.script.instead():
        caption(ui, tr("Round"), points, RIGHT)
        caption(ui, tr("Total"), total, RIGHT)
    places = view.rules.places(view.results)
    for seat, row in zip(sorted(range(view.players), key=places.__getitem__), rest.rows(view.players), strict=True):
        with ui.script.instead(round_in_words(presenter, view.rules, view.results, seat, table.seats[seat].name)):
            _draw_row(table, presenter, seat, row)
    button_row(ui, buttons.cut_top(BUTTON_HEIGHT)[0], choices)


def round_in_words(
    presenter: Presenter[Any], rules: Variant, results: Sequence[RoundResult], seat: int, name: str
) -> str:
    """The last of these rounds, in words."""
    points = tr("{points} points", points=wording.points(rules, results[-1].scores[seat], signed=True))
    total = tr("total {points}", points=wording.points(rules, rules.totals(results)[seat]))
    return wording.named(name, f"{presenter.outcome(results[-1], seat)}, {points}, {total}")


def _draw_row(table: Table, presenter: Presenter[Any], seat: int, row: Box) -> None:
    ui, view, result = table.ui, table.view, table.view.results[-1]
    portrait, name, outcome, points, total = _cells(row)
    if seat == view.seat:
        ui.panel(row.inset(0, 1), BUTTON, None, 10)
    ui.picture(wording.portrait_of(table.seats[seat]), portrait.centred(34))
    ui.text(table.seats[seat].name, name, 19, TEXT, Face.BOLD)
    perfect = result.perfect[seat]
    ui.text("✓ " * perfect + presenter.outcome(result, seat), outcome, 17, GOOD if perfect else MUTED)
    score = wording.points(view.rules, result.scores[seat], signed=True)
    ui.text(score, points, 21, GOOD if perfect else BAD, Face.BOLD, RIGHT)
    ui.text(wording.points(view.rules, view.totals[seat]), total, 22, GOLD, Face.TITLE, RIGHT)


def _cells(row: Box) -> tuple[Box, Box, Box, Box, Box]:
    portrait, rest = row.inset(8, 0).cut_left(36, 8)
    name, rest = rest.cut_left(180, 8)
    total, rest = rest.cut_right(76, 4)
    points, outcome = rest.cut_right(66, 6)
    return portrait, name, outcome, points, total
