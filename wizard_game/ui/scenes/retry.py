"""A costly decision, offered again before its answer is shown."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.session import jobs
from wizard_game.session.review import Moment, Review
from wizard_game.session.worker import answer_of
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.table.advice import draw_note, draw_thinking
from wizard_game.ui.table.asking import AskingTable
from wizard_game.ui.table.picture import Table
from wizard_game.ui.table.verdicts import explanation, grade, place_of

if TYPE_CHECKING:
    from wizard_game.bots.advice import Verdict
    from wizard_game.ui.app import App


class RetryScene(AskingTable):
    def __init__(self, app: App, review: Review, moment: Moment) -> None:
        super().__init__(app, review.record, moment.view)
        self._review, self._moment = review, moment
        self._match = review.record.cut_at(moment.point).replay()
        self._attempt: tuple[Move, Future[Verdict]] | None = None
        self._answered = False
        self.ask()

    @property
    def match(self) -> Match:
        return self._match

    @property
    def busy(self) -> bool:
        return super().busy or (bool(self._attempt) and not self._answered)

    def update(self, seconds: float) -> bool:
        waiting = bool(self._attempt) and not self._answered
        if waiting and self._attempt and self._attempt[1].done():
            if answer_of(self._attempt[1], self.app.tell_of_failed_job):
                self._answered = True
                self._review.answered.add(self._moment.point)
            else:
                self._attempt = None
                self.ask()
        return super().update(seconds) or waiting

    def choose(self, move: Move) -> None:
        self.settle(self._moment.view)
        job = partial(jobs.verdict, self._moment.view, move, self._review.record.levels)
        self._attempt = move, self.app.jobs.submit(job, urgent=True)

    def back(self) -> None:
        if not (self.prompt and self.prompt.back()):
            super().back()

    def heading(self) -> str:
        return place_of(self._moment.view)

    def tools(self) -> list[Choice]:
        show = partial(self.choose, self._moment.move)
        return [
            Choice("answer", tr("Show the answer"), show, enabled=self._attempt is None),
            Choice("back", tr("Back"), partial(self.app.close, self)),
        ]

    def draw_sides(self, table: Table) -> None:
        moment, layout = self._moment, table.layout
        then = tr(
            "In the game you chose {move}, which lost {points} points on average.",
            move=self.kit.presenter.move_label(moment.move),
            points=wording.loss(self._review.verdicts[moment.point].loss),
        )
        question = "" if self._attempt else f"\n{tr('Can you find a better choice?')}"
        room = draw_note(table, layout.left_side, tr("Try it again"), then + question, 50 if self._answered else 0)
        if self._attempt and self._answered:
            move, verdict = self._attempt[0], self._attempt[1].result()
            draw_note(
                table,
                layout.right_side,
                grade(move, verdict),
                explanation(self.kit.presenter, moment.view, move, verdict),
            )
            choice_button(
                table.ui, room.cut_bottom(42)[0], Choice("done", tr("Back to the review"), self.back, main=True), 17
            )
        elif self._attempt:
            draw_thinking(table, self.app.now)
