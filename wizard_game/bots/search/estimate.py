"""A mean and its error, and what to believe when play-outs and a rating disagree."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from wizard_game.bots.rounds.cards import Array

_RATING_ERROR = 0.1
"""How far a rating is from the truth, in stakes, when the play-outs hardly vary."""
_RATING_ERROR_BY_SPREAD = 0.06


class Estimate(NamedTuple):
    mean: float
    variance: float
    """The variance of one sample."""
    samples: int

    @classmethod
    def of(cls, samples: ArrayLike) -> "Estimate":
        values = np.asarray(samples, float)
        mean = math.fsum(values.tolist()) / len(values)  # exactly rounded, and so the same on every machine
        return cls(mean, math.fsum(np.square(values - mean).tolist()) / max(1, len(values) - 1), len(values))

    @property
    def error(self) -> float:
        return math.sqrt(self.variance / self.samples)


def likeliest_gap(mean: Array, variance: Array, samples: Array, rated: Array, stake: float) -> Array:
    """Estimates the gap between two moves from their ratings, and from their play-outs as far as those are sure."""
    variance = variance + (3 * stake) ** 2 / samples  # a few equal results do not prove two moves equal
    doubt = (_RATING_ERROR * stake) ** 2 + _RATING_ERROR_BY_SPREAD**2 * variance
    trust = doubt / (doubt + variance / samples)
    gap: Array = trust * mean + (1 - trust) * rated
    return gap
