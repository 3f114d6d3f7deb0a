"""What a seat can still be sure of in the other hands, once cards have been taken, passed and swapped."""

from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.events import CardPlayed, TrickTaken
from wizard_game.core.view import View
from wizard_game.games.wizard.special.juggler import CardsPassed
from wizard_game.games.wizard.special.werewolf import DealtWithWerewolf
from wizard_game.games.wizard.special.witch import CardsSwapped


class Trail(NamedTuple):
    """A card that was seen to go into a hand. One of these seats holds it, whatever voids they showed before."""

    card: Card
    seats: frozenset[int]


class Recollection:
    def __init__(self, view: View, events: int | None = None) -> None:
        """What is known after so many events of the log, or all."""
        self._seat = view.seat
        self.trails: list[Trail] = []
        self.voids: list[list[frozenset[Suit]]] = [[frozenset()] for _ in range(view.players)]
        """By seat: the suits that it lacks, and then for each card that came in unseen, those that this cannot be."""
        tricks = iter((*view.tricks, view.trick))
        trick = next(tricks)
        for event in view.log[:events]:
            match event:
                case DealtWithWerewolf(_, seat, taken):
                    self._follow(taken, seat)
                case CardPlayed(seat, card):
                    self._see_leave(card, seat)
                    if trick.suit and card.suit not in (trick.suit, None):
                        self._see_void(trick.suit, seat)
                case TrickTaken():
                    trick = next(tricks)
                case CardsSwapped(seat, given, taken):
                    self._see_leave(given, seat)
                    self._follow(taken, seat)
                case CardsPassed(cards):
                    self._see_passed(cards)

    def voids_of(self, seat: int) -> frozenset[Suit]:
        may_hold = {card.suit for card, seats in self.trails if seat in seats}
        return self.voids[seat][-1] - may_hold

    def may_hold(self, seat: int, card: Card) -> bool:
        """Whether the seat may hold the card. Wizards and Jesters are not followed, since they have several copies."""
        places = [seats for each, seats in self.trails if each == card and card not in (JESTER, WIZARD)]
        return seat in places[0] if places else card.suit not in self.voids[seat][-1]

    def _follow(self, card: Card, seat: int) -> None:
        if seat == self._seat:
            self.voids[seat] = [self.voids[seat][0] - {card.suit}]
        else:
            self.trails.append(Trail(card, frozenset((seat,))))

    def _see_leave(self, card: Card, seat: int) -> None:
        if trails := [trail for trail in self.trails if trail.card == card and seat in trail.seats]:
            self._forget(trails)
        elif card.suit in self.voids[seat][0]:  # so it is the card that came in
            self.voids[seat].pop(next(part for part, suits in enumerate(self.voids[seat]) if card.suit not in suits))

    def _forget(self, trails: Sequence[Trail]) -> None:
        """Drops the trail of a card that has left a hand.

        Of several copies of a card, any may be the one that left, so the others may be where any of them was.
        """
        self.trails = [trail for trail in self.trails if trail not in trails]
        anywhere = frozenset[int]().union(*(trail.seats for trail in trails))
        self.trails += [Trail(trails[0].card, anywhere)] * (len(trails) - 1)

    def _see_void(self, suit: Suit, seat: int) -> None:
        self.voids[seat] = [suits | {suit} for suits in self.voids[seat]]
        self.trails = [Trail(card, seats - {seat} if card.suit == suit else seats) for card, seats in self.trails]

    def _see_passed(self, cards: Sequence[Card | None]) -> None:
        players, given, got = len(cards), cards[self._seat], cards[self._seat - 1]
        assert given and got
        self._see_leave(got, (self._seat - 1) % players)
        unseen = {giver: (giver + 1) % players for giver, card in enumerate(cards) if card is None}
        self.trails = [Trail(card, seats | {unseen.get(seat, seat) for seat in seats}) for card, seats in self.trails]
        lacked = [voids[-1] for voids in self.voids]
        for giver, receiver in unseen.items():
            # The card may be played unnoticed, so its place must also suit any card that the seat held before.
            self.voids[receiver].append(lacked[giver] & lacked[receiver])
        self._follow(got, self._seat)
        self._follow(given, (self._seat + 1) % players)
