"""The judge: plays every sensible move out on the same deals, against opponents of their real levels."""

import math
from collections.abc import Hashable

from wizard_game.bots.option import Levels, Option
from wizard_game.bots.position import Position
from wizard_game.bots.search.estimate import Estimate
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.search.play_outs import PlayOuts, cost_of_play_out
from wizard_game.bots.skills import skills_at_the_table
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Predict, TakeBlackWizard
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.special.witch import Swap

_WORK = 80_000
"""Cards played for one decision."""
_LARGE_HAND = 10
"""Beyond it each card is slower to rate. Such a hand gets no look-ahead, and a bid on it fewer cards played."""
_FEWEST_DEALS, _MOST_DEALS = 16, 1_000
_DEALS_TO_LOOK_AHEAD = 200
"""With fewer, no better follow-up would stand out from the noise."""
_DEEPEST = 3
_BIDS, _BIDS_TO_WIN, _OF_THE_COUNTLESS = 5, 7, 10
"""How many are weighed, by their ratings. In the last round a long shot may be the only way to win."""


class Weighing:
    def __init__(
        self, view: View, levels: Levels, seed: int = 0, effort: float = 1, *, for_points: bool = False
    ) -> None:
        self.position = position = Position(view, skills_at_the_table(view, levels))
        self.goal = goal = Goal(view, for_points=for_points)
        self._ratings = position.ratings()
        ratings = list(self._ratings)
        most = {Bid: _BIDS_TO_WIN if goal.is_last_round else _BIDS, Predict: _OF_THE_COUNTLESS, Swap: _OF_THE_COUNTLESS}
        self.usual = ratings[: most.get(view.decision or Card)]
        """Every legal move, but of bids, predictions and swaps only the likely ones."""
        self.usual += [move for move in ratings[len(self.usual) :] if isinstance(move, TakeBlackWizard)]
        self._stand_ins: dict[Hashable, Move] = {}
        distinct = list(dict.fromkeys(map(self.stand_in_for, self.usual)))
        is_large = len(view.hand) > _LARGE_HAND
        work = _WORK * effort * (_LARGE_HAND / len(view.hand) if is_large and view.decision is Bid else 1)
        affordable = round(work) // (len(distinct) * cost_of_play_out(position))
        later_choices = 0 if is_large else len(view.hand) - 1 - (view.decision is Card)
        depth = max(0, min(_DEEPEST, affordable // _DEALS_TO_LOOK_AHEAD - 1, later_choices))
        deals = max(_FEWEST_DEALS, min(affordable // (1 + depth), round(_MOST_DEALS * effort)))
        self.play_outs = PlayOuts(position, goal, deals, seed, depth)

    def stand_in_for(self, move: Move) -> Move:
        """The move that is played out in this one's place: itself, or one that nothing can tell from it."""
        return self._stand_ins.setdefault(self.position.knowledge.likeness(move), move)

    def rated_gap(self, best: Move, move: Move) -> float:
        """How many points the network rates the move behind the best.

        A call that it did not think of is infinitely far behind.
        """
        return self._ratings.get(best, -math.inf) - self._ratings[move] if move in self._ratings else math.inf

    def options(self, *more: Move | None) -> list[Option]:
        """The figures of the usual moves and of these, with the most points first."""
        while beyond := self._bids_beyond_the_best():
            self.usual += beyond
        moves = dict.fromkeys((*self.usual, *(move for move in more if move is not None)))
        self.play_outs.extend(map(self.stand_in_for, moves))
        sign = self.position.view.rules.point_sign
        return sorted(map(self._option, moves), key=lambda each: self.goal.lasting_cost(each.move) - sign * each.points)

    def _bids_beyond_the_best(self) -> list[Move]:
        """The network may misjudge a rare hand, so the best bid must be weighed against those next to it."""
        if self.position.view.decision is not Bid:
            return []
        self.play_outs.extend(self.usual)
        best = max(self.usual, key=lambda move: self.play_outs.worths[move].sum())
        bids = self.position.view.legal or ()
        place = bids.index(best)
        return [bid for bid in bids[max(0, place - 1) : place + 2] if bid not in self.usual]

    def _option(self, move: Move) -> Option:
        scores = self.play_outs.traces[self.stand_in_for(move)].scores
        points = Estimate.of(scores[self.position.view.seat])
        return Option(move, points.mean, float((self.goal.own(scores) >= 0).mean()), points.error)
