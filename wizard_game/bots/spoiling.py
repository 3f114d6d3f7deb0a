"""Experts and Masters spoil others' calls, which the rules of thumb in a play-out never do. The coach allows for it."""

import math
from collections.abc import Sequence, Set

from wizard_game.core.view import View

_SPOILING = 0.14
"""What a table of Experts takes off the log odds of making a call, per square root of the tricks to come. Fitted."""


def weight_of_a_miss(view: View, spoilers: Set[int]) -> float:
    """How many times an imagined deal counts if the seat misses its call in it."""
    share = len(spoilers - {view.seat}) / (view.players - 1)
    tricks_to_come = max(0, view.cards_held[view.seat] - 1)
    return math.exp(_SPOILING * share * math.sqrt(tricks_to_come))


def reweighted(values: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Samples whose plain mean and error are the weighted ones, so that two moves still compare deal by deal."""
    total = math.fsum(weights)
    mean = math.fsum(value * weight for value, weight in zip(values, weights, strict=True)) / total
    return [mean + (value - mean) * weight * len(values) / total for value, weight in zip(values, weights, strict=True)]
