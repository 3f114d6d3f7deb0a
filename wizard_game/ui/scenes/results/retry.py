"""A costly decision, offered again before its answer is shown."""

from functools import partial

from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.session.retry import Retry
from wizard_game.session.review import Moment, Review
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.advice import draw_note, draw_thinking
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.verdicts import explanation, grade, place_of


class RetryScene(TableScene):
    def __init__(self, shell: Shell, review: Review, moment: Moment) -> None:
        super().__init__(shell, review.record, moment.view)
        self._review, self._moment = review, moment
        self._retry = Retry(review, moment, shell.jobs)
        self.tabletop.ask(self)

    @property
    def match(self) -> Match:
        return self._retry.match

    @property
    def busy(self) -> bool:
        return super().busy or self._retry.thinking

    def update(self, seconds: float) -> bool:
        thinking = self._retry.thinking
        self._retry.poll(self.shell.tell_of_failed_job)
        if thinking and self._retry.move is None:
            self.tabletop.ask(self)
        return super().update(seconds) or thinking

    def choose(self, move: Move) -> None:
        self.tabletop.settle(self._moment.view)
        self._retry.choose(move)

    def back(self) -> None:
        if not (self.tabletop.prompt and self.tabletop.prompt.back()):
            super().back()

    def heading(self) -> str:
        return place_of(self._moment.view)

    def tools(self) -> list[Choice]:
        show = partial(self.choose, self._moment.move)
        return [
            Choice("answer", tr("Show the answer"), show, enabled=self._retry.move is None),
            Choice("back", tr("Back"), partial(self.shell.close, self)),
        ]

    def draw_sides(self, table: Table) -> None:
        moment, layout, move, verdict = self._moment, table.layout, self._retry.move, self._retry.verdict
        then = tr(
            "In the game you chose {move}, which lost {points} points on average.",
            move=self.kit.presenter.move_label(moment.move),
            points=wording.loss(self._review.verdicts[moment.point].loss),
        )
        question = "" if move else f"\n{tr('Can you find a better choice?')}"
        room = draw_note(table, layout.left_side, tr("Try it again"), then + question, 50 if verdict else 0)
        if move and verdict:
            draw_note(
                table,
                layout.right_side,
                grade(move, verdict),
                explanation(self.kit.presenter, moment.view, move, verdict),
            )
            choice_button(
                table.ui, room.cut_bottom(42)[0], Choice("done", tr("Back to the review"), self.back, main=True), 17
            )
        elif move:
            draw_thinking(table, self.shell.now)
