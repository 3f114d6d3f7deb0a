"""Long work, done as one short job after another, so that anything urgent waits for one of them at most."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from wizard_game.session.workers.worker import Jobs, answer_of

_T = TypeVar("_T")


class JobChain(ABC, Generic[_T]):
    def __init__(self, worker: Jobs) -> None:
        self._worker = worker
        self._pending: Future[_T] | None = None

    @abstractmethod
    def _next_job(self) -> Callable[[], _T] | None:
        """None when the work is done."""

    @abstractmethod
    def _take(self, answer: _T) -> None: ...

    @property
    def running(self) -> bool:
        return self._pending is not None

    def start(self) -> None:
        """Goes on from where it was stopped."""
        if not self.running and (job := self._next_job()):
            self._pending = self._worker.submit(job)

    def stop(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None

    def poll(self, on_failure: Callable[[], object] = lambda: None) -> bool:
        """Returns whether a job has ended. One that failed stops the chain."""
        if not (self._pending and self._pending.done()):
            return False
        pending, self._pending = self._pending, None
        if (answer := answer_of(pending, on_failure)) is not None:
            self._take(answer)
            self.start()
        return True
