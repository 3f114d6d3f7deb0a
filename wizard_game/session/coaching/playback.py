"""A round to watch, with every hand face up."""

from collections.abc import Sequence
from dataclasses import replace

from wizard_game.coach.findings import Demonstration
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import LiveGame, apply_watched, between_moves
from wizard_game.session.record import Point, Record, RoundRecord
from wizard_game.session.workers.bot_turns import BotTurns
from wizard_game.session.workers.worker import Jobs


def up_to(record: Record, point: Point) -> Record:
    """The record up to the point, without any later deal."""
    cut = record.cut_at(point)
    return replace(cut, rounds=cut.rounds[: point.round_index + 1], given_up=False)


def imagined(record: Record, round_index: int, demonstration: Demonstration) -> Record:
    """The game up to the decision, had the round been dealt like that."""
    entry = RoundRecord(demonstration.deal, demonstration.before)
    return replace(record, rounds=(*record.rounds[:round_index], entry), given_up=False)


class Playback:
    """Plays the record's last round to its end: by the script, or else by the bots, with the Master for the person."""

    def __init__(self, record: Record, worker: Jobs, script: Sequence[Move] = ()) -> None:
        self._game, self._script = LiveGame(record, lambda record: None), list(reversed(script))
        self._bots = BotTurns(self._game, worker)
        self._shown = record.replay()

    @property
    def view(self) -> View:
        match = self._shown
        return between_moves(replace(match.view(self._game.seat), hands=tuple(map(tuple, match.round.hands))))

    @property
    def over(self) -> bool:
        return self._shown.to_move is None

    def next_move(self) -> Move | None:
        """None while a bot thinks."""
        return None if self.over else self._script[-1] if self._script else self._bots.next_move()

    def play(self, move: Move) -> list[View]:
        del self._script[-1:]
        self._game.play(move)
        return apply_watched(self._shown, move, lambda: self.view)

    def stop(self) -> None:
        self._bots.cancel()
