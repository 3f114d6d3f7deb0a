"""A reference bot plays the person's seat, on the same cards against the same opponents. It sees only that view."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wizard_game.bots.option import Levels
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import has_choice
from wizard_game.session.record import Point, Record, RoundRecord, Run, Seat
from wizard_game.session.workers import jobs

_REMEMBERED = 256
"""Runs on the same cards begin alike, and what was worked out for one serves the next."""


class ReferenceBot(NamedTuple):
    seat: Seat
    seed: int
    is_judged: bool = False
    """Whether the coach reviews it, as it would the person."""


def run_of(record: Record, match: Match, points_lost: float = 0.0) -> Run:
    scores = tuple(record.rules.point_sign * result.scores[record.viewer] for result in match.results)
    return Run(scores, points_lost, tuple(", ".join(map(str, entry.moves)) for entry in record.rounds if entry.moves))


def record_of(run: Run, record: Record) -> Record:
    """The run's moves on the record's cards. Raises RuleError for a move that cannot be read."""
    rounds = list(record.cut_at(Point(0, 0)).rounds)
    for index, moves in enumerate(run.moves[: len(rounds)]):
        rounds[index] = RoundRecord(rounds[index].deal, tuple(map(record.rules.parse_move, moves.split(","))))
    return replace(record, rounds=tuple(rounds), given_up=False, played_for_person=frozenset(), result=None)


def one_turn_on(cards: Record, run: Run, bot: ReferenceBot) -> Run:
    """Plays on through the bot's next decision, which keeps a job short."""
    record, lost, has_decided = record_of(run, cards), run.points_lost, False
    match = record.replay()
    while (seat := match.to_move) is not None and not has_decided:
        view, has_decided = match.view(seat), has_choice(match, record.viewer)
        mover, seed = bot[:2] if seat == record.viewer else (record.seats[seat], record.bot_seed)
        move = match.forced_move() or _move_of(view, mover, seed, record.is_for_points and seat == record.viewer)
        if has_decided and bot.is_judged:
            lost += _points_lost(view, record.levels, record.is_for_points, move)
        record = record.with_move(match.round.index, move)
        match.apply(move)
    return run_of(record, match, lost)


def whole_run(record: Record, bot: ReferenceBot) -> Run:
    run = Run()
    while len(run.scores) < len(record.rounds):
        run = one_turn_on(record, run, bot)
    return run


_move_of: Callable[[View, Seat, int, bool], Move] = lru_cache(_REMEMBERED)(jobs.bot_move)


@lru_cache(_REMEMBERED)
def _points_lost(view: View, levels: Levels, for_points: bool, move: Move) -> float:
    return jobs.analysis(view, levels, for_points, move).assessments[move].points_lost
