"""Judges each of a seat's decisions by what the seat could see when it made it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.record import Point, Record
from wizard_game.session.walkthrough import stops_of
from wizard_game.session.workers import jobs
from wizard_game.session.workers.job_chain import JobChain
from wizard_game.session.workers.worker import Jobs

if TYPE_CHECKING:
    from wizard_game.bots.advice import Verdict

_COSTLIEST = 3


class Moment(NamedTuple):
    """A decision: what the seat saw, and what it did."""

    point: Point
    view: View
    move: Move


class Review(JobChain["Verdict"]):
    def __init__(self, record: Record, rounds: range, worker: Jobs) -> None:
        """The rounds must be over, or the review would show cards that are still in play."""
        super().__init__(worker)
        self.record = record
        self.rounds = rounds
        self.stops = stops_of(record, rounds)
        self.moments = [Moment(stop.point, stop.view, stop.move) for stop in self.stops if stop.move is not None]
        self.played_for_person = sum(point.round_index in rounds for point in record.played_for_person)
        """The decisions that the Master made, which are not judged."""
        self.verdicts: dict[Point, Verdict] = {}
        self.answered: set[Point] = set()
        """The costliest decisions keep their answer to themselves until they are in here."""
        self.start()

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

    def _next_job(self) -> Callable[[], Verdict] | None:
        if self.progress == 1:
            return None
        _, view, move = self.moments[len(self.verdicts)]
        return partial(jobs.verdict, view, move, self.record.levels)

    def _take(self, answer: Verdict) -> None:
        self.verdicts[self.moments[len(self.verdicts)].point] = answer
