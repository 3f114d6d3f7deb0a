"""A daily deal's result: the person's place among the characters, whose rounds can be watched."""

from collections.abc import Sequence
from functools import partial

from wizard_game.career.daily import ENTRANTS, Day, DayResult, final_places, in_order_of, places_after
from wizard_game.career.reference_bots import record_of, run_of
from wizard_game.characters.rivals import rivals_word_on
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr, tr_n
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record, RecordError, Run, Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import Choice, button, caption, progress_bar
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.easing import phase
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, GOLD, MUTED, TEXT
from wizard_game.ui.scenes.page import draw_footer, draw_page
from wizard_game.ui.scenes.playing.watching import ReferenceBotScene
from wizard_game.ui.scenes.results.podium import draw_confetti
from wizard_game.ui.scenes.rival import draw_rival_saying
from wizard_game.ui.scenes.season import standing_in
from wizard_game.ui.shell.dialogs import Dialog, refuse_game
from wizard_game.ui.shell.routes import ToReview, ToSameDeals
from wizard_game.ui.shell.scene import Scene, Shell

_CONFETTI_SECONDS = 3.5


def practice_dialog(shell: Shell, record: Record) -> Dialog:
    choices = [
        Choice("cancel", tr("Cancel"), lambda: None),
        Choice("practise", tr("Practise"), partial(shell.go, ToSameDeals(record)), main=True),
    ]
    text = tr("You have had your attempt at this deal. Another is practice: your result stays as it is.")
    return Dialog(shell, tr("Daily deal"), text, choices)


