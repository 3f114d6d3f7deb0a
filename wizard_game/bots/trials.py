"""Moves played out side by side on the same imagined deals, so that the luck of a deal cancels between them."""

import math
import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from wizard_game.bots.beliefs import Beliefs, Care
from wizard_game.bots.goal import Goal
from wizard_game.bots.situation import Situation, World
from wizard_game.core.moves import Move

_SET_UP_COST = 4
"""What starting and scoring a play-out costs, counted in cards played."""
_SWAP_COST = 1.2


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

    def __init__(self, situation: Situation[Any, Any], goal: Goal, rng: random.Random, care: Care) -> None:
        self.situation = situation
        self.goal = goal
        self.care = care
        self.scores: dict[Move, list[int]] = {}
        """By move: the seat's own score on each deal so far."""
        self.values: dict[Move, list[float]] = {}
        """By move: what each deal's scores are worth to the goal."""
        self._play_out_cost: int = sum(situation.view.cards_held) + _SET_UP_COST
        self._deal_cost = _SWAP_COST * care.sweeps * (sum(situation.view.cards_held) - len(situation.view.hand))
        self._rng = rng
        self._worlds: list[World] = []

    @cached_property
    def _beliefs(self) -> Beliefs:
        return Beliefs(self.situation, self._rng, self.care)

    def extend(self, moves: Iterable[Move], deals: int) -> None:
        """Plays each move out until it has been tried on this many deals."""
        if deals > len(self._worlds):
            self._worlds += self._beliefs.worlds(deals - len(self._worlds), self.care.sweeps)
        by_progress: dict[int, list[Move]] = {}
        for move in moves:
            by_progress.setdefault(len(self.scores.setdefault(move, [])), []).append(move)
        for done, batch in by_progress.items():
            outcomes = self.situation.play_out(batch, self._worlds[done:deals]) if done < deals else []
            for move, scores in zip(batch, outcomes, strict=False):
                self.scores[move] += map(itemgetter(self.situation.seat), scores)
                self.values.setdefault(move, []).extend(map(self.goal.value, scores))

    def deals_for(self, work: float, moves: int) -> int:
        """How many deals that much work will try this many moves on, dealing included."""
        return int(work / (self._play_out_cost * moves + self._deal_cost))
