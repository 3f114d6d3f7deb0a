"""What a special card may do, and what it may do it to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from wizard_game.core.cards import Card, Suit, in_order
from wizard_game.core.events import Event
from wizard_game.core.moves import Call, Move
from wizard_game.core.tricks import Trick

SUITS = (Suit.RED, Suit.YELLOW, Suit.GREEN, Suit.BLUE)


class Stage(Protocol):
    """The round, as the cards see it."""

    size: int
    hands: list[list[Card]]
    unknown_seats: tuple[int, ...]
    stock: list[Card]
    turned_up: Card | None
    trump: Suit | None
    bids: dict[int, int]
    trick: Trick
    tricks: list[Trick]
    log: list[Event]
    questions: list["Question"]

    def announce(self, event: Event) -> None: ...

    def cards_to_choose_from(self, seat: int) -> tuple[Card, ...]: ...

    def seats_from(self, first: int) -> list[int]: ...

    def set_trump(self, trump: Suit | None) -> None: ...

    def count_last_card_as(self, face: Card) -> None: ...


@dataclass(frozen=True)
class Question(ABC):
    """A call that a card demands of a seat, before anything else is bid or played."""

    kind: ClassVar[type[Call]]
    seat: int

    @abstractmethod
    def answers(self, stage: Stage) -> tuple[Call, ...]: ...

    @abstractmethod
    def refusal(self, stage: Stage, move: Move) -> str:
        """Why this move, which is none of the answers, is not allowed."""

    @abstractmethod
    def settle(self, stage: Stage, answer: Call) -> None: ...


class SpecialCard(Card):
    """It has no suit, so it may always be played. Its rank places it among Jesters, numbers and Wizards."""

    calls_for_trump: ClassVar[bool] = True
    """Turned up, it has trump named. Otherwise it leaves the round without."""
    faces: ClassVar[Mapping[Suit | Card, Card]] = {}
    """If it must be declared: by what its player may name, the card that it then counts as."""

    def __str__(self) -> str:
        return type(self).__name__.upper()

    @property
    def rule(self) -> str:
        """The card's rule, in a player's words."""
        raise NotImplementedError

    def place_in(self, trick: Trick) -> int | None:
        """The place of the card that counts as this one."""
        own = (self, *(face for face in self.faces.values() if face.suit))
        return next((place for place, face in enumerate(trick.faces) if face in own), None)

    def when_dealt(self, stage: Stage, seat: int) -> None:
        pass

    def when_played(self, stage: Stage, seat: int) -> None:
        pass

    def judged(self, trick: Trick, place: int) -> Trick:
        return trick

    def after_trick(self, stage: Stage, trick: Trick, place: int) -> None:
        pass


def exchange(stage: Stage, seat: int, given: Card, taken: Card) -> None:
    if seat not in stage.unknown_seats:
        stage.hands[seat].remove(given)
        stage.hands[seat] = list(in_order([*stage.hands[seat], taken]))