class DayResultScene(Scene):
    def __init__(self, shell: Shell, record: Record, day: Day, *, celebrates: bool = False) -> None:
        super().__init__(shell)
        self.record, self.day, self._celebrates = record, day, celebrates
        self._game = shell.progress_tracker.follow(record)
        self._own = run_of(record, self._game.review.match)
        self._field: Sequence[Run] = ()
        """Empty for a day whose field an earlier release did not keep."""
        self.result: DayResult | None = None
        """None while the characters are still playing."""
        self._now, self._share_run = _CONFETTI_SECONDS, -1.0
        self.update(0)

    @property
    def busy(self) -> bool:
        return self._now < _CONFETTI_SECONDS if self.result else not self.shell.progress_tracker.has_failed

    def update(self, seconds: float) -> bool:
        if self.result:
            was_busy, self._now = self.busy, self._now + seconds
            return was_busy
        before, self._share_run, record = self._share_run, self._game.share_run, self.record
        if (stored := self._game.result) and self.shell.career.is_current:
            is_late = (record.started or "")[:10] > self.day.date.isoformat()
            self.result = DayResult(stored.place or ENTRANTS, sum(self._own.scores), is_late, record.assisted)
            self._own = self._own._replace(points_lost=stored.points_lost or 0)
            self._field = stored.others if len(stored.others) == ENTRANTS - 1 else ()
            if self._celebrates and self.result.place == 1:
                self.shell.play_sound("victory")
                self._now = _CONFETTI_SECONDS * self.shell.settings.reduced_motion
        return before != self._share_run or bool(self.result) or not self.busy

    def text_to_copy(self, result: DayResult) -> str:
        """A round's points would tell its bid, so the rounds show only places."""
        title = tr("{game} daily deal, {day}", game=self.record.rules.title, day=self.day.date.isoformat())
        return "\n".join(filter(None, (title, self._place(result), self._course(), *self._remarks(result))))

    def draw(self, ui: Frame) -> None:
        page, shell, record, result = draw_page(ui, tr("Daily deal")), self.shell, self.record, self.result
        ui.text(f"{record.rules.title}  ·  {wording.day(self.day.date)}", page.header, 22, MUTED, Face.TITLE, RIGHT)
        if result:
            headline, table = page.body.cut_left(360, 16)
            self._draw_headline(ui, headline, result)
            self._draw_field(ui, table)
        else:
            bar, words = page.body.centred(520, 110).cut_bottom(12, 10)
            failure = tr("Your place could not be worked out. The next launch tries again.")
            ui.paragraph(tr("The others are still playing…") if self.busy else failure, words, 22, align=CENTRE, drop=1)
            progress_bar(ui, bar, self._share_run)
        rounds = range(len(self._own.scores))
        choices = [
            Choice("review", tr("Review"), partial(shell.go, ToReview(record, rounds)), enabled=bool(rounds)),
            Choice("again", tr("Play it again"), lambda: shell.open(practice_dialog(shell, record))),
        ]
        if result:
            choices.append(
                Choice("copy", tr("Copy the result"), lambda: shell.copy(self.text_to_copy(result)), main=True)
            )
        draw_footer(ui, page.footer, self, choices)
        draw_confetti(ui, phase(self._now, 0, _CONFETTI_SECONDS))

    def _place(self, result: DayResult) -> str:
        if self.record.given_up:
            return tr("Given up")
        place = tr("{place} of {total}", place=wording.ordinal(result.place), total=ENTRANTS)
        return f"{place}  ·  {tr('Total: {n}', n=wording.number(result.total))}"

    def _course(self) -> str:
        runs, rounds = [self._own, *self._field], len(self._own.scores)
        places = [str(places_after(n, runs, is_over=n == len(self.record.rounds))[0]) for n in range(1, rounds + 1)]
        return tr("Place by round: {places}", places=" › ".join(places)) if self._field and len(places) > 1 else ""

    @property
    def _places(self) -> list[int]:
        return final_places(self._own, self._field, is_last=self.record.given_up) if self._field else []

    def _remarks(self, result: DayResult) -> list[str]:
        is_first_attempt = self.record.origin == Origin.DAILY
        equals = self._places.count(result.place) - 1
        remarks = {
            tr_n("Shared with {n} other", "Shared with {n} others", equals): equals > 0,
            tr("Practice: does not count"): not is_first_attempt,
            tr("Played late"): result.late and is_first_attempt,
            tr("Played with help"): result.assisted,
        }
        return [remark for remark, holds in remarks.items() if holds]

    def _draw_headline(self, ui: Frame, box: Box, result: DayResult) -> None:
        ui.panel(box, radius=16)
        room, seasons = box.inset(20), self.shell.career.honours.seasons(self.day.game)
        season = next((each for each in seasons if self.day.key in list(each.days)[-1:] and not each.final), None)
        if season and self.record.origin == Origin.DAILY:
            saying, room = room.cut_bottom(104, 8)
            line, room = room.cut_bottom(26, 4)
            ui.text(standing_in(season), line, 17, GOLD, Face.BOLD, CENTRE)
            draw_rival_saying(ui, saying, season.rival[0], *rivals_word_on(season))
        art, rest = room.centred(room.w, min(room.h, 400)).cut_top(150)
        place, rest = rest.cut_top(84)
        among, words = rest.cut_top(32, 6)
        if result.place == 1:
            ui.picture("symbols/laurel", art.centred(150))
        ui.picture(wording.portrait_of(self.record.seats[0]), art.centred(106))
        ui.text("–" if self.record.given_up else wording.ordinal(result.place), place, 70, GOLD, Face.TITLE, CENTRE)
        ui.text(self._place(result), among, 21, TEXT, Face.BOLD, CENTRE)
        ui.paragraph("\n".join(filter(None, (self._course(), *self._remarks(result)))), words, 17, MUTED, align=CENTRE)

    def _draw_field(self, ui: Frame, box: Box) -> None:
        ui.panel(box, radius=16)
        if not self._field:
            text = tr("The others’ scores of this day were not kept. Your place stands as you won it.")
            ui.paragraph(text, box.inset(60), 22, MUTED, align=CENTRE, drop=0.5)
            return
        header, rest = box.inset(14, 10).cut_top(26, 2)
        sizes, person = self.record.rules.hand_sizes, wording.seats_shown(self.record, self.shell.settings)[0]
        who, rounds, total, lost = _cells(header, len(sizes))
        ui.text(tr("Choose a round to watch it."), who, 15, MUTED)
        with ui.script.instead():
            for size, cell in zip(sizes, rounds, strict=True):
                caption(ui, tr_n("{n} card", "{n} cards", size), cell, CENTRE)
            caption(ui, tr("Total"), total, RIGHT)
            caption(ui, tr("Mistakes"), lost, RIGHT)
        note, rest = rest.cut_bottom(22, 2)
        ui.text(
            tr("Of equal totals, the one that lost fewer points by mistakes is ahead."), note, 15, MUTED, align=RIGHT
        )
        rows = in_order_of(self._places, person, [self._own, *self._field])
        for (place, seat, run), row in zip(rows, rest.rows(len(rows), 2), strict=True):
            with ui.script.instead(
                f"{wording.ordinal(place)} {wording.named(seat.name, wording.number(sum(run.scores)))}"
            ):
                self._draw_row(ui, row, place, seat, run)

    def _draw_row(self, ui: Frame, row: Box, place: int, seat: Seat, run: Run) -> None:
        who, rounds, total, lost = _cells(row, len(self.record.rounds))
        if run is self._own:
            ui.panel(row, BUTTON, GOLD, 10)
        number, who = who.cut_left(20, 10)
        portrait, who = who.cut_left(44, 10)
        ui.text("–" if run is self._own and self.record.given_up else str(place), number, 20, MUTED, Face.BOLD, RIGHT)
        ui.picture(wording.portrait_of(seat), portrait.centred(44))
        level, name = who.cut_right(90 if seat.bot else 0)
        ui.text(seat.name, name, 20, TEXT, Face.BOLD)
        ui.text(seat.bot.label if seat.bot else "", level, 15, MUTED)
        for index, (score, cell) in enumerate(zip(run.scores, rounds, strict=False)):
            figure, cell = wording.number(score, signed=True), cell.centred(cell.w, 36)
            if run is self._own or index >= len(self._own.scores):
                ui.text(figure, cell, 18, TEXT, Face.BOLD, CENTRE)
            else:
                label = tr("Watch {name} in round {n}", name=seat.name, n=index + 1)
                watch = partial(self._watch, index, seat, run)
                button(
                    ui,
                    Control(f"watch {seat.character} {index}", cell, watch, label=label, value=figure),
                    figure,
                    size=18,
                )
        ui.text(wording.number(sum(run.scores)), total, 24, GOLD, Face.TITLE, RIGHT)
        ui.text(wording.tenths(-run.points_lost), lost, 17, MUTED, align=RIGHT)

    def _watch(self, round_index: int, seat: Seat, run: Run) -> None:
        try:
            if len((theirs := record_of(run, self.record)).replay().results) <= round_index:
                raise RecordError(tr("its moves were not kept"))
        except (RuleError, RecordError) as error:
            refuse_game(self.shell, seat.name, error)
        else:
            self.shell.open(ReferenceBotScene(self.shell, self.record, round_index, (seat, theirs)))


def _cells(row: Box, rounds: int) -> tuple[Box, list[Box], Box, Box]:
    lost, rest = row.inset(10, 0).cut_right(80, 6)
    total, rest = rest.cut_right(70, 6)
    scores, who = rest.cut_right(88 * rounds, 10)
    return who, scores.columns(rounds, 8), total, lost
