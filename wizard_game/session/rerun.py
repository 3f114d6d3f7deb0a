"""Luck or skill: the Master plays the person's seat, on the same deals against the same opponents."""

import math
import statistics
from concurrent.futures import Future
from functools import partial

from wizard_game.session import jobs
from wizard_game.session.record import Point, Record
from wizard_game.session.worker import Jobs


class Rerun:
    def __init__(self, record: Record, worker: Jobs) -> None:
        self.played = record.replay()
        self._moves = sum(len(entry.moves) for entry in record.rounds)
        self._seat = record.viewer
        self._worker = worker
        self._pending: Future[Record] | None = None
        self._take(record.cut_at(Point(0, 0)))

    @property
    def running(self) -> bool:
        return self._pending is not None

    @property
    def noise(self) -> float | None:
        """The standard error of the gap between the two totals, from how much it varied by round."""
        pairs = zip(self.played.results, self.match.results, strict=False)
        gaps = [mine.scores[self._seat] - masters.scores[self._seat] for mine, masters in pairs]
        return statistics.stdev(gaps) * math.sqrt(len(gaps)) if len(gaps) > 2 else None

    def stop(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None

    def poll(self) -> bool:
        """Returns whether the Master has got further."""
        if not (self._pending and self._pending.done()):
            return False
        self._take(self._pending.result())
        return True

    def _take(self, record: Record) -> None:
        self.match = record.replay()
        self.progress = min(1.0, sum(len(entry.moves) for entry in record.rounds) / self._moves)
        self._pending = None if self.match.finished else self._worker.submit(partial(jobs.play_on, record))
