"""Experts and Masters spoil others' calls, which the rules of thumb in a play-out never do. The coach allows for it."""

import math
from collections.abc import Sequence, Set

from wizard_game.bots.policy.weight_file import WeightFile
from wizard_game.core.view import View

SPOILING_STEPS = 200


def spoiling_file(name: str) -> WeightFile:
    holds = "what a table of Experts takes off the log odds of making a call, per square root of the tricks to come"
    return WeightFile(name, holds, {"unit": 1 / SPOILING_STEPS}, size=1)


def spoiling_exposure(view: View, spoilers: Set[int]) -> float:
    share = len(spoilers - {view.seat}) / (view.players - 1)
    return share * math.sqrt(max(0, view.cards_held[view.seat] - 1))


def weight_of_a_miss(view: View, spoiling: WeightFile, spoilers: Set[int]) -> float:
    """How many times an imagined deal counts if the seat misses its call in it."""
    return math.exp(spoiling.values[0] / SPOILING_STEPS * spoiling_exposure(view, spoilers))


def reweighted(values: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Samples whose plain mean and error are the weighted ones, so that two moves still compare deal by deal."""
    total = math.fsum(weights)
    mean = math.fsum(value * weight for value, weight in zip(values, weights, strict=True)) / total
    return [mean + (value - mean) * weight * len(values) / total for value, weight in zip(values, weights, strict=True)]
