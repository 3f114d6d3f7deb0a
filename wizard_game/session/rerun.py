"""Luck or skill: the Master plays the person's seat, on the same deals against the same opponents."""

import math
import statistics
from collections.abc import Callable
from functools import partial

from wizard_game.session.record import Point, Record
from wizard_game.session.workers import jobs
from wizard_game.session.workers.job_chain import JobChain
from wizard_game.session.workers.worker import Jobs


class Rerun(JobChain[Record]):
    def __init__(self, record: Record, worker: Jobs) -> None:
        super().__init__(worker)
        self.played = record.replay()
        self._moves = sum(len(entry.moves) for entry in record.rounds)
        self._seat = record.viewer
        self._take(record.cut_at(Point(0, 0)))
        self.start()

    @property
    def noise(self) -> float | None:
        """The standard error of the gap between the two totals, from how much it varied by round."""
        pairs = zip(self.played.results, self.match.results, strict=False)
        gaps = [mine.scores[self._seat] - masters.scores[self._seat] for mine, masters in pairs]
        return statistics.stdev(gaps) * math.sqrt(len(gaps)) if len(gaps) > 2 else None

    def _next_job(self) -> Callable[[], Record] | None:
        return None if self.match.finished else partial(jobs.play_on, self._so_far)

    def _take(self, answer: Record) -> None:
        self._so_far, self.match = answer, answer.replay()
        self.progress = min(1.0, sum(len(entry.moves) for entry in answer.rounds) / self._moves)
