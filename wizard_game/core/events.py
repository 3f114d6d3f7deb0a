"""What happens in a round. Each game adds events of its own."""

from dataclasses import dataclass

from wizard_game.core.cards import Card
from wizard_game.core.tricks import Trick


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Dealt(Event):
    dealer: int


@dataclass(frozen=True)
class CardPlayed(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class TrickTaken(Event):
    trick: Trick


@dataclass(frozen=True)
class RoundScored(Event):
    scores: tuple[int, ...]
