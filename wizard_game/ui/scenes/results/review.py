"""The review's first page: the points lost at each decision, and the costliest ones."""

from functools import partial

from wizard_game.coach.blunders import BLUNDER_COSTS
from wizard_game.core.language import tr, tr_n
from wizard_game.session.record import Point, Record
from wizard_game.session.review import Moment, Review
from wizard_game.ui import wording
from wizard_game.ui.controls.charts import draw_axis
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import Choice, choice_button, progress_bar
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, BAR, BUTTON, EDGE, GOOD, MUTED, TEXT, WELL
from wizard_game.ui.games import KITS
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.results.retry import RetryScene
from wizard_game.ui.scenes.results.walkthrough import WalkthroughScene
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.verdicts import place_of


class ReviewScene(Scene):
    def __init__(self, shell: Shell, record: Record, rounds: range) -> None:
        super().__init__(shell)
        self.review = Review(record, rounds, shell.jobs)
        self._kit = KITS[record.rules.key]

    @property
    def busy(self) -> bool:
        return self.review.running

    def update(self, seconds: float) -> bool:
        return self.review.poll(self.shell.tell_of_failed_job)

    def closed(self) -> None:
        self.review.stop()

    def draw(self, ui: Frame) -> None:
        review, rounds = self.review, self.review.rounds
        page = draw_page(ui, tr("Review") if len(rounds) > 1 else tr("Review of round {n}", n=rounds[0] + 1))
        words, choices = page.header, []
        if review.progress < 1:
            bar, words = words.cut_right(200, 14)
            progress_bar(ui, bar.centred(bar.w, 12), review.progress)
            label, run = (tr("Stop"), review.stop) if review.running else (tr("Go on"), review.start)
            choices.append(Choice("analysis", label, run))
        ui.paragraph(self._tally(), words, 18, drop=0.5)
        costliest, chart = page.body.cut_bottom(208, 16)
        self._draw_chart(ui, draw_section(ui, chart, tr("Points lost at each decision")))
        self._draw_costliest(ui, draw_section(ui, costliest, tr("Costliest decisions")))
        choices.append(Choice("step through", tr("Step through the tricks"), self._walk, main=True))
        draw_footer(ui, page.footer, self, choices)

    def _tally(self) -> str:
        review = self.review
        lost = sum(review.verdicts[moment.point].loss for moment in review.mistakes)
        parts = [
            tr_n("{n} decision", "{n} decisions", len(review.verdicts)),
            tr_n("{n} mistake", "{n} mistakes", len(review.mistakes)),
            tr("Points lost: {n}", n=wording.loss(lost)),
        ]
        if review.played_for_person:
            parts.append(tr("Made for you by the Master: {n}", n=review.played_for_person))
        return "  ·  ".join(parts)

    def _draw_chart(self, ui: Frame, box: Box) -> None:
        review = self.review
        legend, box = box.cut_bottom(22)
        numbers, box = box.cut_bottom(20)
        text = tr(
            "A bar with a dot is a mistake; the others were close. Each is judged by what you could see at the time."
        )
        ui.text(text, legend, 15, MUTED, align=CENTRE)
        axis = draw_axis(
            ui, box, [BLUNDER_COSTS[review.record.rules.key], *(1.08 * each.loss for each in review.verdicts.values())]
        )
        round_index, free_from = None, 0.0
        for moment, column in zip(review.moments, axis.plot.columns(len(review.moments)), strict=True):
            if moment.point.round_index != round_index and column.x >= free_from:
                round_index, free_from = moment.point.round_index, column.x + 34
                ui.rule(Box(column.x, column.y, 1, column.h + 8), BUTTON)
                ui.text(tr("R{n}", n=round_index + 1), Box(column.x, numbers.y, 32, numbers.h), 13, MUTED)
            round_index = moment.point.round_index
            key = f"decision {moment.point}"
            ui.add(
                Control(key, column, partial(self._walk, moment.point), focusable=False, label=place_of(moment.view))
            )
            if ui.is_hovered(key):
                ui.rule(column, BUTTON)
            if verdict := review.verdicts.get(moment.point):
                bar = column.cut_bottom(max(2.0, column.bottom - axis.y(verdict.loss)))[0]
                bar = bar.centred(min(36, column.w * 0.75), bar.h)
                ui.rule(bar, BAD if verdict.mistake else BAR)
                if verdict.mistake:
                    ui.panel(Box.around((bar.centre[0], bar.y - 7), 8), BAD, None, 4)

    def _draw_costliest(self, ui: Frame, box: Box) -> None:
        review = self.review
        if not review.costliest:
            done = review.progress == 1
            text = tr("No mistakes. Well played!") if done else tr("No mistakes so far.")
            if review.played_for_person and done:
                text = (
                    tr("No mistakes in your own decisions.")
                    if review.moments
                    else tr("You made no decision of your own.")
                )
            ui.text(text, box, 26, GOOD if done else MUTED, Face.TITLE, CENTRE)
        for index, (moment, cell) in enumerate(zip(review.costliest, box.columns(3, 14), strict=False)):
            ui.panel(cell, WELL, EDGE)
            run, rest = cell.inset(16, 12).cut_bottom(40, 8)
            place, chosen, cost = rest.rows(3)
            ui.text(place_of(moment.view), place, 19, TEXT, Face.BOLD)
            ui.text(tr("You chose: {move}", move=self._kit.presenter.move_label(moment.move)), chosen, 17)
            ui.text(tr("Points lost: {n}", n=wording.loss(review.verdicts[moment.point].loss)), cost, 17, BAD)
            choice_button(ui, run, Choice(f"retry {index}", tr("Try it again"), partial(self._retry, moment)), 18)

    def _walk(self, point: Point | None = None) -> None:
        self.shell.open(WalkthroughScene(self.shell, self.review, point))

    def _retry(self, moment: Moment) -> None:
        self.shell.open(RetryScene(self.shell, self.review, moment))
