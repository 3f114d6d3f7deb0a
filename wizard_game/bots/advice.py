"""The coach's figures: what each move can expect, and what a move gave away."""

from typing import NamedTuple

from wizard_game.bots.choose import Thought, thinking_rng
from wizard_game.bots.inference.beliefs import Beliefs
from wizard_game.bots.option import Levels, Option
from wizard_game.bots.roster import Level
from wizard_game.bots.search.estimate import Estimate
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.bots.skills import SKILLS
from wizard_game.bots.weighing import (
    SIGNIFICANT,
    TRIFLE,
    WORTH_THE_RISK,
    deals_at,
    fresh_play_outs,
    options_of,
    outlook_of,
    sampling_for,
)
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View

_TOP_UP_CARDS, _TOP_UP_CALLS = 0.01, 0.15


class Verdict(NamedTuple):
    best: Option
    loss: float
    """The points given away against the best move; never negative."""
    mistake: bool


def weigh_options(
    view: View, seed: int, effort: float = 1.0, include: Move | None = None, levels: Levels = ()
) -> tuple[Option, ...]:
    """Every legal card, trump and payment, or the sensible bids and predictions, and `include`. Best first."""
    return options_of(fresh_play_outs(view, seed, sampling_for(levels)), effort, include)


def hint_options(view: View, seed: int, effort: float = 1.0, levels: Levels = ()) -> tuple[Option, ...]:
    """By points, except that in the last round a move that clearly wins the game more often comes first."""
    play_outs = fresh_play_outs(view, seed, sampling_for(levels))
    options = options_of(play_outs, effort)
    if not play_outs.goal.is_last_round:
        return options
    move = Thought(view, SKILLS[Level.MASTER], None, seed).move()
    if move == options[0].move or not _wins_more_often(play_outs, move, options[0].move, seed + 1, effort):
        return options
    return tuple(
        sorted(
            options_of(play_outs, effort, move, *play_outs.position.prior.neighbours(move)),
            key=lambda option: option.move != move,
        )
    )


def move_with_options(view: View, level: Level, seed: int) -> tuple[Move, tuple[Option, ...]]:
    """A level's move, and the figures from its own play-outs, topped up so that every option has some."""
    thought = Thought(view, SKILLS[level], None, seed)
    move = thought.move()
    # A forgetful level has lost count of the cards, and the figures must not.
    play_outs = fresh_play_outs(view, seed, SKILLS[level].sampling) if SKILLS[level].forgets else thought.play_outs
    return move, options_of(play_outs, _TOP_UP_CARDS if view.decision is Card else _TOP_UP_CALLS, move)


def points_lost(view: View, move: Move, seed: int, effort: float = 1.0, levels: Levels = ()) -> Verdict:
    """The best move is picked on one set of deals and measured against `move` on another, so luck cannot favour it."""
    play_outs = fresh_play_outs(view, seed, sampling_for(levels))
    position, sign = play_outs.position, view.rules.point_sign
    options = options_of(play_outs, effort / 2, move)
    best, played = options[0], next(option for option in options if option.move == move)
    if position.knowledge.likeness(best.move) == position.knowledge.likeness(move):
        return Verdict(played, 0.0, mistake=False)
    play_outs = fresh_play_outs(view, seed + 1, play_outs.sampling)
    play_outs.extend((best.move, move), deals_at(play_outs, effort / 2, 2))
    gap = Estimate.of_gap(outlook_of(play_outs, best.move).scores, outlook_of(play_outs, move).scores)
    loss, noise = sign * gap.mean, gap.error
    if position.prior.exact_odds():
        loss, noise = sign * (best.points - played.points), 0
    if loss <= 0:
        return Verdict(played, 0.0, mistake=False)
    # Points that are given up to hold the others back, or to win the game, are not lost by mistake.
    towards_goal = Estimate.of_gap(play_outs.values[best.move], play_outs.values[move])
    is_clear = loss > SIGNIFICANT * noise and towards_goal.mean > SIGNIFICANT * towards_goal.error
    return Verdict(best, loss, is_clear and loss >= TRIFLE * position.tuning.stake)


def _wins_more_often(play_outs: PlayOuts, move: Move, rival: Move, seed: int, effort: float) -> bool:
    position, sampling = play_outs.position, play_outs.sampling
    beliefs = Beliefs(position.evidence, thinking_rng(position.view, seed), sampling)
    outcomes = position.simulator.play_out(
        (move, rival), beliefs.worlds(deals_at(play_outs, effort / 2, 2), sampling.sweeps)
    )
    gain = Estimate.of_gap(*(list(map(play_outs.goal.share_of_win, trace.scores)) for trace in outcomes))
    return gain.mean > max(WORTH_THE_RISK, SIGNIFICANT * gain.error)
