"""The coach's figures: what each move can expect, and what a move gave away."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from wizard_game.bots.by_game import position_of
from wizard_game.bots.choose import RIVALRY, Thought, thinking_rng
from wizard_game.bots.inference.beliefs import Beliefs, Sampling
from wizard_game.bots.roster import Level
from wizard_game.bots.search.estimate import Estimate
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.bots.search.spoiling import reweighted, weight_of_a_miss
from wizard_game.bots.skills import SKILLS
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View

Levels = Sequence[Level | None]
"""By seat, as the name plates show them."""

_WORK = 220_000
_TOP_UP_CARDS, _TOP_UP_CALLS = 0.01, 0.15
_FEWEST_DEALS, _MOST_DEALS = 16, 3_000
_MOST_WIDENINGS = 20
_SIGNIFICANT = 2.5
"""A loss within this many standard errors may be the luck of the imagined deals."""
_TRIFLE = 0.2
"""A loss below this many stakes is no mistake, however certain."""
_WORTH_THE_RISK = 0.03
"""The least gain in the chance of winning the game for which a hint gives up points."""


class Option(NamedTuple):
    move: Move
    points: float
    """The score to expect for the round, in the game's own sign."""
    chance: float
    """Of an exact bid, or of no penalty."""
    error: float
    """The standard error of `points`."""


class Verdict(NamedTuple):
    best: Option
    loss: float
    """The points given away against the best move; never negative."""
    mistake: bool


class _Outlook(NamedTuple):
    scores: Sequence[float]
    chance: float


def weigh_options(
    view: View, seed: int, effort: float = 1.0, include: Move | None = None, levels: Levels = ()
) -> tuple[Option, ...]:
    """Every legal card, trump and payment, or the sensible bids and predictions, and `include`. Best first."""
    return _options(_fresh_play_outs(view, seed, _sampling_for(levels)), effort, include)


def hint_options(view: View, seed: int, effort: float = 1.0, levels: Levels = ()) -> tuple[Option, ...]:
    """By points, except that in the last round a move that clearly wins the game more often comes first."""
    play_outs = _fresh_play_outs(view, seed, _sampling_for(levels))
    options = _options(play_outs, effort)
    if not play_outs.goal.is_last_round:
        return options
    move = Thought(view, SKILLS[Level.MASTER], None, seed).move()
    if move == options[0].move or not _wins_more_often(play_outs, move, options[0].move, seed + 1, effort):
        return options
    return tuple(
        sorted(
            _options(play_outs, effort, move, *play_outs.position.prior.neighbours(move)),
            key=lambda option: option.move != move,
        )
    )


def move_with_options(view: View, level: Level, seed: int) -> tuple[Move, tuple[Option, ...]]:
    """A level's move, and the figures from its own play-outs, topped up so that every option has some."""
    thought = Thought(view, SKILLS[level], None, seed)
    move = thought.move()
    # A forgetful level has lost count of the cards, and the figures must not.
    play_outs = _fresh_play_outs(view, seed, SKILLS[level].sampling) if SKILLS[level].forgets else thought.play_outs
    return move, _options(play_outs, _TOP_UP_CARDS if view.decision is Card else _TOP_UP_CALLS, move)


def points_lost(view: View, move: Move, seed: int, effort: float = 1.0, levels: Levels = ()) -> Verdict:
    """The best move is picked on one set of deals and measured against `move` on another, so luck cannot favour it."""
    play_outs = _fresh_play_outs(view, seed, _sampling_for(levels))
    position, sign = play_outs.position, view.rules.point_sign
    options = _options(play_outs, effort / 2, move)
    best, played = options[0], next(option for option in options if option.move == move)
    if position.knowledge.likeness(best.move) == position.knowledge.likeness(move):
        return Verdict(played, 0.0, mistake=False)
    play_outs = _fresh_play_outs(view, seed + 1, play_outs.sampling)
    play_outs.extend((best.move, move), _deals(play_outs, effort / 2, 2))
    gap = Estimate.of_gap(_outlook(play_outs, best.move).scores, _outlook(play_outs, move).scores)
    loss, noise = sign * gap.mean, gap.error
    if position.prior.exact_odds():
        loss, noise = sign * (best.points - played.points), 0
    if loss <= 0:
        return Verdict(played, 0.0, mistake=False)
    # Points that are given up to hold the others back, or to win the game, are not lost by mistake.
    towards_goal = Estimate.of_gap(play_outs.values[best.move], play_outs.values[move])
    is_clear = loss > _SIGNIFICANT * noise and towards_goal.mean > _SIGNIFICANT * towards_goal.error
    return Verdict(best, loss, is_clear and loss >= _TRIFLE * position.tuning.stake)


