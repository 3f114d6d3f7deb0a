"""Cards and suits, and their short text."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from wizard_game.core.errors import RuleError, quoted
from wizard_game.core.language import tr


class Suit(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"
    PURPLE = "P"

    @property
    def label(self) -> str:
        return {"R": tr("Red"), "Y": tr("Yellow"), "G": tr("Green"), "B": tr("Blue"), "P": tr("Purple")}[self]


HIGHEST_RANK = 15


class Card(NamedTuple):
    """A card, and also the move that plays it. One without a suit ranks above all the numbers, or below them all."""

    suit: Suit | None
    rank: float
    """Whole, except for what a card may be declared as."""

    def __str__(self) -> str:
        if self.suit:
            return f"{self.suit}{self.rank}"
        return "W" if self == WIZARD else "J"

    @property
    def number(self) -> str:
        return str(self.rank)

    @property
    def label(self) -> str:
        if self.suit:
            return tr("{suit} {rank}", suit=self.suit.label, rank=self.number)
        return tr("Wizard") if self == WIZARD else tr("Jester")

    @property
    def is_low(self) -> bool:
        """Whether it ranks like a Jester, or lower still."""
        return self.rank <= 0


class _Unknown(Card):
    def __str__(self) -> str:
        return "?"

    @property
    def label(self) -> str:
        return tr("an unknown card")


UNKNOWN = _Unknown(None, -10)
"""It fills a hand that a record does not give."""
JESTER = Card(None, 0)
WIZARD = Card(None, HIGHEST_RANK + 1)


def number_cards(suits: Iterable[Suit], top_rank: int) -> tuple[Card, ...]:
    return tuple(Card(suit, rank) for suit in suits for rank in range(1, top_rank + 1))


_BY_TEXT = {str(card): card for card in (JESTER, *number_cards(Suit, HIGHEST_RANK), WIZARD)}
_SUIT_ORDER = {suit: index for index, suit in enumerate((*Suit, None))}


def parse_card(text: str) -> Card:
    if card := _BY_TEXT.get(text.upper()):
        return card
    raise RuleError(tr("there is no card {card}", card=quoted(text)))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Jesters, then suit by suit from low to high, then Wizards."""
    return tuple(sorted(cards, key=lambda card: (-1 if card.is_low else _SUIT_ORDER[card.suit], card.rank)))
