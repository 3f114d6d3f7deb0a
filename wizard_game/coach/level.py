"""A level of play, from what a player's decisions give away. 1 is the Novice's, and 4 the Master's."""

import math
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from wizard_game.coach.blunders import BLUNDER_COSTS

LOWEST, HIGHEST = 0.5, 4.5
FEWEST_DECISIONS = 20
_RECENT_DECISIONS = 400
_LARGEST_LOSS = 2.0
_LEAST_GAP = 0.005
"""Between two levels, a decision. Over a few easy ones, chance could put them level or out of order."""


def in_blunders(game: str, points_lost: float) -> float:
    """The loss in blunders, with a limit, so that one disaster does not outweigh a habit."""
    return min(_LARGEST_LOSS, points_lost / BLUNDER_COSTS[game])


class Losses(NamedTuple):
    """What some decisions lost, in blunders, and what each level would have lost in the same positions.

    They carry their own yardstick, so that no later release moves a player's level.
    """

    decisions: int = 0
    total: float = 0
    squares: float = 0
    novice: float = 0
    adept: float = 0
    expert: float = 0
    master: float = 0

    @classmethod
    def of(cls, game: str, points_lost: float, yardstick: Iterable[float]) -> "Losses":
        loss = in_blunders(game, points_lost)
        return cls(1, loss, loss**2, *yardstick)

    def joined(self, other: "Losses") -> "Losses":
        return Losses._make(map(sum, zip(self, other, strict=True)))

    @property
    def mean(self) -> float:
        return self.total / self.decisions

    @property
    def error(self) -> float:
        """The standard error, as if there had been one more blunder, since a short run without any proves little."""
        return math.sqrt(max(0.0, (self.squares + 1) / self.decisions - self.mean**2) / self.decisions)

    def level(self, errors: float = 0) -> float:
        """The level that many standard errors above the likeliest: on a straight line between and beyond levels."""
        total = (self.mean - errors * self.error) * self.decisions
        gap = _LEAST_GAP * self.decisions
        marks = accumulate(
            (self.master, self.expert, self.adept, self.novice), lambda below, each: max(each, below + gap)
        )
        steps = list(enumerate(pairwise(reversed(list(marks))), start=1))
        level, (upper, lower) = next((step for step in steps if total >= step[1][1]), steps[-1])
        return min(HIGHEST, max(LOWEST, level + (upper - total) / (upper - lower)))


class PlayingLevel(NamedTuple):
    """`low` and `high` are two standard errors away."""

    low: float
    likeliest: float
    high: float
    decisions: int


def level_of_play(latest_first: Iterable[Losses]) -> PlayingLevel | None:
    """None while there are too few decisions."""
    losses = Losses()
    for each in latest_first:
        if (losses := losses.joined(each)).decisions >= _RECENT_DECISIONS:
            break
    if losses.decisions < FEWEST_DECISIONS:
        return None
    return PlayingLevel(losses.level(-2), losses.level(), losses.level(2), losses.decisions)
