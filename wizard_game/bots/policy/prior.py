"""What a seat thinks of its moves before it looks ahead."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Generic, NamedTuple

from wizard_game.bots.knowledge import Knowledge, V
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move


class Odds(NamedTuple):
    points: float
    chance: float


class Traits(NamedTuple):
    """What there is in a move for a character to like."""

    tricks: int = 0
    spoils: int = 0
    black_wizard: int = 0


class Prior(ABC, Generic[V]):
    def __init__(self, knowledge: Knowledge[V]) -> None:
        self.knowledge, self.view, self.seat = knowledge, knowledge.view, knowledge.seat

    @abstractmethod
    def rated_cards(self) -> dict[Move, float]: ...

    @abstractmethod
    def rated_calls(self) -> dict[Move, float]: ...

    @abstractmethod
    def call_traits(self, call: Move) -> Traits: ...

    @property
    @abstractmethod
    def needs_tricks(self) -> bool: ...

    @abstractmethod
    def wants_trick(self, seat: int) -> bool | None:
        """Whether the seat would like to take the trick in play, where the view can tell."""

    @property
    def is_plain_to_see(self) -> bool:
        """Whether no level misjudges this decision."""
        return False

    def lasting_cost(self, move: Move) -> float:
        """The points that the move is expected to cost in later rounds."""
        return 0

    def exact_odds(self) -> dict[Move, Odds] | None:
        """Each move's odds, where they can be counted and need no sampling."""
        return None

    def long_shots(self) -> list[Move]:
        """Calls that are not rated, but might be the only way to win the game."""
        return []

    def neighbours(self, move: Move) -> list[Move]:
        """The legal calls next to this one. A best call has been weighed against all of them."""
        return []

    @cached_property
    def ratings(self) -> dict[Move, float]:
        """Every legal card or the sensible calls, best first, each with the points that it is behind the best."""
        rated = self.rated_cards() if self.view.decision is Card else self.rated_calls()
        best = max(rated.values())
        return {move: rated[move] - best for move in sorted(rated, key=lambda move: -rated[move])}

    def traits(self, move: Move) -> Traits:
        if not isinstance(move, Card):
            return self.call_traits(move)
        taker = self.view.trick.taker if self.view.trick.cards else None
        if taker is None:
            return Traits()
        wants = self.wants_trick(taker)
        return Traits(spoils=any(wants == (trick.taker != taker) for trick in self.view.tricks_after(move)))
