"""Moves. Every move round-trips through short text: `str(move)` writes it and `Rules.parse_move` reads it."""

from dataclasses import dataclass

from wizard_game.core.cards import Card


@dataclass(frozen=True)
class Call:
    """A move other than playing a card. Each game has its own kinds."""

    @property
    def label(self) -> str:
        raise NotImplementedError

    @property
    def from_hand(self) -> Card | None:
        """The card that the seat parts with."""
        return None


Move = Card | Call
Decision = type[Card] | type[Call]
"""What a seat is asked for, named by the kind of move that answers it."""


def card_given_up(move: Move) -> Card | None:
    return move if isinstance(move, Card) else move.from_hand


def parse_count(text: str) -> int | None:
    """A bid or a seat's number. Stricter than `int`, which takes signs, underscores and other scripts' digits."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 3 else None
