"""After an attempt: its stars, the one mistake most worth seeing, and the way on."""

from functools import partial

from wizard_game.career.academy.curriculum import hall_and_table
from wizard_game.career.academy.halls import AcademyTable
from wizard_game.career.academy.stars import Mark, Star, is_last, stars_named
from wizard_game.career.rewards import REWARDS
from wizard_game.characters.rivals import rivals_answer
from wizard_game.core.language import tr
from wizard_game.session.record import Record
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, progress_bar, tag
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.easing import overshoot, phase
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import EDGE, GOLD, GOLD_LIT, GOOD, MUTED, PANEL, TEXT
from wizard_game.ui.scenes.academy.ending import EndingScene
from wizard_game.ui.scenes.academy.parts import draw_stars, star_picture, stars_in_words, way_on
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.results.podium import draw_confetti
from wizard_game.ui.scenes.results.score_sheet import draw_totals_chart
from wizard_game.ui.scenes.review.moment import draw_moment
from wizard_game.ui.scenes.review.retry import RetryScene
from wizard_game.ui.scenes.review.telling import Telling
from wizard_game.ui.scenes.rival import draw_rival_saying
from wizard_game.ui.shell.routes import ToReview, ToScoreSheet, ToTable
from wizard_game.ui.shell.scene import Scene, Shell

_STAR_SECONDS, _CONFETTI_SECONDS = 0.55, 3.0
_STARS_SECONDS = _STAR_SECONDS * len(Star)


