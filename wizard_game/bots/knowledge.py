"""Where each card is, as far as a seat knows. All that the bots work out rests on this, and so on the view alone."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from wizard_game.bots.codes import card_codes
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View

V = TypeVar("V", bound=View)


class Knowledge(Generic[V]):
    """Cards are given by their codes."""

    def __init__(self, view: V) -> None:
        self.view, self.seat = view, view.seat
        self.codes = codes = card_codes(view.rules.deck)
        tricks, shown = (*view.tricks, view.trick), view.shown_cards
        self.turned_up = shown[: len(shown) - sum(len(trick.cards) for trick in tricks)]
        self.unseen = list(codes.cards)
        codes.draw(self.unseen, self.turned_up)
        self.dealt = self.unseen[:]
        """All cards but those turned up."""
        self.played: list[list[int]] = [[] for _ in range(view.players)]
        for trick in tricks:
            for seat, code in zip(trick.seats, codes.draw(self.unseen, trick.cards), strict=True):
                self.played[seat].append(code)
        self.held = [codes.draw(self.unseen, hand or ()) for hand in view.hands]
        self.hidden_seats = [seat for seat, hand in enumerate(view.hands) if hand is None]

    def place_of(self, seat: int) -> int:
        return (seat - self.view.trick.leader) % self.view.players

    def likeness(self, move: Move) -> Hashable:
        """Equal for two cards that nothing still in play can tell apart."""
        if not isinstance(move, Card) or not move.suit:
            return move
        others = [*(self.codes.cards[code] for code in self.unseen), *self.view.trick.cards[self.view.trick.best :][:1]]
        return move.suit, sum(other.suit == move.suit and other.rank < move.rank for other in others)
