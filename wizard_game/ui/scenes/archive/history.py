"""The saved games: resume, review, export or delete any of them."""

import contextlib
from collections.abc import Callable
from datetime import datetime
from functools import partial

from wizard_game.bots.roster import Level
from wizard_game.core.language import tr
from wizard_game.games import GAMES
from wizard_game.session.new_games import Origin, counts
from wizard_game.session.record import Record, RecordError
from wizard_game.session.summary import Summary
from wizard_game.storage.library import Entry, Library
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import segments
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.pager import Pager
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.games import KITS
from wizard_game.ui.games.house_rules import possible_rules
from wizard_game.ui.scenes.archive.library import LibraryScene
from wizard_game.ui.scenes.page import draw_footer, draw_page
from wizard_game.ui.shell.dialogs import Dialog, confirmation, refuse_game
from wizard_game.ui.shell.routes import ToExport, ToRanking, ToReview, ToSavedGame
from wizard_game.ui.shell.scene import Shell

_ROW_HEIGHT = 66


class HistoryScene(LibraryScene):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell, library)
        self._unfinished_only = False
        self._pager = Pager()

    def draw(self, ui: Frame) -> None:
        page, library = draw_page(ui, tr("History")), self.library
        filters = {False: tr("All games"), True: tr("Unfinished")}
        segments(
            ui, "filter", tr("Which games"), page.header.cut_right(340)[0], filters, self._unfinished_only, self._filter
        )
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
            else Choice(f"open {line}", tr("Resume"), partial(self.shell.go, ToSavedGame(name))),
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

    def _with_record(self, name: str, run: Callable[[Record], None]) -> None:
        try:
            record = self.library.record_of(name)
        except RecordError as error:
            refuse_game(self.shell, name, error)
        else:
            run(record)

    def _show_result(self, record: Record) -> None:
        self.shell.go(ToRanking(record))

    def _review(self, record: Record) -> None:
        if rounds := range(len(record.replay().results)):
            self.shell.go(ToReview(record, rounds))

    def _export(self, name: str, record: Record) -> None:
        self.shell.go(ToExport(record, partial(self._mark_as_helped, name)))

    def _mark_as_helped(self, name: str) -> Record | None:
        try:
            return self.library.mark_as_helped(name)
        except RecordError as error:
            self.shell.open(Dialog(self.shell, tr("The game could not be exported"), wording.sentence(error)))
            return None

    def _ask_to_delete(self, entry: Entry) -> None:
        lines = [_description(entry.summary)[0], tr("It will be gone from your history for good.")]
        if counts(entry.summary.origin):
            lines.append(tr("It still counts in your statistics."))
        self.shell.open(
            confirmation(
                self.shell, tr("Delete this game?"), "\n".join(lines), tr("Delete"), partial(self._delete, entry)
            )
        )

    def _delete(self, entry: Entry) -> None:
        try:
            self.library.delete(entry)
        except RecordError as error:
            self.shell.open(Dialog(self.shell, tr("The game could not be deleted"), wording.sentence(error)))


def _levels(summary: Summary) -> str:
    weakest, strongest = Level(summary.weakest_level).label, Level(summary.level).label
    return strongest if weakest == strongest else tr("{weakest} to {strongest}", weakest=weakest, strongest=strongest)


def _rules_name(summary: Summary) -> str:
    """Nothing for the classic rules."""
    if not summary.options:
        return ""
    kit, players = KITS[summary.game], len(summary.opponents) + 1
    options = possible_rules(kit.rules, players, summary.options).options
    return next((preset.name for preset in kit.presets(players) if preset.options == options), tr("House rules"))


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
    details = (", ".join(summary.opponents), _levels(summary), origins.get(summary.origin), _rules_name(summary))
    return "  ·  ".join(title), "  ·  ".join(filter(None, details))


def _standing(summary: Summary) -> tuple[str, str]:
    total = tr("Total: {n}", n=wording.number(GAMES[summary.game].point_sign * summary.total))
    details = f"{total}  ·  {tr('with help')}" if summary.assisted else total
    if summary.finished:
        return tr("{place} place", place=wording.ordinal(summary.place)), details
    if summary.given_up:
        return tr("Given up"), details
    return tr("Round {n} of {total}", n=len(summary.perfect) + 1, total=summary.rounds), details