class VerdictScene(Scene):
    def __init__(self, shell: Shell, record: Record, table_key: str, *, celebrates: bool = False) -> None:
        super().__init__(shell)
        self.record, self._match, self._is_fresh = record, record.replay(), celebrates
        self._hall, self._table = hall_and_table(table_key)
        self._telling = Telling(shell, record, range(len(self._match.results)))
        self.stars: frozenset[Star] | None = None
        """None while they are being worked out."""
        self._now, self._progress = 0.0, -1.0
        self._read_standing()
        self._look()

    @property
    def busy(self) -> bool:
        return (
            not self.shell.progress_tracker.has_failed
            if self.stars is None
            else self._now < self._length or self._telling.busy
        )

    def update(self, seconds: float) -> bool:
        if self.stars is None:
            return self._look()
        before, self._now = self._now, self._now + seconds
        for index, star in enumerate(Star):
            if before <= index * _STAR_SECONDS < self._now and star in self.stars:
                self.shell.play_sound("made")
        if before < _STARS_SECONDS <= self._now and self._has_just_passed:
            self.shell.play_sound("victory")
        return self._telling.update() or before < self._length

    def hurry(self) -> bool:
        """An Enter that was meant for the last round does not skip the stars."""
        if was_busy := self.stars is not None and self._now < self._length:
            self._now = self._length
        return was_busy

    @property
    def _has_just_passed(self) -> bool:
        return self._is_fresh and self._standing.halls_passed > self._before.halls_passed

    @property
    def _length(self) -> float:
        return _STARS_SECONDS + _CONFETTI_SECONDS * self._has_just_passed

    def _look(self) -> bool:
        """Follows the work on the attempt, and takes the stars once they are stored."""
        game, before = self._telling.game, self._progress
        self._telling.update()
        self._progress = (game.share_run * len(game.runs) + self._telling.story.progress) / (len(game.runs) + 1)
        if game.result and self.shell.career.is_current:
            self.stars = stars_named(game.result.stars or ())
            self._read_standing()
            if not self._is_fresh or self.shell.settings.reduced_motion:
                self._now = self._length
        return self.stars is not None or self._progress != before

    def _read_standing(self) -> None:
        self._standing = self.shell.career.honours.standing
        self._before = self._standing.without(self.record.key)

    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, self._table.title)
        ui.text(self._outcome(), page.header, 22, TEXT, Face.BOLD, RIGHT)
        stars, rest = page.body.cut_top(170, 14)
        for index, (star, cell) in enumerate(zip(Star, stars.columns(len(Star), 14), strict=True)):
            self._draw_star(ui, cell, star, phase(self._now, index * _STAR_SECONDS, 0.4))
        mistake, hall = rest.columns(2, 14)
        self._draw_mistake(ui, mistake)
        self._draw_hall(ui, draw_section(ui, hall, self._hall.name))
        draw_footer(ui, page.footer, self, self._choices())
        if self._has_just_passed and _STARS_SECONDS < self._now < self._length:
            draw_confetti(ui, phase(self._now, _STARS_SECONDS, _CONFETTI_SECONDS))

    def _outcome(self) -> str:
        match = self._match
        if not match.finished:
            return tr("Given up")
        place = tr("{place} place", place=wording.ordinal(match.rules.places(match.results)[0]))
        return f"{place}  ·  {tr('Practice: no stars')}" if self.record.assisted else place

    def _draw_star(self, ui: Frame, box: Box, star: Star, shown: float) -> None:
        is_won = star in (self.stars or ()) and shown > 0
        ui.panel(box, PANEL, GOLD if is_won else EDGE, 16)
        art, words = box.inset(16, 14).cut_left(104, 14)
        ui.picture(star_picture(False), art := art.centred(art.w))
        if is_won:
            ui.halo(art.inset(22), GOLD_LIT, 34, 0.5 * shown, art.w / 2)
            ui.picture(star_picture(True), art, zoom=overshoot(shown))
        name, figures = words.cut_top(36, 2)
        with ui.script.instead(wording.named(star.label, tr("achieved") if is_won else tr("not achieved"))):
            ui.text(f"{star.label}  ✓" if is_won else star.label, name.cut_right(96)[1], 26, GOLD, Face.TITLE)
        if self._is_fresh and star in self._before.stars_at(self._table):
            tag(ui, tr("Won before"), name.cut_right(96)[0].inset(0, 7), RIGHT)
        elif self._is_fresh and is_won:
            tag(ui, tr("New"), name.cut_right(96)[0].inset(0, 7), RIGHT, gold=True)
        ui.paragraph(self._figures(star), figures, 18, drop=0.3)

    def _figures(self, star: Star) -> str:
        task, match = self._table.task, self._match
        if star is Star.TASK:
            return f"{task.text}\n{task.tally(match.rules, match.results)}".strip()
        if self.stars is None or not (result := self._telling.game.result) or not result.others:
            return ""  # an earlier release may have kept the stars alone
        wanted, level = Mark.of(result.others), self._hall.level.label
        if star is Star.PAR and is_last(match) and star not in self.stars:
            return tr("No Par for a last place.")
        if star is Star.PAR:
            yours, theirs = wording.tenths(match.rules.point_sign * match.totals[0]), wording.tenths(wanted.score)
            return tr("Your score: {yours}\n{level}, same cards: {theirs}", yours=yours, level=level, theirs=theirs)
        if result.points_lost is None:
            return ""
        yours, theirs = wording.tenths(result.points_lost), wording.tenths(wanted.points_lost)
        return tr("Lost by mistakes: {yours}\n{level}, same cards: {theirs}", yours=yours, level=level, theirs=theirs)

    def _draw_mistake(self, ui: Frame, box: Box) -> None:
        story = self._telling.story
        if self.stars is not None and story.progress == 1 and story.costliest:
            worst = story.costliest[0]
            retry = Choice(
                "retry", tr("Try it again"), lambda: self.shell.open(RetryScene(self.shell, story.review, worst))
            )
            draw_moment(ui, box, tr("Your costliest mistake"), self.record.seats, worst, -worst.points_lost, retry)
            return
        if self.stars is not None and story.progress == 1 and story.decisions and self._match.finished:
            words, chart = box.cut_top(48, 6)
            ui.text(tr("No mistakes in your own decisions."), words, 26, GOOD, Face.TITLE, CENTRE)
            draw_totals_chart(ui, chart, self.record, self._match.results)
            return
        ui.panel(box, radius=16)
        if self.stars is None:
            bar, words = box.centred(box.w - 60, 110).cut_bottom(12, 10)
            later = tr("Your stars could not be worked out. The next launch tries again.")
            ui.paragraph(tr("Working out your stars…") if self.busy else later, words, 22, align=CENTRE, drop=1)
            progress_bar(ui, bar, self._progress)
        elif not self._match.finished:
            ui.paragraph(
                tr("Only an attempt that is played to its end earns stars."),
                box.inset(20),
                22,
                MUTED,
                align=CENTRE,
                drop=0.5,
            )
        elif story.progress < 1:
            ui.text(tr("The coach is going through your decisions."), box.inset(20), 20, MUTED, align=CENTRE)

    def _draw_hall(self, ui: Frame, box: Box) -> None:
        hall, is_told = self._hall, self.stars is not None and self._now >= _STARS_SECONDS
        standing = self._standing if is_told else self._before
        if self._table.key == hall.exam.key:
            saying, box = box.cut_top(124, 8)
            if is_told and not self.record.assisted:
                draw_rival_saying(ui, saying, hall.rival, *rivals_answer(hall, self._match, self.stars or frozenset()))
        else:
            tables, box = box.cut_top(box.h - 140, 6)
            for table, row in zip(hall.tables, tables.rows(len(hall.tables)), strict=True):
                stars, name = row.cut_right(84, 8)
                with ui.script.instead(wording.named(table.title, stars_in_words(standing.stars_at(table)))):
                    ui.text(table.title, name, 18, GOLD if table.key == self._table.key else TEXT)
                    draw_stars(ui, stars.inset(0, 2), standing.stars_at(table))
        count, rest = box.centred(box.w, min(box.h, 170)).cut_top(36, 4)
        bar, words = rest.cut_top(14, 12)
        won, total = standing.stars_in(hall), len(Star) * len(hall.tables)
        ui.text(tr("{n} of {total} stars", n=won, total=total), count, 26, TEXT, Face.TITLE)
        progress_bar(ui, bar, won / total)
        ui.rule(Box(bar.x + bar.w * hall.stars_needed / total, bar.y - 4, 2, bar.h + 8), TEXT)
        if is_told and self._has_just_passed:
            ui.paragraph(self._news(), words, 20, GOOD, Face.BOLD)
        else:
            ui.paragraph(way_on(standing, hall), words, 18, MUTED)

    def _news(self) -> str:
        standing, passed = self._standing, range(self._before.halls_passed, self._standing.halls_passed)
        rewards = ", ".join(wording.reward(each.setting, each.choice) for each in REWARDS if each.hall in passed)
        opened = tr("You have passed! Now open: {hall}.", hall=standing.highest_hall.name)
        news = tr("You have passed the last hall!") if standing.has_graduated else opened
        return f"{news}\n{tr('New under Your look: {rewards}', rewards=rewards)}"

    def _choices(self) -> list[Choice]:
        shell, results, standing = self.shell, self._match.results, self._standing
        choices = [
            Choice("scores", tr("Score sheet"), partial(shell.go, ToScoreSheet(self.record, results))),
            Choice(
                "review",
                tr("Review"),
                partial(shell.go, ToReview(self.record, range(len(results)))),
                enabled=bool(results),
            ),
            Choice("again", tr("This table again"), partial(self._go_to, self._table)),
        ]
        if self.stars is None:
            return [*choices, Choice("wait", tr("One moment…"), lambda: None, main=True)] if self.busy else choices
        if self._has_just_passed and standing.has_graduated:
            return [*choices, Choice("next", tr("To the roof"), self._end, main=True)]
        if self._has_just_passed or not standing.is_open(self._hall):
            return [*choices, Choice("next", tr("To the Academy"), self.back, main=True)]
        if (table := standing.next_table(self._hall)).key == self._table.key:
            return [*choices[:-1], choices[-1]._replace(main=True)]
        return [
            *choices,
            Choice("next", tr("Next: {table}", table=table.title), partial(self._go_to, table), main=True),
        ]

    def _go_to(self, table: AcademyTable) -> None:
        self.shell.close(self)
        self.shell.go(ToTable(table.key))

    def _end(self) -> None:
        self.shell.close(self)
        self.shell.open(EndingScene(self.shell))
