"""Has understudies play a game's cards, in the process that gives way to the bots, and keeps their runs."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from wizard_game.session.career.understudies import Run, Understudy, one_turn_on
from wizard_game.session.record import Record
from wizard_game.session.record_text import read_record, write_record
from wizard_game.session.workers.worker import Jobs, answer_of
from wizard_game.storage.cache import read_cache, write_cache
from wizard_game.storage.career.reviews import MOST_OPEN
from wizard_game.storage.folder import PlayerFolder

_CACHED = list(Run._fields)


class Runs:
    def __init__(self, folder: PlayerFolder, worker: Jobs) -> None:
        self._folder, self._worker = folder, worker
        self._open: dict[Path, tuple[Sequence[Understudy], list[Run]]] = {}
        """The game that was last asked for comes last, and is worked on first."""
        self._pending: tuple[Path, list[Run], int, Future[Run]] | None = None
        self.has_failed = False
        """Work then rests until runs are next asked for."""

    @property
    def busy(self) -> bool:
        return self._pending is not None

    def of(self, record: Record, understudies: Sequence[Understudy]) -> Sequence[Run]:
        """One for each understudy. They move on as the work is done."""
        path = self._folder.reviews / f"{replace(record, started=None).key}-runs.cache"
        if (known := self._open.pop(path, None)) is None:
            kept = [Run.of(read_record(text.encode())[0], lost) for text, lost in read_cache(path, _CACHED) or ()]
            known = understudies, kept or [Run.from_the_start(record)] * len(understudies)
        self._open = dict([*self._open.items(), (path, known)][-MOST_OPEN:])
        self.has_failed = False
        self._go_on()
        return known[1]

    def poll(self, on_failure: Callable[[], object]) -> bool:
        """Returns whether a job has ended."""
        if not (self._pending and self._pending[3].done()):
            return False
        (path, runs, index, job), self._pending = self._pending, None
        run = answer_of(job, on_failure)
        self.has_failed = run is None
        if run:
            runs[index] = run
            if all(each.is_over for each in runs):
                self._worker.submit(partial(_write, path, runs))
            self._go_on()
        return True

    def _go_on(self) -> None:
        """All play a round before any plays the next, so that the standings are there as the person goes."""
        for path, (understudies, runs) in reversed(self._open.items()):
            index = min(range(len(runs)), key=lambda each: len(runs[each].scores))
            if not (self._pending or runs[index].is_over):
                job = self._worker.submit(partial(one_turn_on, runs[index], understudies[index]))
                self._pending = path, runs, index, job


def _write(path: Path, runs: Sequence[Run]) -> None:
    write_cache(path, _CACHED, [(write_record(run.record).decode(), run.points_lost) for run in runs])
