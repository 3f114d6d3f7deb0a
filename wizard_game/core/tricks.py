"""Which cards may join a trick, and which one takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.core.cards import Card, Suit


def suit_to_follow(played: Sequence[Card]) -> Suit | None:
    """Jesters leave the suit open. A Wizard before any number card leaves it open for good."""
    return next((card.suit for card in played if not card.is_low), None)


def playable(hand: Sequence[Card], played: Sequence[Card]) -> tuple[Card, ...]:
    """Each distinct card of the hand that may be played to this trick."""
    suit = suit_to_follow(played)
    must_follow = suit is not None and any(card.suit == suit for card in hand)
    return tuple(dict.fromkeys(card for card in hand if not must_follow or card.suit in (suit, None)))


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether a later card takes the trick from the one that has been winning it."""
    if card.suit and best.suit and card.suit != best.suit:
        return card.suit == trump
    return card.rank > best.rank


class Trick(NamedTuple):
    """A trick, finished or not. `best` indexes the card that is winning it."""

    leader: int
    seats: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    best: int = 0
    declared: tuple[Card, ...] = ()
    """What the first cards count as, up to the last that does not count as itself."""
    is_void: bool = False
    """Whether nobody takes it."""

    def joined_by(self, seat: int, card: Card, trump: Suit | None) -> "Trick":
        takes_over = self.cards and beats(card, self.faces[self.best], trump)
        best = len(self.cards) if takes_over else self.best
        return Trick(self.leader, (*self.seats, seat), (*self.cards, card), best, self.declared, self.is_void)

    def last_counted_as(self, face: Card, trump: Suit | None) -> "Trick":
        return self._replace(declared=(*self.faces[:-1], face)).ranked(trump)

    def ranked(self, trump: Suit | None) -> "Trick":
        """The trick with its best card found afresh."""
        faces, best = self.faces, 0
        for place, face in enumerate(faces):
            best = place if beats(face, faces[best], trump) else best
        return self._replace(best=best)

    @property
    def faces(self) -> tuple[Card, ...]:
        """What each card counts as."""
        return self.declared + self.cards[len(self.declared) :]

    @property
    def suit(self) -> Suit | None:
        return suit_to_follow(self.faces)

    @property
    def winner(self) -> int:
        """The seat of the best card, which leads next."""
        return self.seats[self.best]

    @property
    def taker(self) -> int | None:
        return None if self.is_void else self.winner

    @property
    def winning_card(self) -> Card:
        return self.cards[self.best]
