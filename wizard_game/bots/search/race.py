"""A race between moves: all start from their ratings, and one drops out as soon as the play-outs leave it no hope."""

import math
from collections.abc import Mapping

from wizard_game.bots.search.estimate import Estimate
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.core.moves import Move

_LAPS = (0.25, 0.35, 0.4)
"""The shares of the work. Each lap has a fixed cost too, so a small race is run in one."""
_SMALL_RACE = 100
_FEWEST_DEALS, _MOST_DEALS = 6, 1_500
_RATING_ERROR = 0.25
"""How far a rating is from the truth, in stakes, when the play-outs hardly vary."""
_RATING_ERROR_BY_SPREAD = 0.12
_HOPELESS = 1.5
"""A move drops out when it is this many standard errors behind."""


def race(play_outs: PlayOuts, ratings: Mapping[Move, float], biases: Mapping[Move, float], work: float) -> Move:
    """`ratings` come best first, and give way to the play-outs. `biases` are points that are added regardless."""
    runners, deals = list(ratings), 0
    for share in _LAPS if play_outs.deals_for(work, len(runners)) > _SMALL_RACE else (1,):
        if len(runners) == 1:
            break
        deals += max(_FEWEST_DEALS, min(play_outs.deals_for(share * work, len(runners)), round(share * _MOST_DEALS)))
        play_outs.extend(runners, deals)
        leader = runners[0]
        for move in runners[1:]:
            if _lead(play_outs, ratings, biases, move, leader)[0] > 0:
                leader = move
        leads = {move: _lead(play_outs, ratings, biases, move, leader) for move in runners if move != leader}
        runners = [leader, *(move for move, (lead, error) in leads.items() if lead + _HOPELESS * error > 0)]
    return runners[0]


def _lead(
    play_outs: PlayOuts, ratings: Mapping[Move, float], biases: Mapping[Move, float], move: Move, rival: Move
) -> tuple[float, float]:
    """How far a move is ahead of its rival, and the standard error: the ratings as a prior, updated by the deals."""
    gap = Estimate.of_gap(play_outs.values[move], play_outs.values[rival])
    stake = play_outs.position.tuning.stake
    variance = gap.variance + (3 * stake) ** 2 / gap.samples  # a few equal results do not prove two moves equal
    doubt = (_RATING_ERROR * stake) ** 2 + _RATING_ERROR_BY_SPREAD**2 * variance
    trust = doubt / (doubt + variance / gap.samples)
    lead = trust * gap.mean + (1 - trust) * (ratings[move] - ratings[rival])
    return lead + biases[move] - biases[rival], math.sqrt(doubt * (1 - trust))
