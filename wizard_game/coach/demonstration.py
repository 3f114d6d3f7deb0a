"""Show me: finds a typical deal among those on which an explanation comes true."""

import contextlib
from collections.abc import Callable
from functools import partial

import numpy as np

from wizard_game.bots.inference.history import ImpossibleDealError, round_with
from wizard_game.bots.option import Levels
from wizard_game.bots.rounds.cards import Array
from wizard_game.coach.clauses import LIKELY, MORE, POSSIBLE, UNLIKELY
from wizard_game.coach.explaining import Explainer
from wizard_game.coach.findings import Demonstration
from wizard_game.coach.study import Study
from wizard_game.core.moves import Move
from wizard_game.core.round import Round
from wizard_game.core.view import View

_MOST_TRIES = 25


def demonstrate(view: View, levels: Levels, rival: Move, *, for_points: bool = False) -> Demonstration:
    """A demonstration of the best move against this one.

    The lines lack the search of later choices, so a deal may not serve.
    """
    study = Study(view, levels, rival, for_points=for_points)
    best = study.best.move
    for number in _typical_first(study, rival):
        with contextlib.suppress(ImpossibleDealError):
            policy = partial(study.play_outs.move_in, number)
            round_, deal, before = round_with(view, study.play_outs.deal(number), policy)
            (worse, ending), (better, better_ending) = (_line(round_.copy(), move, policy) for move in (rival, best))
            if _gains(study, rival, better_ending, ending)[0] > 0:
                break
    return Demonstration(deal, tuple(before), {rival: worse, best: better})


def _line(round_: Round, first: Move, policy: Callable[[View], Move]) -> tuple[tuple[Move, ...], Array]:
    """The moves to the round's end, and its scores."""
    moves = [first]
    round_.apply(first)
    while (seat := round_.to_move) is not None:
        moves.append(round_.blind_move() or policy(round_.view(seat)))
        round_.apply(moves[-1])
    return tuple(moves), np.array(round_.results[-1].scores)[:, None]


def _gains(study: Study, rival: Move, better: Array, worse: Array) -> Array:
    """What the best move gains on each deal.

    If the rival costs the seat points of its own, it counts those, since the player will look at them.
    """
    goal, option = study.play_outs.goal, next(each for each in study.options if each.move == rival)
    costs_points = study.view.rules.point_sign * (study.best.points - option.points) > 0
    gains: Array = goal.own(better) - goal.own(worse) if costs_points else goal.worths(better) - goal.worths(worse)
    return gains


def _typical_first(study: Study, rival: Move) -> list[int]:
    """The deals, the most typical first.

    They go by whether the best move gains, then by how much of what was said happens, then by the usual gain.
    """
    samples = {str(move): sample for move, sample in study.samples.items()}
    gains = _gains(study, rival, *(study.samples[move].trace.scores for move in (study.best.move, rival)))
    usual = np.median(gains[gains > 0]) if gains.max() > 0 else 0
    come_true = np.zeros(len(gains), int)
    explanation = Explainer(study).assess(rival).explanation
    figures = [figure for clause in (*explanation.clauses, *explanation.odds) for figure in clause.figures]
    for figure in figures:  # one without a claim is the smaller of two
        if figure.claim in (MORE, LIKELY, POSSIBLE, UNLIKELY, ""):
            come_true += samples[figure.move].deals(figure.event) == (figure.claim in (MORE, LIKELY, POSSIBLE))
    order: list[int] = np.lexsort((abs(gains - usual), -come_true, gains <= 0)).tolist()
    return order[:_MOST_TRIES]
