"""Moves played out side by side on the same imagined deals, so that the luck of a deal cancels between them."""

import random
from collections.abc import Iterable
from functools import reduce

import numpy as np

from wizard_game.bots.position import Position
from wizard_game.bots.rounds.cards import CARDS, NO_CARD, Array
from wizard_game.bots.rounds.moves import answers_of
from wizard_game.bots.search.certainty import Certainty
from wizard_game.bots.search.deals import imagined
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.search.look_ahead import NARROW, WIDE, improved
from wizard_game.bots.search.playing import MOST_ANSWERS, NO_ANSWER, Trace, played_out
from wizard_game.bots.skills import seating_of
from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.wizard.variant import SPECIAL_EDITION

_SET_UP_COST = 2
"""What starting and scoring a play-out costs, counted in cards played."""
_MOST_AT_ONCE = 2000
"""Rounds in one batch. More would take memory, and be no faster."""


def cost_of_play_out(position: Position) -> int:
    """Work is counted in cards played and never in seconds, so that a seed repeats on any computer."""
    return sum(position.view.cards_held) + _SET_UP_COST


class PlayOuts:
    def __init__(self, position: Position, goal: Goal, deals: int, seed: int, depth: int = 0) -> None:
        """`depth` is how many of the seat's own later choices are searched too."""
        self.position, self.goal, self.deals, self.depth = position, goal, deals, depth
        view = position.view
        # A seat's own moves tell it nothing, so it goes on imagining much the same deals until another seat plays.
        rng = random.Random(f"{seed}/{view.round_index}/{view.seat}/{len(position.knowledge.unseen)}")
        self._seating = seating_of(position.skills, deals, rng)
        self.rounds, self._stocks = imagined(position, self._seating, rng)
        self.certain_score = Certainty(position.knowledge).score_after
        self.traces: dict[Move, Trace] = {}
        self.worths: dict[Move, Array] = {}
        """By move: what each deal's scores are worth to the goal."""

    def extend(self, moves: Iterable[Move]) -> None:
        """Plays these moves out too. A move's play-outs do not depend on which others are played out."""
        if not (new := [move for move in dict.fromkeys(moves) if move not in self.traces]):
            return
        scripts = np.full((MOST_ANSWERS, len(new)), NO_ANSWER, np.int8)
        for number, move in enumerate(new):
            answers = answers_of(move, self.position.view)
            scripts[: len(answers), number] = answers
        numbers, deals = np.divmod(np.arange(len(new) * self.deals), self.deals)
        trace = self._played(deals, scripts[:, numbers], self.depth)
        # Special cards meet in ways too rare for the network to learn, so it may rate the best next choice far behind.
        breadth = WIDE if self.position.view.rules.edition == SPECIAL_EDITION else NARROW
        for _ in range(self.depth):
            trace = improved(trace, numbers, deals, self._played, self.goal.worths, self.position.stake, breadth)
            breadth = NARROW
        for number, move in enumerate(new):
            self.traces[move] = trace.of_rounds(slice(number * self.deals, (number + 1) * self.deals))
            if (score := self.certain_score(move)) is not None:  # whatever the network made of a rare deal
                self.traces[move].scores[self.position.view.seat], self.traces[move].leftovers[:] = score, 0
            self.worths[move] = self.goal.worths(self.traces[move].scores) - self.goal.lasting_cost(move)

    def deal(self, number: int) -> Deal:
        """The hands as they are now, and the stock below the turned card."""

        def cards(codes: Array) -> tuple[Card, ...]:
            return tuple(CARDS[code] for code in codes if code != NO_CARD)

        return Deal(tuple(map(cards, self.rounds.hands[:, :, number].T)), cards(self._stocks[:, number]))

    def move_in(self, number: int, view: View) -> Move:
        """The view's seat's first choice, with the misjudgements that it has in this deal."""
        return next(iter(Position(view).ratings_with(self._seating.copies(np.array([number])))))

    def _played(self, deals: Array, scripts: Array, depth: int) -> Trace:
        def batch(part: Array) -> Trace:
            rounds, seating = self.rounds.copies(deals[part]), self._seating.copies(deals[part])
            return played_out(rounds, seating, self.position.network, self.position.view.seat, scripts[:, part], depth)

        parts = np.array_split(np.arange(len(deals)), 1 + len(deals) // _MOST_AT_ONCE)
        return reduce(Trace.followed_by, map(batch, parts))
