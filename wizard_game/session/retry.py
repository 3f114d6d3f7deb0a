"""A decision from a review, made again and judged."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from wizard_game.core.moves import Move
from wizard_game.session.review import Moment, Review
from wizard_game.session.workers import jobs
from wizard_game.session.workers.worker import Jobs, answer_of

if TYPE_CHECKING:
    from wizard_game.bots.advice import Verdict


class Retry:
    def __init__(self, review: Review, moment: Moment, worker: Jobs) -> None:
        self.match = review.record.cut_at(moment.point).replay()
        self.move: Move | None = None
        self.verdict: Verdict | None = None
        self._review, self._moment, self._worker = review, moment, worker
        self._judging: Future[Verdict] | None = None

    @property
    def thinking(self) -> bool:
        return self._judging is not None

    def choose(self, move: Move) -> None:
        job = partial(jobs.verdict, self._moment.view, move, self._review.record.levels)
        self.move, self._judging = move, self._worker.submit(job, urgent=True)

    def poll(self, on_failure: Callable[[], object]) -> None:
        if self._judging and self._judging.done():
            self.verdict, self._judging = answer_of(self._judging, on_failure), None
            if self.verdict:
                self._review.answered.add(self._moment.point)
            else:
                self.move = None
