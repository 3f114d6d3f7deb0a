"""Moves played out side by side on the same imagined deals, so that the luck of a deal cancels between them."""

import random
from collections.abc import Iterable
from functools import cached_property
from operator import itemgetter

from wizard_game.bots.inference.beliefs import Beliefs, Sampling
from wizard_game.bots.position import Position
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.simulation.simulator import Trace, World
from wizard_game.core.moves import Move

_SET_UP_COST = 4
"""What starting and scoring a play-out costs, counted in cards played."""
_SWAP_COST = 1.2


class PlayOuts:
    """Work is counted in cards played and never in seconds, so that a seed repeats on any computer."""

    def __init__(self, position: Position, goal: Goal, rng: random.Random, sampling: Sampling) -> None:
        self.position = position
        self.goal = goal
        self.sampling = sampling
        self.scores: dict[Move, list[int]] = {}
        """By move: the seat's own score on each deal so far."""
        self.values: dict[Move, list[float]] = {}
        """By move: what each deal's scores are worth to the goal."""
        self.traces: dict[Move, Trace] = {}
        self._play_out_cost = position.simulator.card_cost * (sum(position.view.cards_held) + _SET_UP_COST)
        self._deal_cost = _SWAP_COST * sampling.sweeps * (sum(position.view.cards_held) - len(position.view.hand))
        self._rng = rng
        self.worlds: list[World] = []

    @cached_property
    def _beliefs(self) -> Beliefs:
        return Beliefs(self.position.evidence, self._rng, self.sampling)

    def extend(self, moves: Iterable[Move], deals: int) -> None:
        """Plays each move out until it has been tried on this many deals."""
        if deals > len(self.worlds):
            self.worlds += self._beliefs.worlds(deals - len(self.worlds), self.sampling.sweeps)
        by_progress: dict[int, list[Move]] = {}
        for move in moves:
            by_progress.setdefault(len(self.scores.setdefault(move, [])), []).append(move)
        for done, batch in by_progress.items():
            outcomes = self.position.simulator.play_out(batch, self.worlds[done:deals]) if done < deals else []
            for move, trace in zip(batch, outcomes, strict=False):
                self.traces[move], scores = self.traces[move].followed_by(trace) if done else trace, trace.scores
                self.scores[move] += map(itemgetter(self.position.knowledge.seat), scores)
                later = self.position.prior.lasting_cost(move)
                self.values.setdefault(move, []).extend([self.goal.value(each) - later for each in scores])

    def deals_for(self, work: float, moves: int) -> int:
        """How many deals that much work will try this many moves on, dealing included."""
        return int(work / (self._play_out_cost * moves + self._deal_cost))
