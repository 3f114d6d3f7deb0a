"""The coach during a game: the hint, and the check before a blunder. The worker does the thinking."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from wizard_game.coach.blunders import is_blunder, is_plainly_sound
from wizard_game.core.moves import Move
from wizard_game.session.live import LiveGame
from wizard_game.session.workers import jobs
from wizard_game.session.workers.worker import Jobs, answer_of

if TYPE_CHECKING:
    from wizard_game.bots.advice import Option, Verdict


class Assistant:
    """Serves one decision at a time, and is reset for the next."""

    def __init__(self, game: LiveGame, worker: Jobs, on_failure: Callable[[], object]) -> None:
        self._game, self._worker, self._on_failure = game, worker, on_failure
        self._weighing: Future[tuple[Option, ...]] | None = None
        self._checking: tuple[Move, Future[Verdict]] | None = None
        self.hint_wanted = False
        self.hint: Sequence[Option] = ()

    @property
    def thinking(self) -> bool:
        return bool(self._checking) or (self.hint_wanted and not self.hint)

    def weigh(self) -> None:
        if self._weighing is None:
            self._weighing = self._worker.submit(partial(jobs.hint, self._game.view, self._game.record.levels))

    def toggle_hint(self) -> None:
        self.hint_wanted, self.hint = not self.hint_wanted, ()
        if self.hint_wanted:
            self.weigh()

    def knows_to_be_sound(self, move: Move) -> bool:
        weighing = self._weighing
        options = weighing.result() if weighing and weighing.done() and not weighing.exception() else ()
        return is_plainly_sound(self._game.record.rules.key, move, options)

    def check(self, move: Move) -> None:
        """A player who changes their mind meanwhile has the new move checked instead."""
        if self._checking and self._checking[0] != move:
            self._checking[1].cancel()
        elif self._checking:
            return
        job = partial(jobs.verdict, self._game.view, move, self._game.record.levels)
        self._checking = move, self._worker.submit(job)

    def take_check(self) -> tuple[Move, Verdict | None] | None:
        """The move whose check has just ended, with its verdict if it is a blunder."""
        if not (self._checking and self._checking[1].done()):
            return None
        (move, job), self._checking = self._checking, None
        verdict = answer_of(job, self._on_failure)
        return move, verdict if verdict and is_blunder(self._game.record.rules.key, verdict) else None

    def take_hint(self) -> bool:
        """Returns whether the hint that was wanted has just come."""
        if self.hint or not (self.hint_wanted and self._weighing and self._weighing.done()):
            return False
        self.hint = answer_of(self._weighing, self._on_failure) or ()
        if not self.hint:
            self._weighing, self.hint_wanted = None, False
        return self.hint_wanted

    def reset(self) -> bool:
        """Returns whether the coach was showing anything."""
        was_shown = self.hint_wanted or bool(self._checking)
        for future in (self._weighing, self._checking[1] if self._checking else None):
            if future:
                future.cancel()
        self._weighing = self._checking = None
        self.hint_wanted, self.hint = False, ()
        return was_shown
