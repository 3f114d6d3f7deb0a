"""Which cards may join a trick, and which one takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit


def suit_to_follow(played: Sequence[Card]) -> Suit | None:
    """Jesters leave the suit open. A Wizard before any number card leaves it open for good."""
    return next((card.suit for card in played if card != JESTER), None)


def playable(hand: Sequence[Card], played: Sequence[Card]) -> tuple[Card, ...]:
    """Each distinct card of the hand that may be played to this trick."""
    suit = suit_to_follow(played)
    must_follow = suit is not None and any(card.suit == suit for card in hand)
    return tuple(dict.fromkeys(card for card in hand if not must_follow or card.suit in (suit, None)))


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether a later card takes the trick from the one that has been winning it."""
    if best == WIZARD or card == JESTER:
        return False
    if card == WIZARD or best == JESTER:
        return True
    return card.rank > best.rank if card.suit == best.suit else card.suit == trump


class Trick(NamedTuple):
    """A trick, finished or not. `best` indexes the card that is winning it."""

    leader: int
    seats: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    best: int = 0

    def joined_by(self, seat: int, card: Card, trump: Suit | None) -> "Trick":
        takes_over = self.cards and beats(card, self.cards[self.best], trump)
        best = len(self.cards) if takes_over else self.best
        return Trick(self.leader, (*self.seats, seat), (*self.cards, card), best)

    @property
    def suit(self) -> Suit | None:
        return suit_to_follow(self.cards)

    @property
    def winner(self) -> int:
        return self.seats[self.best]

    @property
    def winning_card(self) -> Card:
        return self.cards[self.best]
