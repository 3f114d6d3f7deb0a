"""Moves played out side by side on the same imagined deals, so that the luck of a deal cancels between them."""

import math
import random
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from wizard_game.bots.goal import Goal
from wizard_game.bots.situation import Situation
from wizard_game.core.moves import Move

_SET_UP_COST = 4
"""What starting a play-out costs, counted in cards played."""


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


class Trials:
    """Work is counted in cards played and never in seconds, so that a seed repeats on any computer."""

    def __init__(self, situation: Situation[Any, Any], goal: Goal, rng: random.Random) -> None:
        self.situation = situation
        self.goal = goal
        self.scores: dict[Move, list[int]] = {}
        """By move: the seat's own score on each deal so far."""
        self.values: dict[Move, list[float]] = {}
        """By move: what each deal's scores are worth to the goal."""
        self.play_out_cost: int = sum(situation.view.cards_held) + _SET_UP_COST
        self._worlds = situation.worlds(rng)
        self._deals: list[Any] = []

    def extend(self, moves: Iterable[Move], deals: int) -> None:
        """Plays each move out until it has been tried on this many deals."""
        while len(self._deals) < deals:
            self._deals.append(next(self._worlds))
        for move in moves:
            own, values = self.scores.setdefault(move, []), self.values.setdefault(move, [])
            for world in self._deals[len(own) : deals]:
                scores = self.situation.scores_after(world, move)
                own.append(scores[self.situation.seat])
                values.append(self.goal(scores))

    def deals_for(self, work: float, moves: int) -> int:
        """How many deals that much work will try this many moves on. Dealing costs about half a play-out."""
        return int(work / (self.play_out_cost * (moves + 0.5)))
