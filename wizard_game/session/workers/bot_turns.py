"""Gets the next move from whoever is not the person."""

import logging
from concurrent.futures import Future
from functools import partial

from wizard_game.core.moves import Move
from wizard_game.session.live import LiveGame
from wizard_game.session.workers import jobs
from wizard_game.session.workers.worker import Jobs

_log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self, game: LiveGame, worker: Jobs) -> None:
        self._game = game
        self._worker = worker
        self._position: object = None
        self._thinking: Future[Move] | None = None

    def next_move(self) -> Move | None:
        """None while the bot thinks. An answer for a position that has gone is dropped."""
        match, record = self._game.match, self._game.record
        seat = match.to_move
        assert seat is not None
        if self._thinking is None or self._position is not record.rounds:
            self.cancel()
            if forced := match.forced_move():
                return forced
            for_points = record.is_for_points and seat == record.viewer
            job = partial(jobs.bot_move, match.view(seat), record.seats[seat], record.bot_seed, for_points)
            self._position, self._thinking = record.rounds, self._worker.submit(job, urgent=True)
        if not self._thinking.done():
            return None
        if error := self._thinking.exception():
            _log.error("A bot failed, and makes a plain move instead", exc_info=error)
            self._thinking = Future()
            self._thinking.set_result(jobs.plain_move(match.view(seat)))
        return self._thinking.result()

    def cancel(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
