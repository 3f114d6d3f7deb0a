"""The coach's analysis of one decision, fetched when it is first wanted."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from wizard_game.coach.findings import Analysis
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.record import Record
from wizard_game.session.workers import jobs
from wizard_game.session.workers.worker import Jobs, answer_of


class Consultation:
    """The coach's analyses of one decision.

    A call that the coach did not think of is weighed when somebody asks about it.
    """

    def __init__(self, view: View, record: Record, worker: Jobs, known: Analysis | None = None) -> None:
        self._job = partial(jobs.analysis, view, record.levels, record.is_for_points)
        self._worker = worker
        self._found = [known] if known else []
        self._pending: tuple[Move | None, Future[Analysis]] | None = None

    @property
    def thinking(self) -> bool:
        return self._pending is not None

    def known_about(self, move: Move | None = None) -> Analysis | None:
        return next((each for each in self._found if move is None or move in each.assessments), None)

    def ask_about(self, move: Move | None = None) -> None:
        """Has the move analysed, unless that is under way.

        The first analysis is waited for, since it covers most moves. After that, the latest question counts.
        """
        if self.known_about(move) or (self._pending and self._pending[0] in (None, move)):
            return
        self.cancel()
        self._pending = move, self._worker.submit(partial(self._job, move))

    def poll(self, on_failure: Callable[[], object]) -> None:
        if self._pending and self._pending[1].done():
            job, self._pending = self._pending[1], None
            if analysis := answer_of(job, on_failure):
                self._found.append(analysis)

    def cancel(self) -> None:
        if self._pending:
            self._pending[1].cancel()
        self._pending = None
