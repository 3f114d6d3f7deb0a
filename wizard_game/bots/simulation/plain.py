"""The engine for any rules: it drives the core's own rounds, one world at a time."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from wizard_game.bots.knowledge import Knowledge
from wizard_game.bots.simulation.simulator import Scores, World
from wizard_game.core.deal import Deal
from wizard_game.core.moves import Move
from wizard_game.core.round import Round
from wizard_game.core.rules import Rules
from wizard_game.core.view import View

Policy = Callable[[View], Move]


class PlainSimulator:
    """Every seat follows the one policy, whatever its habit or whim."""

    card_cost: ClassVar[float] = 550

    def __init__(self, knowledge: Knowledge[Any], policy: Policy) -> None:
        self._knowledge, self._policy = knowledge, policy

    def play_out(self, moves: Sequence[Move], worlds: Sequence[World]) -> list[Scores]:
        rounds = list(map(self._round_in, worlds))
        return [[self._scores_after(move, round_.copy()) for round_ in rounds] for move in moves]

    def _round_in(self, world: World) -> Round:
        """Dealt as the world has it, and replayed. The policy makes any move that the seat has not seen."""
        knowledge, view = self._knowledge, self._knowledge.view
        piles = [played + held for played, held in zip(knowledge.played, knowledge.held, strict=True)] + [[]]
        holders = (*knowledge.hidden_seats, -1)
        for code, holder in zip(knowledge.unseen, world.deal, strict=True):
            piles[holders[holder]].append(code)
        *hands, stock = (tuple(knowledge.codes.cards[code] for code in pile) for pile in piles)
        assert isinstance(view.rules, Rules)
        round_ = view.rules.start_round(Deal(tuple(hands), (*knowledge.turned_up, *stock)), view.dealer, view.results)
        while len(round_.log) < len(view.log):
            round_.apply(view.move_behind(len(round_.log)) or self._next_move(round_))
        return round_

    def _scores_after(self, move: Move, round_: Round) -> tuple[int, ...]:
        round_.apply(move)
        while not round_.over:
            round_.apply(self._next_move(round_))
        return round_.results[-1].scores

    def _next_move(self, round_: Round) -> Move:
        legal, seat = round_.legal(), round_.to_move
        assert seat is not None
        return legal[0] if legal and len(legal) == 1 else self._policy(round_.view(seat))
