"""What a seat may play when nobody has given its hand: any card that some deal could explain."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations

from wizard_game.core.cards import Card
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.language import tr
from wizard_game.core.tricks import playable
from wizard_game.core.view import View


class UnknownHands:
    def __init__(self, view: View, seats: Collection[int], elsewhere: Iterable[Card]) -> None:
        """The view is that of a seat whose hand is given. `elsewhere` has all the cards that are given."""
        self._view, self._seats = view, seats
        self._seen = Counter((*view.shown_cards, *elsewhere))
        self._unseen = Counter(view.rules.deck) - self._seen

    def check_holds(self, seat: int, card: Card, *, is_played: bool) -> None:
        """Raises IllegalMoveError unless the seat may hold the card, and play it if that is what it does."""
        view = self._view
        if card not in view.rules.deck:
            raise IllegalMoveError(tr("this game's deck has no {card}", card=card))
        if card not in self._unseen and card in view.shown_cards:
            raise IllegalMoveError(tr("{card} has already been played or turned up", card=card.label))
        if card not in self._unseen:
            raise IllegalMoveError(tr("{card} is in a hand that is known, or in the stock", card=card.label))
        if not view.may_hold(seat, card):
            if card.suit and card.suit in view.voids[seat]:
                raise IllegalMoveError(tr("that player has failed to follow {suit} before", suit=card.suit.label))
            raise IllegalMoveError(tr("that player cannot hold {card}", card=card.label))
        known = view.known_cards[seat]
        if is_played and view.trick.suit and card not in playable((*known, card), view.trick.faces):
            raise IllegalMoveError(
                tr("that player is known to hold {suit}, and must follow", suit=view.trick.suit.label)
            )

    def check_fit(self) -> None:
        """Raises IllegalMoveError unless the unseen cards can fill the hands. By Hall's theorem they can, if every
        group of seats has enough cards that one of them may hold."""
        view, known = self._view, self._view.known_cards
        free = self._unseen - Counter(card for seat in self._seats for card in known[seat])
        room = {seat: view.cards_held[seat] - len(known[seat]) for seat in self._seats}
        holders = Counter(frozenset(seat for seat in room if view.may_hold(seat, card)) for card in free.elements())
        groups = (set(group) for size in range(1, len(room) + 1) for group in combinations(room, size))
        is_short = any(
            sum(count for seats, count in holders.items() if seats & group) < sum(room[seat] for seat in group)
            for group in groups
        )
        if is_short or min(room.values()) < 0 or self._seen - Counter(view.rules.deck):
            raise IllegalMoveError(tr("no deal fits that: the cards that are left could not fill the hands"))
