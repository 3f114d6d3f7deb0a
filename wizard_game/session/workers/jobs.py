"""The work that goes to the worker. The bots are imported there, so that the window starts without them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wizard_game.bots.roster import Level
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.record import Record, Seat

if TYPE_CHECKING:
    from wizard_game.bots.advice import Levels, Option, Verdict

_COACH_SEED = 0
_MOVES_A_JOB = 4


def bot_move(view: View, seat: Seat, seed: int) -> Move:
    """The Master stands in for the person."""
    from wizard_game.bots.choose import choose_move

    return choose_move(view, seat.bot or Level.MASTER, seat.character, seed)


def plain_move(view: View) -> Move:
    """Quick enough for the frame loop, should a bot's own thinking fail."""
    from wizard_game.bots.by_game import quick_move

    return quick_move(view)


def hint(view: View, levels: Levels) -> tuple[Option, ...]:
    from wizard_game.bots.advice import hint_options

    return hint_options(view, _COACH_SEED, levels=levels)


def verdict(view: View, move: Move, levels: Levels) -> Verdict:
    from wizard_game.bots.advice import points_lost

    return points_lost(view, move, _COACH_SEED, levels=levels)


def play_on(record: Record) -> Record:
    """The record, a few bots' moves later."""
    match = record.replay()
    for _ in range(_MOVES_A_JOB):
        if (seat := match.to_move) is None:
            break
        move = match.round.blind_move() or bot_move(match.view(seat), record.seats[seat], record.bot_seed)
        record = record.with_move(match.round.index, move)
        match.apply(move)
    return record
