"""A mean and its error."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Estimate(NamedTuple):
    mean: float
    variance: float
    """Of one sample."""
    samples: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        mean = math.fsum(values) / len(values)
        squares = math.fsum([(value - mean) * (value - mean) for value in values])
        return cls(mean, squares / max(1, len(values) - 1), len(values))

    @classmethod
    def of_gap(cls, ahead: Sequence[float], behind: Sequence[float]) -> "Estimate":
        return cls.of([first - second for first, second in zip(ahead, behind, strict=False)])

    @property
    def error(self) -> float:
        return math.sqrt(self.variance / self.samples)
