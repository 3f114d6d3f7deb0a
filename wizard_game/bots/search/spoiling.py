"""Experts and Masters spoil others' calls, which the rules of thumb in a play-out never do. The coach allows for it."""

import math
from collections.abc import Sequence

from wizard_game.bots.option import Levels
from wizard_game.bots.policy.weight_file import WeightFile
from wizard_game.bots.roster import Level
from wizard_game.core.view import View

SPOILING_STEPS = 200
SPOILING_LEVELS = (Level.EXPERT, Level.MASTER)


def spoiling_file(name: str) -> WeightFile:
    holds = "what a table of each level takes off the log odds of making a call, per square root of the tricks to come"
    return WeightFile(name, holds, {"levels": SPOILING_LEVELS, "unit": 1 / SPOILING_STEPS}, len(SPOILING_LEVELS))


def spoiling_exposure(view: View) -> float:
    return math.sqrt(max(0, view.cards_held[view.seat] - 1))


def weight_of_a_miss(view: View, spoiling: WeightFile, levels: Levels) -> float:
    """How many times an imagined deal counts if the seat misses its call in it."""
    others = [level for seat, level in enumerate(levels) if seat != view.seat]
    steps = sum(value * others.count(level) for level, value in zip(SPOILING_LEVELS, spoiling.values, strict=True))
    return math.exp(steps / SPOILING_STEPS / (view.players - 1) * spoiling_exposure(view))


def reweighted(values: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Samples whose plain mean and error are the weighted ones, so that two moves still compare deal by deal."""
    total = math.fsum(weights)
    mean = math.fsum(value * weight for value, weight in zip(values, weights, strict=True)) / total
    return [mean + (value - mean) * weight * len(values) / total for value, weight in zip(values, weights, strict=True)]
