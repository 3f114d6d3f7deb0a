"""Where each card is, or may be, as far as a seat knows for certain."""

from collections import Counter
from collections.abc import Container, Hashable
from functools import cached_property

from wizard_game.bots.inference.sampler import Lot
from wizard_game.core.cards import Card, Suit
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.wizard.recollection import Recollection
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.games.wizard.special.witch import Swap


class Knowledge:
    def __init__(self, view: View) -> None:
        self.view = view
        seen = (*view.shown_cards, *(card for hand in view.hands for card in hand or ()))
        self.unseen = list((Counter(view.rules.deck) - Counter(seen)).elements())
        seats = ((view.seat + step) % view.players for step in range(view.players))
        self.hidden_seats = [seat for seat in seats if view.hands[seat] is None]

    def lots(self) -> list[Lot]:
        """The bulk of each hidden hand first, and the bulk of the stock last.

        A card that came into a hand unseen is a lot of its own, which the earlier voids do not bind.
        """
        view, recollection, stock = self.view, Recollection(self.view), len(self.hidden_seats)
        trails: dict[int, Container[int]] = {}
        for card, seats in recollection.trails:
            trails[next(at for at, each in enumerate(self.unseen) if each == card and at not in trails)] = seats

        def may_hold(seat: int, voids: Container[Suit | None]) -> list[bool]:
            cards = enumerate(self.unseen)
            return [
                seat in trails[at] if at in trails else card.suit not in voids and card != WEREWOLF
                for at, card in cards
            ]

        bulks, extras = [], []
        for holder, seat in enumerate(self.hidden_seats):
            bulk, *passed_in = (may_hold(seat, voids) for voids in recollection.voids[seat])
            passed_in = passed_in[::-1][: view.cards_held[seat]]
            bulks.append(Lot(holder, view.cards_held[seat] - len(passed_in), bulk))
            extras += [Lot(holder, 1, each) for each in passed_in]
        in_stock = [at not in trails for at in range(len(self.unseen))]
        if getattr(view, "turned_up", None) == WEREWOLF and VAMPIRE in view.rules.deck:  # the next card may be turned
            extras.append(Lot(stock + 1, 1, in_stock))
        return [*bulks, *extras, Lot(stock, len(self.unseen) - sum(lot.size for lot in bulks + extras), in_stock)]

    def likeness(self, move: Move) -> Hashable:
        """A value that is equal for two moves which nothing still in play can tell apart."""
        match move:
            case Pass(card):
                return self.likeness(card)
            case Swap(given, taken):
                return self.likeness(given), taken
            case Card(suit, rank) if suit:
                return suit, sum(other.suit == suit and other.rank < rank for other in self._rivals)
        return move

    @cached_property
    def _rivals(self) -> list[Card]:
        """All that the seat's cards may yet meet in a trick."""
        view = self.view
        if not any(isinstance(card, SpecialCard) for card in view.rules.deck):
            return [*self.unseen, *view.trick.cards[view.trick.best :][:1]]
        # The Witch may bring back any card of this trick, or of the one that has just ended.
        latest = view.trick if view.decision is Card or not view.tricks else view.tricks[-1]
        specials = (card for card in (*self.unseen, *view.hand, *latest.cards) if isinstance(card, SpecialCard))
        return [
            *self.unseen,
            *view.trick.faces,
            *latest.cards,
            *(face for card in specials for face in view.faces_of(card)),
        ]
