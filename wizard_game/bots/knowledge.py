"""Where each card is, as far as a seat knows. All that the bots work out rests on this, and so on the view alone."""

from collections.abc import Container, Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

from wizard_game.bots.codes import card_codes
from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.moves import Move
from wizard_game.core.view import View

V = TypeVar("V", bound=View, covariant=True)


class Lot(NamedTuple):
    """Some of the unseen cards, which lie together."""

    holder: int
    """As in `World.deal`."""
    size: int
    barred: Container[int] = ()


class ImpossibleWorldError(ValueError):
    """No earlier moves were found that lead to this deal."""


class Knowledge(Generic[V]):
    """Cards are given by their codes."""

    def __init__(self, view: V) -> None:
        self.view, self.seat = view, view.seat
        self.codes = codes = card_codes(view.rules.deck)
        self.unseen = list(codes.cards)
        players = [seat for trick in (*view.tricks, view.trick) for seat in trick.seats]
        shown = codes.draw(self.unseen, view.shown_cards)
        self.turned_up = shown[: len(shown) - len(players)]
        self.dealt = [code for code in codes.cards if code not in self.turned_up]
        """All cards but those turned up."""
        self.played: list[list[int]] = [[] for _ in range(view.players)]
        """By seat and trick. A card that was swapped into a trick stands for the one that it replaced."""
        for seat, code in zip(players, shown[len(self.turned_up) :], strict=True):
            self.played[seat].append(code)
        self.held = [codes.draw(self.unseen, hand or ()) for hand in view.hands]
        self.hidden_seats = [seat for seat, hand in enumerate(view.hands) if hand is None]

    def place_of(self, seat: int) -> int:
        return (seat - self.view.trick.leader) % self.view.players

    def lots(self) -> list[Lot]:
        """First the bulk of each hidden hand, and last the bulk of the stock."""
        voids, held = self.view.voids, self.view.cards_held
        hands = [
            Lot(holder, held[seat], {code for code in self.unseen if self.codes.cards[code].suit in voids[seat]})
            for holder, seat in enumerate(self.hidden_seats)
        ]
        return [*hands, Lot(len(hands), len(self.unseen) - sum(lot.size for lot in hands))]

    def piles_in(self, deal: bytes) -> list[list[Card]]:
        """The hands as they are now in an imagined deal, and then the stock."""
        piles = [*(list(hand or ()) for hand in self.view.hands), []]
        for holder, code in sorted(zip(deal, self.unseen, strict=True), key=lambda pair: -pair[0]):
            piles[self.hidden_seats[holder] if holder < len(self.hidden_seats) else -1].append(self.codes.cards[code])
        return piles

    def history_in(self, deal: bytes) -> tuple[Deal, Mapping[int, Move]]:
        """How that was dealt, and by their place in the log, any unseen moves that it takes to get there."""
        *hands, stock = self.piles_in(deal)
        cards = self.codes.cards
        dealt = ((*map(cards.__getitem__, played), *hand) for played, hand in zip(self.played, hands, strict=True))
        return Deal(tuple(dealt), (*map(cards.__getitem__, self.turned_up), *stock)), {}

    def likeness(self, move: Move) -> Hashable:
        """Equal for two cards that nothing still in play can tell apart."""
        if not isinstance(move, Card) or not move.suit:
            return move
        return move.suit, sum(other.suit == move.suit and other.rank < move.rank for other in self.rivals())

    def rivals(self) -> list[Card]:
        """All that the seat's cards may yet meet in a trick."""
        return [*(self.codes.cards[code] for code in self.unseen), *self.view.trick.cards[self.view.trick.best :][:1]]
