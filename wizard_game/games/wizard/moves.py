"""Wizard's calls, and the events that they cause."""

from dataclasses import dataclass

from wizard_game.core.cards import Suit
from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call


@dataclass(frozen=True)
class NameTrump(Call):
    suit: Suit | None

    def __str__(self) -> str:
        return f"trump {self.suit or 'none'}"

    @property
    def label(self) -> str:
        return tr("{suit} as trump", suit=self.suit.label) if self.suit else tr("No trump")


@dataclass(frozen=True)
class Bid(Call):
    tricks: int

    def __str__(self) -> str:
        return f"bid {self.tricks}"

    @property
    def label(self) -> str:
        return tr("Bid {n}", n=self.tricks)


@dataclass(frozen=True)
class TrumpNamed(Event):
    seat: int
    suit: Suit | None


@dataclass(frozen=True)
class BidMade(Event):
    seat: int
    tricks: int | None
    """None for a bid that the viewing seat may not see."""


@dataclass(frozen=True)
class BidsShown(Event):
    """Hidden or secret bids are turned over."""

    bids: tuple[int, ...]
