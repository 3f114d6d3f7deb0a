"""A level of play, from what a player's decisions give away. 1 is the Novice's, and 4 the Master's."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from wizard_game.coach.blunders import BLUNDER_COSTS
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

ANCHORS = {WizardRules.key: (0.263, 0.097, 0.061, 0.001), ExtremeRules.key: (0.267, 0.105, 0.067, 0.002)}
"""Each level's mean slip, from `python -m tools.coach.levels`. The special cards hardly change it."""
LOWEST, HIGHEST = 0.5, 4.5
FEWEST_DECISIONS = 20
_RECENT_DECISIONS = 400
_LARGEST_SLIP = 2.0


class Slips(NamedTuple):
    """Enough about some decisions for their mean slip and its error."""

    decisions: int = 0
    total: float = 0
    squares: float = 0

    def with_loss(self, game: str, points_lost: float) -> "Slips":
        """A slip is counted in blunders, and has a limit, so that one disaster does not outweigh a habit."""
        slip = min(_LARGEST_SLIP, points_lost / BLUNDER_COSTS[game])
        return self.joined(Slips(1, slip, slip**2))

    def joined(self, other: "Slips") -> "Slips":
        return Slips(self.decisions + other.decisions, self.total + other.total, self.squares + other.squares)

    @property
    def mean(self) -> float:
        return self.total / self.decisions

    @property
    def error(self) -> float:
        """As if there had been one more blunder, since a short run without any proves little."""
        return math.sqrt(max(0.0, (self.squares + 1) / self.decisions - self.mean**2) / self.decisions)


class PlayingLevel(NamedTuple):
    """`low` and `high` are two standard errors away."""

    low: float
    likeliest: float
    high: float
    decisions: int


def level_of_play(game: str, latest_first: Iterable[Slips]) -> PlayingLevel | None:
    """None while there are too few decisions."""
    slips = Slips()
    for each in latest_first:
        if slips.decisions < _RECENT_DECISIONS:
            slips = slips.joined(each)
    if slips.decisions < FEWEST_DECISIONS:
        return None
    low, likeliest, high = (_on_the_scale(game, slips.mean + errors * slips.error) for errors in (2, 0, -2))
    return PlayingLevel(low, likeliest, high, slips.decisions)


def _on_the_scale(game: str, slip: float) -> float:
    """Straight between two anchors, and straight on beyond the outer ones."""
    steps = list(enumerate(pairwise(ANCHORS[game]), start=1))
    level, (upper, lower) = next((step for step in steps if slip >= step[1][1]), steps[-1])
    return min(HIGHEST, max(LOWEST, level + (upper - slip) / (upper - lower)))
