"""What the saved games add up to, and their list: resume, review, export or delete any of them."""

from collections.abc import Callable
from functools import partial

from wizard_game.career.games import Entry
from wizard_game.career.statistics import Statistics
from wizard_game.career.summary import Summary
from wizard_game.core.language import tr
from wizard_game.session.new_games import Origin, counts
from wizard_game.session.record import Record
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import stepper
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.pager import Pager
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.archive.entries import description_of, show_result, standing_of, with_record
from wizard_game.ui.shell.dialogs import Dialog, confirmation
from wizard_game.ui.shell.routes import ToExport, ToReview, ToSavedGame
from wizard_game.ui.shell.scene import Shell

_ROW_HEIGHT = 64


_KINDS: dict[str, Callable[[Summary], object]] = {
    "all": lambda each: True,
    "unfinished": lambda each: not (each.over or each.is_asked),
    "won": lambda each: each.has_person and each.win_share and not each.is_asked,
    "own": lambda each: each.origin == Origin.NEW,
    "academy": lambda each: each.origin == Origin.ACADEMY,
    "daily": lambda each: each.origin in (Origin.DAILY, Origin.FINAL),
    "asked": lambda each: each.is_asked,
}


class GamesTab:
    footnote = ""

    def __init__(self, shell: Shell) -> None:
        self.shell, self.career = shell, shell.career
        self._game, self._kind, self._pager = "", "all", Pager()
        self.shown: list[Entry] = []

    def showing(self, game: str, kind: str = "") -> "GamesTab":
        """The tab for this game and kind. It keeps its page while only the games change."""
        if (game, kind or self._kind) != (self._game, self._kind):
            self._game, self._kind, self._pager = game, kind or self._kind, Pager()
        entries, is_wanted = self.career.games.entries, _KINDS[self._kind]
        self.shown = [each for each in entries if each.summary.game == game and is_wanted(each.summary)]
        return self

    def draw(self, ui: Frame, body: Box) -> None:
        figures, listing = body.cut_top(74, 10)
        self._draw_figures(ui, figures)
        entries, rows = self.shown, listing.rows(int(listing.h // _ROW_HEIGHT), 6)
        for line, (index, row) in enumerate(zip(self._pager.page(len(entries), len(rows)), rows, strict=False)):
            self._draw_entry(ui, row, entries[index], line)
        if not entries and self.career.revision and not self.career.is_reading:
            none = tr("No games here yet. Every game is saved as you play it.")
            ui.text(none if self._kind == "all" else tr("No game fits this choice."), listing, 22, MUTED, align=CENTRE)

    def draw_pager(self, ui: Frame, footer: Box) -> None:
        pages, rail = footer.cut_right(240, 20)
        if not self.career.is_reading:
            self._pager.draw_rail(ui, rail)
        self._pager.draw(ui, pages)

    def _draw_figures(self, ui: Frame, box: Box) -> None:
        ui.panel(box, radius=16)
        kind, rest = box.inset(16, 8).cut_right(250, 14)
        counted = self.career.games.statistics.get(self._game) or Statistics((), self._game)

        def share(part: float, whole: int) -> str:
            return wording.percent(part / whole) if whole else "–"

        figures = (
            (tr("Games begun"), str(counted.games)),
            (tr("Won without help"), share(counted.wins, counted.games)),
            (GAME_UIS[self._game].perfect_rounds(), share(counted.perfect, counted.rounds)),
            (tr("Aimed too high"), share(counted.too_few, counted.rounds)),
            (tr("Aimed too low"), share(counted.too_many, counted.rounds)),
        )
        for (label, figure), cell in zip(figures, rest.columns(len(figures), 8), strict=True):
            words, number = cell.cut_bottom(22)
            with ui.script.instead(wording.named(label, figure)):
                ui.text(figure, number, 28, GOLD, Face.TITLE, CENTRE)
                ui.text(label, words, 15, MUTED, align=CENTRE)
        names = [tr("All games"), tr("Unfinished"), tr("Won"), tr("Your own tables"), tr("Academy"), tr("Daily deals")]
        kinds = dict(zip(_KINDS, (*names, tr("Entered hands")), strict=True))
        choose = partial(self.showing, self._game)
        stepper(ui, "filter", tr("Which games"), kind.centred(kind.w, 40), kinds, self._kind, choose)

    def _draw_entry(self, ui: Frame, row: Box, entry: Entry, line: int) -> None:
        summary, name = entry.summary, entry.name
        ui.panel(row)
        buttons, rest = row.inset(16, 5).cut_right(472, 12)
        standing, game = rest.cut_right(230, 12)
        for box, (first, second), colour in (
            (game, description_of(summary), TEXT),
            (standing, standing_of(summary), GOLD if summary.win_share else TEXT),
        ):
            top, bottom = box.rows(2)
            with ui.script.instead():
                ui.text(first, top, 19, colour, Face.BOLD)
                ui.text(second, bottom, 15, MUTED)
        about = ", ".join((*description_of(summary), *standing_of(summary)))
        ui.script.tell(about, is_quiet=True)
        load = partial(with_record, self.shell, entry)
        choices = (
            Choice(f"open {line}", tr("Result"), partial(show_result, self.shell, entry))
            if summary.over and not summary.is_asked
            else Choice(
                f"open {line}",
                tr("Open") if summary.is_asked else tr("Resume"),
                partial(self.shell.go, ToSavedGame(name)),
            ),
            Choice(f"review {line}", tr("Review"), partial(load, self._review), enabled=bool(summary.perfect)),
            Choice(f"export {line}", tr("Export"), partial(load, partial(self._export, name))),
            Choice(f"delete {line}", tr("Delete"), partial(self._ask_to_delete, entry)),
        )
        for choice, cell in zip(choices, buttons.centred(buttons.w, 38).columns(len(choices), 8), strict=True):
            ui.explain_next(about)
            choice_button(ui, cell, choice, 17)
        if line == 0:
            ui.preferred = choices[0].key

    def _review(self, record: Record) -> None:
        if rounds := range(len(record.replay().results)):
            self.shell.go(ToReview(record, rounds))

    def _export(self, name: str, record: Record) -> None:
        self.shell.go(ToExport(record, partial(self._mark_as_helped, name)))

    def _mark_as_helped(self, name: str) -> Callable[[], Record]:
        return partial(self.career.library.amend, name, Record.with_cards_seen)

    def _ask_to_delete(self, entry: Entry) -> None:
        lines = [description_of(entry.summary)[0], tr("It will be gone from your history for good.")]
        if counts(entry.summary.origin):
            still = tr("It still counts in your statistics.")
            lines.append(still if entry.summary.over else tr("It will count as given up."))
        self.shell.open(
            confirmation(
                self.shell, tr("Delete this game?"), "\n".join(lines), tr("Delete"), partial(self._delete, entry)
            )
        )

    def _delete(self, entry: Entry) -> None:
        def refused(error: Exception) -> None:
            self.shell.open(Dialog(self.shell, tr("The game could not be deleted"), wording.sentence(error)))

        self.shell.wait_for(partial(self.career.library.delete, entry), lambda _: None, refused)
        self.career.refresh()
