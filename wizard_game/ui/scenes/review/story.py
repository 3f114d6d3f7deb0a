"""The review's first page: the game's story."""

from functools import partial

from wizard_game.coach.blunders import BLUNDER_COSTS
from wizard_game.core.language import tr, tr_n
from wizard_game.session.coaching.review import Judged
from wizard_game.session.coaching.story import gain_of
from wizard_game.session.record import Point, Record
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, choice_button, progress_bar
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOOD, MUTED, TEXT
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.review.losses import draw_losses
from wizard_game.ui.scenes.review.luck import draw_luck
from wizard_game.ui.scenes.review.moment import draw_moment
from wizard_game.ui.scenes.review.retry import RetryScene
from wizard_game.ui.scenes.review.telling import Telling
from wizard_game.ui.scenes.review.walkthrough import WalkthroughScene
from wizard_game.ui.shell.routes import ToTraining
from wizard_game.ui.shell.scene import Scene, Shell


class ReviewScene(Scene):
    def __init__(self, shell: Shell, record: Record, rounds: range) -> None:
        super().__init__(shell)
        self.telling, self._game = Telling(shell, record, rounds), record.rules.key
        self._seats = record.seats

    @property
    def busy(self) -> bool:
        return self.telling.busy

    def update(self, seconds: float) -> bool:
        return self.telling.update()

    def draw(self, ui: Frame) -> None:
        story = self.telling.story
        rounds = story.rounds
        page = draw_page(ui, tr("Review") if len(rounds) > 1 else tr("Review of round {n}", n=rounds[0] + 1))
        ui.paragraph(self._tally(), self.telling.draw_progress(ui, page.header), 18, drop=0.5)
        upper, rest = page.body.cut_top(146, 12)
        chart, moments = rest.cut_bottom(80, 12)
        accuracy, idea, luck = upper.columns(3, 12)
        self._draw_accuracy(ui, draw_section(ui, accuracy, tr("Sound decisions")))
        self._draw_idea(ui, draw_section(ui, idea, tr("To work on")))
        luck = draw_section(ui, luck, tr("Luck or skill?"))
        if story.progress == 1:
            draw_luck(ui, luck, story.split, BLUNDER_COSTS[self._game])
        self._draw_moments(ui, moments)
        draw_losses(ui, chart, story, self._walk)
        walk = Choice("step through", tr("Step through the tricks"), self._walk, main=True)
        draw_footer(ui, page.footer, self, [walk])

    def _tally(self) -> str:
        story = self.telling.story
        parts = [
            tr_n("{n} decision", "{n} decisions", len(story.judged)),
            tr_n("{n} mistake", "{n} mistakes", len(story.mistakes)),
            tr("Points lost: {n}", n=wording.loss(story.points_lost)),
        ]
        if story.played_for_person:
            parts.append(tr("Made for you by the Master: {n}", n=story.played_for_person))
        return "  ·  ".join(parts)

    def _draw_accuracy(self, ui: Frame, box: Box) -> None:
        story = self.telling.story
        kinds = (GAME_UIS[self._game].calls(), story.calls), (tr("Card play"), story.play)
        for (name, (decisions, mistakes, lost)), row in zip(kinds, box.rows(2, 4), strict=True):
            bar, words = row.cut_bottom(10, 2)
            figures, words = words.cut_right(row.w * 0.62, 6)
            sound = tr("{n} of {total}", n=decisions - mistakes, total=decisions)
            cost = tr("{points} points lost", points=wording.loss(lost)) if mistakes else ""
            ui.text(name, words, 18, TEXT, Face.BOLD)
            ui.text("  ·  ".join(filter(None, (sound, cost))), figures, 16, align=RIGHT)
            progress_bar(ui, bar, (decisions - mistakes) / max(1, decisions))

    def _draw_idea(self, ui: Frame, box: Box) -> None:
        if not (costliest := self.telling.story.costliest_idea):
            ui.paragraph(tr("Nothing stands out."), box, 16, MUTED, drop=0.4)
            return
        idea, (_, mistakes, lost) = costliest
        title, rest = box.cut_top(36, 8)
        button, words = rest.cut_right(130, 8)
        ui.text(idea.label, title, 22, TEXT, Face.TITLE)
        cost = tr_n(
            "{n} mistake, {points} points", "{n} mistakes, {points} points", mistakes, points=wording.loss(lost)
        )
        ui.text(cost, words, 16, MUTED)
        learn = Choice("idea", tr("Learn it"), partial(self.shell.go, ToTraining(self._game, idea)))
        choice_button(ui, button.centred(button.w, 34), learn, 17)

    def _draw_moments(self, ui: Frame, box: Box) -> None:
        story, find = self.telling.story, self.telling.story.best_find
        cells = box.columns(max(1, len(story.costliest)) + bool(find), 12)
        for index, (judged, cell) in enumerate(zip(story.costliest, cells, strict=False)):
            retry = Choice(f"retry {index}", tr("Try it again"), partial(self._retry, judged))
            draw_moment(
                ui, cell, tr("Costly") if index else tr("Costliest"), self._seats, judged, -judged.points_lost, retry
            )
        if not story.costliest:
            ui.panel(cells[0], radius=16)
            ui.text(
                self._no_mistakes(), cells[0].inset(20), 28, GOOD if story.progress == 1 else MUTED, Face.TITLE, CENTRE
            )
        if find:
            see = Choice("find", tr("See why"), partial(self._walk, find.moment.point))
            draw_moment(ui, cells[-1], tr("Best find"), self._seats, find, gain_of(find), see)

    def _no_mistakes(self) -> str:
        story = self.telling.story
        if story.progress < 1:
            return tr("No mistakes so far.")
        if not story.decisions:
            return tr("You made no decision of your own.")
        return tr("No mistakes in your own decisions.") if story.played_for_person else tr("No mistakes. Well played!")

    def _walk(self, point: Point | None = None) -> None:
        self.shell.open(WalkthroughScene(self.shell, self.telling, point))

    def _retry(self, judged: Judged) -> None:
        self.shell.open(RetryScene(self.shell, self.telling.story.review, judged))