def _wins_more_often(play_outs: PlayOuts, move: Move, rival: Move, seed: int, effort: float) -> bool:
    position, sampling = play_outs.position, play_outs.sampling
    beliefs = Beliefs(position.evidence, thinking_rng(position.view, seed), sampling)
    outcomes = position.simulator.play_out(
        (move, rival), beliefs.worlds(_deals(play_outs, effort / 2, 2), sampling.sweeps)
    )
    gain = Estimate.of_gap(*(list(map(play_outs.goal.share_of_win, scores)) for scores in outcomes))
    return gain.mean > max(_WORTH_THE_RISK, _SIGNIFICANT * gain.error)


def _options(play_outs: PlayOuts, effort: float, *include: Move | None) -> tuple[Option, ...]:
    """Goes on from whatever has been played out already."""
    position = play_outs.position
    moves = list(dict.fromkeys([*position.prior.ratings, *(move for move in include if move is not None)]))
    if odds := position.prior.exact_odds():
        options = [Option(move, *odds[move], error=0.0) for move in moves]
    else:
        options = _sampled_options(play_outs, moves, effort)
    sign = position.view.rules.point_sign
    return tuple(sorted(options, key=lambda option: -sign * option.points))


def _sampled_options(play_outs: PlayOuts, moves: Iterable[Move], effort: float) -> list[Option]:
    position = play_outs.position
    distinct: dict[Hashable, Move] = {}
    stand_ins = {move: distinct.setdefault(position.knowledge.likeness(move), move) for move in moves}
    deals = _deals(play_outs, effort, len(set(map(position.knowledge.likeness, position.prior.ratings))))
    play_outs.extend(distinct.values(), deals)
    options = {move: _option(play_outs, move, stand_in) for move, stand_in in stand_ins.items()}
    sign = position.view.rules.point_sign
    for _ in range(_MOST_WIDENINGS):
        best = max(
            (each for each in options.values() if position.prior.neighbours(each.move)),
            key=lambda each: sign * each.points,
            default=None,
        )
        if not (best and (unweighed := [call for call in position.prior.neighbours(best.move) if call not in options])):
            break
        play_outs.extend(unweighed, deals)
        options |= {call: _option(play_outs, call, call) for call in unweighed}
    return list(options.values())


def _option(play_outs: PlayOuts, move: Move, played_as: Move) -> Option:
    scores, chance = _outlook(play_outs, played_as)
    points = Estimate.of(scores)
    return Option(move, points.mean, chance, points.error)


def _outlook(play_outs: PlayOuts, move: Move) -> _Outlook:
    position, scores = play_outs.position, play_outs.scores[move]
    made = list(map(position.tuning.is_perfect, scores))
    miss = weight_of_a_miss(position.view, position.tuning.spoiling, play_outs.sampling.spoilers)
    weights = [1.0 if is_made else miss for is_made in made]
    return _Outlook(scores if miss == 1 else reweighted(scores, weights), sum(made) / math.fsum(weights))


def _deals(play_outs: PlayOuts, effort: float, moves: int) -> int:
    return max(_FEWEST_DEALS, min(play_outs.deals_for(_WORK * effort, moves), round(_MOST_DEALS * effort)))


def _sampling_for(levels: Levels) -> Sampling:
    """Rounds against Adepts end as the rules of thumb foresee. Against the other levels they need a correction."""
    novices = frozenset(seat for seat, level in enumerate(levels) if level is Level.NOVICE)
    spoilers = frozenset(seat for seat, level in enumerate(levels) if level in (Level.EXPERT, Level.MASTER))
    return Sampling(sweeps=1, deals_to_read=500, novices=novices, spoilers=spoilers)


def _fresh_play_outs(view: View, seed: int, sampling: Sampling) -> PlayOuts:
    position = position_of(view)
    return PlayOuts(position, Goal(position, RIVALRY), thinking_rng(view, seed), sampling)
