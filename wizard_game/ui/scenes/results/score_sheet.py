"""The score sheet, laid out like the paper pad, with a chart of the running totals."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from wizard_game.characters.turning_points import sole_leader
from wizard_game.core.language import tr
from wizard_game.core.result import RoundResult
from wizard_game.core.rules import Rules
from wizard_game.session.record import Record
from wizard_game.ui import wording
from wizard_game.ui.controls.charts import Line, line_chart
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.pager import Pager
from wizard_game.ui.controls.widgets import shortcut
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import (
    DUSK,
    INK,
    INK_BAD,
    INK_FAINT,
    INK_GOOD,
    MUTED,
    PAPER,
    PAPER_BAND,
    PAPER_RULE,
    SEAT_LINES,
)
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.input.actions import Action
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.summary import round_in_words

_FEWEST_LINES, _ROUNDS_A_PAGE = 10, 20


def running_totals(rules: Rules, results: Sequence[RoundResult], seat: int) -> list[int]:
    """The totals from zero, before the first round, and with penalties as negative."""
    return list(accumulate((rules.point_sign * result.scores[seat] for result in results), initial=0))


def draw_totals_chart(ui: Frame, box: Box, record: Record, results: Sequence[RoundResult]) -> None:
    rules = record.rules
    seats = [(record.viewer + step) % rules.players for step in range(rules.players)]
    lines = [
        Line(running_totals(rules, results, seat), colour, wording.portrait_of(record.seats[seat]))
        for seat, colour in zip(seats, SEAT_LINES, strict=False)
    ]
    line_chart(
        ui,
        draw_section(ui, box, tr("Running totals")),
        _leads_in_words(record, results),
        lines,
        max(2, len(results) + 1),
    )


def _leads_in_words(record: Record, results: Sequence[RoundResult]) -> str:
    rules, seats = record.rules, record.seats
    leaders = Counter(sole_leader(rules, results[: index + 1]) for index in range(len(results)))
    told = ", ".join(f"{seats[seat].name} {rounds}" for seat, rounds in leaders.most_common() if seat is not None)
    return tr("Rounds in the lead: {leaders}", leaders=told) if told else tr("Nobody has led alone.")


class ScoreSheetScene(Scene):
    def __init__(self, shell: Shell, record: Record, results: Sequence[RoundResult]) -> None:
        super().__init__(shell)
        self._record, self._results = record, results
        self._game_ui = GAME_UIS[record.rules.edition]
        self._pager = Pager(max(0, len(results) - 1))

    def draw(self, ui: Frame) -> None:
        page, rules = draw_page(ui, tr("Score sheet")), self._record.rules
        pad, chart = page.body.cut_left(min(page.body.w - 330, 90 + 165 * rules.players), 16)
        ui.panel(pad, PAPER, PAPER_RULE, 10)
        header, body = pad.inset(12, 8).cut_top(44, 3)
        indexes = self._pager.page(len(rules.hand_sizes), _ROUNDS_A_PAGE)
        rows = body.rows(min(max(len(rules.hand_sizes), _FEWEST_LINES), _ROUNDS_A_PAGE))
        for row in rows[1::2]:
            ui.rule(row, PAPER_BAND)
        for index in reversed(range(len(self._results))) if ui.script.is_wanted else ():
            ui.script.tell(self._round_in_words(index))
        with ui.script.instead():
            for index, row in zip(indexes, rows, strict=False):
                self._draw_round(ui, row, index)
            self._draw_header(ui, header, body.bottom)
        draw_totals_chart(ui, chart, self._record, self._results)
        pager, legend = page.header.cut_right(180, 12)
        with ui.script.instead():
            ui.paragraph(self._game_ui.sheet_legend(), legend, 16, MUTED, drop=0.5)
        self._pager.draw(ui, pager)
        shortcut(ui, Action.SCORES, tr("Close"), self.back)
        draw_footer(ui, page.footer, self)

    def _round_in_words(self, index: int) -> str:
        results, seats = self._results[: index + 1], wording.seats_shown(self._record, self.shell.settings)
        rows = (
            round_in_words(self._game_ui.presenter, self._record.rules, results, n, seat.name)
            for n, seat in enumerate(seats)
        )
        return ". ".join((f"{tr('Round')} {index + 1}", *rows))

    def _cells(self, row: Box) -> tuple[Box, list[Box]]:
        margin, rest = row.cut_left(66)
        return margin, rest.columns(self._record.rules.players)

    def _draw_header(self, ui: Frame, header: Box, bottom: float) -> None:
        margin, cells = self._cells(header)
        ui.text(tr("Round"), margin.inset(2, 0), 15, INK_FAINT, Face.BOLD)
        ui.rule(Box(header.x, header.bottom, header.w, 2), INK_FAINT)
        for seat, cell in zip(wording.seats_shown(self._record, self.shell.settings), cells, strict=True):
            ui.rule(Box(cell.x, cell.y, 1, bottom - cell.y), INK_FAINT)
            portrait, name = cell.inset(6, 2).cut_left(30, 6)
            ui.picture(wording.portrait_of(seat), portrait.centred(30))
            ui.paragraph(seat.name, name, 18, INK, Face.BOLD, drop=0.5)

    def _draw_round(self, ui: Frame, row: Box, index: int) -> None:
        rules, (margin, cells) = self._record.rules, self._cells(row)
        number, symbols = margin.cut_left(26)
        ui.text(str(index + 1), number, 17, INK_FAINT, Face.BOLD, CENTRE)
        if index >= len(self._results):
            return
        result = self._results[index]
        names = self._game_ui.presenter.sheet_symbols(result)
        for name, cell in zip(names, symbols.columns(len(names)), strict=True):
            disc = cell.centred(min(20, row.h - 2))
            ui.panel(disc, DUSK, None, disc.w / 2)
            ui.picture(name, disc.inset(2))
        for seat, cell in enumerate(cells):
            note, rest = cell.cut_right(cell.w * 0.3)
            total, change = rest.inset(4, 0).cut_left(rest.w * 0.5, 2)
            ink = INK_GOOD if result.perfect[seat] else INK_BAD
            ui.rule(Box(note.x, note.y, 1, note.h), PAPER_RULE)
            ui.text(
                wording.number(running_totals(rules, self._results, seat)[index + 1]), total, 19, INK, Face.BOLD, RIGHT
            )
            ui.text(wording.points(rules, result.scores[seat], signed=True), change, 14, ink, align=RIGHT)
            ui.text(self._game_ui.presenter.sheet_note(result, seat), note.inset(2, 0), 15, INK_FAINT, align=CENTRE)
