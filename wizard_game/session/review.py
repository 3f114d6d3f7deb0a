"""Judges each of a seat's decisions by what the seat could see when it made it."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session import jobs
from wizard_game.session.record import Point, Record
from wizard_game.session.walkthrough import stops_of
from wizard_game.session.worker import Jobs

if TYPE_CHECKING:
    from wizard_game.bots.advice import Verdict

_COSTLIEST = 3


class Moment(NamedTuple):
    """A decision: what the seat saw, and what it did."""

    point: Point
    view: View
    move: Move


class Review:
    """Asks the worker for one verdict at a time, so that anything urgent waits for one short job at most."""

    def __init__(self, record: Record, rounds: range, worker: Jobs) -> None:
        """The rounds must be over, or the review would show cards that are still in play."""
        self.record = record
        self.rounds = rounds
        self.stops = stops_of(record, rounds)
        self.moments = [Moment(stop.point, stop.view, stop.move) for stop in self.stops if stop.move is not None]
        self.verdicts: dict[Point, Verdict] = {}
        self.answered: set[Point] = set()
        """The costliest decisions keep their answer to themselves until they are in here."""
        self._worker = worker
        self._pending: Future[Verdict] | None = None
        self.start()

    @property
    def running(self) -> bool:
        return self._pending is not None

    @property
    def progress(self) -> float:
        return len(self.verdicts) / len(self.moments) if self.moments else 1.0

    @property
    def mistakes(self) -> list[Moment]:
        """The costliest first."""
        judged = [each for each in self.moments[: len(self.verdicts)] if self.verdicts[each.point].mistake]
        return sorted(judged, key=lambda each: -self.verdicts[each.point].loss)

    @property
    def costliest(self) -> list[Moment]:
        return self.mistakes[:_COSTLIEST]

    def withholds(self, point: Point) -> bool:
        return point not in self.answered and any(moment.point == point for moment in self.costliest)

    def start(self) -> None:
        """Goes on from where it was stopped."""
        if not self.running and self.progress < 1:
            _, view, move = self.moments[len(self.verdicts)]
            self._pending = self._worker.submit(partial(jobs.verdict, view, move))

    def stop(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None

    def poll(self) -> bool:
        """Returns whether a verdict has come in."""
        if not (self._pending and self._pending.done()):
            return False
        pending, self._pending = self._pending, None
        self.verdicts[self.moments[len(self.verdicts)].point] = pending.result()
        self.start()
        return True
