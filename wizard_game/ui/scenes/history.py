"""The saved games: resume, review, export or delete any of them."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from wizard_game.bots.roster import Level
from wizard_game.core.language import tr
from wizard_game.games import GAMES
from wizard_game.session.new_games import Origin, counts
from wizard_game.session.record import Record, RecordError
from wizard_game.session.summary import Summary
from wizard_game.storage.library import Entry
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import navigation, wording
from wizard_game.ui.controls.fields import segments
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.pager import Pager
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.dialogs import Dialog, confirm
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.games import KITS
from wizard_game.ui.geometry import Box
from wizard_game.ui.scenes.export import export
from wizard_game.ui.scenes.library import LibraryScene
from wizard_game.ui.scenes.page import draw_footer, draw_page
from wizard_game.ui.scenes.ranking import RankingScene
from wizard_game.ui.scenes.review import ReviewScene
from wizard_game.ui.theme import GOLD, MUTED, TEXT

if TYPE_CHECKING:
    from wizard_game.ui.app import App

_ROW_HEIGHT = 66


class HistoryScene(LibraryScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished_only = False
        self._pager = Pager()

    def draw(self, ui: Frame) -> None:
        page, library = draw_page(ui, tr("History")), self.app.library
        filters = {False: tr("All games"), True: tr("Unfinished")}
        segments(ui, "filter", page.header.cut_right(340)[0], filters, self._unfinished_only, self._filter)
        entries = [each for each in library.entries if not (self._unfinished_only and each.summary.over)]
        rows = page.body.rows(int(page.body.h // _ROW_HEIGHT), 6)
        for line, (index, row) in enumerate(zip(self._pager.page(len(entries), len(rows)), rows, strict=False)):
            self._draw_entry(ui, row, entries[index], line)
        if not entries and not library.busy:
            ui.text(tr("No games here yet. Every game is saved as you play it."), page.body, 22, MUTED, align=CENTRE)
        self._pager.draw(ui, page.footer.cut_right(240)[0])
        self.draw_progress(ui, page.footer)
        draw_footer(ui, page.footer, self)

    def _draw_entry(self, ui: Frame, row: Box, entry: Entry, line: int) -> None:
        summary, name = entry.summary, entry.stamp.name
        ui.panel(row)
        buttons, rest = row.inset(16, 5).cut_right(472, 12)
        standing, game = rest.cut_right(230, 12)
        for box, (first, second), colour in (
            (game, _description(summary), TEXT),
            (standing, _standing(summary), GOLD if summary.win_share else TEXT),
        ):
            top, bottom = box.rows(2)
            ui.text(first, top, 19, colour, Face.BOLD)
            ui.text(second, bottom, 15, MUTED)
        with_record = partial(self._with_record, name)
        choices = (
            Choice(f"open {line}", tr("Result"), partial(with_record, self._show_result))
            if summary.over
            else Choice(f"open {line}", tr("Resume"), partial(navigation.resume, self.app, name)),
            Choice(f"review {line}", tr("Review"), partial(with_record, self._review), enabled=bool(summary.perfect)),
            Choice(f"export {line}", tr("Export"), partial(with_record, partial(self._export, name))),
            Choice(f"delete {line}", tr("Delete"), partial(self._ask_to_delete, entry)),
        )
        for choice, cell in zip(choices, buttons.centred(buttons.w, 38).columns(len(choices), 8), strict=True):
            choice_button(ui, cell, choice, 17)
        if line == 0:
            ui.preferred = choices[0].key

    def _filter(self, unfinished_only: bool) -> None:
        self._unfinished_only, self._pager = unfinished_only, Pager()

    def _with_record(self, name: str, action: Callable[[Record], None]) -> None:
        if record := navigation.saved_record(self.app, name):
            action(record)

    def _show_result(self, record: Record) -> None:
        self.app.open(RankingScene(self.app, record))

    def _review(self, record: Record) -> None:
        if rounds := range(len(record.replay().results)):
            self.app.open(ReviewScene(self.app, record, rounds))

    def _export(self, name: str, record: Record) -> None:
        export(self.app, record, partial(self._mark_as_helped, name))

    def _mark_as_helped(self, name: str) -> Record | None:
        try:
            with contextlib.closing(SavedGame(self.app.folder, name)) as saved:
                saved.save(marked := replace(saved.load(), assisted=True))
        except RecordError as error:
            self.app.open(Dialog(self.app, tr("The game could not be exported"), wording.sentence(error)))
            return None
        self.app.library.refresh()
        return marked

    def _ask_to_delete(self, entry: Entry) -> None:
        lines = [_description(entry.summary)[0], tr("It will be gone from your history for good.")]
        if counts(entry.summary.origin):
            lines.append(tr("It still counts in your statistics."))
        confirm(self.app, tr("Delete this game?"), "\n".join(lines), tr("Delete"), partial(self._delete, entry))

    def _delete(self, entry: Entry) -> None:
        try:
            self.app.library.delete(entry)
        except RecordError as error:
            self.app.open(Dialog(self.app, tr("The game could not be deleted"), wording.sentence(error)))


def _levels(summary: Summary) -> str:
    weakest, strongest = Level(summary.weakest_level).label, Level(summary.level).label
    return strongest if weakest == strongest else tr("{weakest} to {strongest}", weakest=weakest, strongest=strongest)


def _rules_name(summary: Summary) -> str:
    """Nothing for the classic rules."""
    if not summary.options:
        return ""
    presets = KITS[summary.game].presets()
    return next((preset.name for preset in presets if preset.options == summary.options), tr("House rules"))


def _description(summary: Summary) -> tuple[str, str]:
    title = [GAMES[summary.game].title]
    with contextlib.suppress(ValueError):
        started = datetime.fromisoformat(summary.started)
        day = tr("{year}-{month}-{day}", year=started.year, month=f"{started.month:02}", day=f"{started.day:02}")
        title.append(f"{day} {started:%H:%M}")
    origins: dict[str, str] = {
        Origin.DAILY: tr("Daily deal"),
        Origin.FILE: tr("From a file"),
        Origin.REPLAYED: tr("Replayed"),
    }
    details = (
        ", ".join(summary.opponents),
        _levels(summary),
        origins.get(summary.origin),
        _rules_name(summary),
    )
    return "  ·  ".join(title), "  ·  ".join(filter(None, details))


def _standing(summary: Summary) -> tuple[str, str]:
    total = tr("Total: {n}", n=wording.number(GAMES[summary.game].point_sign * summary.total))
    details = f"{total}  ·  {tr('with help')}" if summary.assisted else total
    if summary.finished:
        return tr("{place} place", place=wording.ordinal(summary.place)), details
    if summary.given_up:
        return tr("Given up"), details
    return tr("Round {n} of {total}", n=len(summary.perfect) + 1, total=summary.rounds), details
