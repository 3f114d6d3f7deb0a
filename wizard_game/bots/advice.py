"""The coach's figures: what each move can expect, and what a move gave away."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from wizard_game.bots.beliefs import Beliefs, Care
from wizard_game.bots.choose import RIVALRY, Thought, thinking_rng
from wizard_game.bots.goal import Goal
from wizard_game.bots.roster import Level
from wizard_game.bots.situations import situation_of
from wizard_game.bots.skills import SKILLS
from wizard_game.bots.spoiling import reweighted, weight_of_a_miss
from wizard_game.bots.trials import Estimate, Trials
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
    return _options(_fresh_trials(view, seed, _care_for(levels)), effort, include)


def hint_options(view: View, seed: int, effort: float = 1.0, levels: Levels = ()) -> tuple[Option, ...]:
    """By points, except that in the last round a move that clearly wins the game more often comes first."""
    trials = _fresh_trials(view, seed, _care_for(levels))
    options = _options(trials, effort)
    if not trials.goal.is_last_round:
        return options
    move = Thought(view, SKILLS[Level.MASTER], None, seed).move()
    if move == options[0].move or not _wins_more_often(trials, move, options[0].move, seed + 1, effort):
        return options
    return tuple(
        sorted(
            _options(trials, effort, move, *trials.situation.neighbours(move)), key=lambda option: option.move != move
        )
    )


def move_with_options(view: View, level: Level, seed: int) -> tuple[Move, tuple[Option, ...]]:
    """A level's move, and the figures from its own play-outs, topped up so that every option has some."""
    thought = Thought(view, SKILLS[level], None, seed)
    move = thought.move()
    # A forgetful level has lost count of the cards, and the figures must not.
    trials = _fresh_trials(view, seed, SKILLS[level].care) if SKILLS[level].forgets else thought.trials
    return move, _options(trials, _TOP_UP_CARDS if view.decision is Card else _TOP_UP_CALLS, move)


def points_lost(view: View, move: Move, seed: int, effort: float = 1.0, levels: Levels = ()) -> Verdict:
    """The best move is picked on one set of deals and measured against `move` on another, so luck cannot favour it."""
    trials = _fresh_trials(view, seed, _care_for(levels))
    situation, sign = trials.situation, view.rules.point_sign
    options = _options(trials, effort / 2, move)
    best, played = options[0], next(option for option in options if option.move == move)
    if situation.likeness(best.move) == situation.likeness(move):
        return Verdict(played, 0.0, mistake=False)
    trials = _fresh_trials(view, seed + 1, trials.care)
    trials.extend((best.move, move), _deals(trials, effort / 2, 2))
    gap = Estimate.of_gap(_outlook(trials, best.move).scores, _outlook(trials, move).scores)
    loss, noise = sign * gap.mean, gap.error
    if situation.exact_odds():
        loss, noise = sign * (best.points - played.points), 0
    if loss <= 0:
        return Verdict(played, 0.0, mistake=False)
    # Points that are given up to hold the others back, or to win the game, are not lost by mistake.
    towards_goal = Estimate.of_gap(trials.values[best.move], trials.values[move])
    is_clear = loss > _SIGNIFICANT * noise and towards_goal.mean > _SIGNIFICANT * towards_goal.error
    return Verdict(best, loss, is_clear and loss >= _TRIFLE * situation.stake)


def _wins_more_often(trials: Trials, move: Move, rival: Move, seed: int, effort: float) -> bool:
    situation, care = trials.situation, trials.care
    beliefs = Beliefs(situation, thinking_rng(situation.view, seed), care)
    outcomes = situation.play_out((move, rival), beliefs.worlds(_deals(trials, effort / 2, 2), care.sweeps))
    gain = Estimate.of_gap(*(list(map(trials.goal.share_of_win, scores)) for scores in outcomes))
    return gain.mean > max(_WORTH_THE_RISK, _SIGNIFICANT * gain.error)


def _options(trials: Trials, effort: float, *include: Move | None) -> tuple[Option, ...]:
    """Goes on from whatever the trials have played out already."""
    situation = trials.situation
    moves = list(dict.fromkeys([*situation.ratings, *(move for move in include if move is not None)]))
    if odds := situation.exact_odds():
        options = [Option(move, *odds[move], error=0.0) for move in moves]
    else:
        options = _sampled_options(trials, moves, effort)
    sign = situation.view.rules.point_sign
    return tuple(sorted(options, key=lambda option: -sign * option.points))


def _sampled_options(trials: Trials, moves: Iterable[Move], effort: float) -> list[Option]:
    situation = trials.situation
    distinct: dict[Hashable, Move] = {}
    stand_ins = {move: distinct.setdefault(situation.likeness(move), move) for move in moves}
    deals = _deals(trials, effort, len(set(map(situation.likeness, situation.ratings))))
    trials.extend(distinct.values(), deals)
    options = {move: _option(trials, move, stand_in) for move, stand_in in stand_ins.items()}
    sign = situation.view.rules.point_sign
    for _ in range(_MOST_WIDENINGS):
        best = max(
            (each for each in options.values() if situation.neighbours(each.move)),
            key=lambda each: sign * each.points,
            default=None,
        )
        if not (best and (unweighed := [call for call in situation.neighbours(best.move) if call not in options])):
            break
        trials.extend(unweighed, deals)
        options |= {call: _option(trials, call, call) for call in unweighed}
    return list(options.values())


def _option(trials: Trials, move: Move, played_as: Move) -> Option:
    scores, chance = _outlook(trials, played_as)
    points = Estimate.of(scores)
    return Option(move, points.mean, chance, points.error)


def _outlook(trials: Trials, move: Move) -> _Outlook:
    situation, scores = trials.situation, trials.scores[move]
    made = list(map(situation.is_perfect, scores))
    miss = weight_of_a_miss(situation.view, trials.care.spoilers)
    weights = [1.0 if is_made else miss for is_made in made]
    return _Outlook(scores if miss == 1 else reweighted(scores, weights), sum(made) / math.fsum(weights))


def _deals(trials: Trials, effort: float, moves: int) -> int:
    return max(_FEWEST_DEALS, min(trials.deals_for(_WORK * effort, moves), round(_MOST_DEALS * effort)))


def _care_for(levels: Levels) -> Care:
    """Rounds against Adepts end as the rules of thumb foresee. Against the other levels they need a correction."""
    novices = frozenset(seat for seat, level in enumerate(levels) if level is Level.NOVICE)
    spoilers = frozenset(seat for seat, level in enumerate(levels) if level in (Level.EXPERT, Level.MASTER))
    return Care(sweeps=1, deals_to_read=500, novices=novices, spoilers=spoilers)


def _fresh_trials(view: View, seed: int, care: Care) -> Trials:
    situation = situation_of(view)
    return Trials(situation, Goal(situation, RIVALRY), thinking_rng(view, seed), care)
