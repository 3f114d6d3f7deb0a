"""A seat's view in the bots' terms, and how its moves are rated at first sight."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wizard_game.bots.inference.knowledge import Knowledge
from wizard_game.bots.network.network import ONE
from wizard_game.bots.network.weights import shipped
from wizard_game.bots.players import Seating, ratings_of
from wizard_game.bots.rounds.moves import GOES_ON, Step, move_of
from wizard_game.bots.rounds.replay import rounds_of
from wizard_game.bots.rounds.rounds import Ask, Rounds, Turn
from wizard_game.bots.skills import CAREFUL, Skill, seating_of
from wizard_game.bots.stakes import STAKES
from wizard_game.core.moves import Move
from wizard_game.core.view import View

_MOST_LINES = 12
"""How many are followed of the moves that take several steps, which are too many to list."""


class Line(NamedTuple):
    """The first steps of a move."""

    steps: tuple[Step, ...]
    behind: int
    """How far its steps were rated behind the favourites, in all."""


class Position:
    def __init__(self, view: View, skills: Sequence[Skill] = ()) -> None:
        """`skills` say how each seat is taken to play, this one too. Without them, all play carefully."""
        self.view, self.skills = view, skills or [CAREFUL] * view.players
        self.rounds, self.network, self.stake = rounds_of(view), shipped(view.rules.edition), STAKES[view.rules.key]
        turn = self.rounds.turn()
        assert turn, "the round is over"
        self.turn = turn

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.view)

    def ratings(self, seed: int = 0) -> dict[Move, float]:
        """The moves, best first, each with the points that it is behind the best.

        The seed decides what the seat misjudges.
        """
        return self.ratings_with(seating_of(self.skills, 1, random.Random(f"{seed}/{self.view.round_index}")))

    def ratings_with(self, seating: Seating) -> dict[Move, float]:
        if self.turn.ask in (Ask.TAKE, Ask.BLACK_WIZARD):
            lines = self._best_lines(seating)
        else:
            lines = [line for _, line in self._one_step_on([Line((), 0)], self.rounds, self.turn, seating)]
        ratings: dict[Move, float] = {}
        for steps, behind in sorted(lines, key=lambda line: line.behind):
            ratings.setdefault(move_of(steps, self.view.seat, self.view.players), -behind * self.stake / (10 * ONE))
        return ratings

    def _best_lines(self, seating: Seating) -> list[Line]:
        """A beam search through a swap or a prediction, with one round of a batch for each line."""
        rounds, lines, whole = self.rounds, [Line((), 0)], list[Line]()
        while lines and (turn := rounds.turn()):
            longer = self._one_step_on(lines, rounds, turn, seating)[:_MOST_LINES]
            waiting = [(number, line) for number, line in enumerate(lines) if number not in turn.rounds]
            rounds = rounds.copies(np.array([number for number, _ in longer + waiting]))
            answers = np.array([line.steps[-1][1] for _, line in longer], np.int8)
            rounds.step(Turn(turn.ask, np.arange(len(longer)), np.full(len(longer), self.view.seat)), answers)
            goes_on = rounds.asked[list(GOES_ON)].max(axis=0) == self.view.seat
            whole += [line for (_, line), more in zip(longer + waiting, goes_on, strict=True) if not more]
            lines = [line for (_, line), more in zip(longer + waiting, goes_on, strict=True) if more]
            rounds = rounds.copies(np.flatnonzero(goes_on))
        return whole

    def _one_step_on(self, lines: list[Line], rounds: Rounds, turn: Turn, seating: Seating) -> list[tuple[int, Line]]:
        """Extends each line that is asked by each legal answer. Returns them best first, each with its old number."""
        choices = rounds.legal(turn)
        ratings = ratings_of(rounds, turn, choices, seating.copies(np.zeros(rounds.count, int)), self.network)
        answers, behind = choices.answers.tolist(), (ratings.max(axis=0) - ratings).tolist()
        longer = []
        for choice, column in np.argwhere(choices.is_legal).tolist():
            steps, so_far = lines[number := int(turn.rounds[column])]
            longer.append(
                (number, Line((*steps, (turn.ask, answers[choice][column])), so_far + behind[choice][column]))
            )
        return sorted(longer, key=lambda each: each[1].behind)
