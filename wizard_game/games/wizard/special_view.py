"""What a seat may know where special cards move other cards about. All of it follows from the seat's log."""

from dataclasses import dataclass
from functools import cached_property

from wizard_game.core.cards import Card, Suit, in_order
from wizard_game.core.events import CardPlayed
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.recollection import Recollection
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.cloud import BidChanged
from wizard_game.games.wizard.special.declaring import CardDeclared, Declare
from wizard_game.games.wizard.special.juggler import CardChosen, Pass
from wizard_game.games.wizard.special.vampire import VAMPIRE, CardTurnedUp
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.games.wizard.special.witch import CardsSwapped, Swap
from wizard_game.games.wizard.view import WizardView


@dataclass(frozen=True)
class SpecialView(WizardView):
    @cached_property
    def recollection(self) -> Recollection:
        return Recollection(self)

    @property
    def shown_cards(self) -> tuple[Card, ...]:
        """The cards that have been shown.

        A card that was swapped into a trick has the place of the one that was taken.
        """
        cards = [self.turned_up] if self.turned_up else []
        for event in self.log:
            if isinstance(event, CardPlayed):
                cards.append(event.card)
            elif isinstance(event, CardTurnedUp):
                cards.insert(0, WEREWOLF)
            elif isinstance(event, CardsSwapped):
                cards[len(cards) - 1 - cards[::-1].index(event.taken)] = event.given
        return tuple(cards)

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        return tuple(map(self.recollection.voids_of, range(self.players)))

    @property
    def known_cards(self) -> tuple[tuple[Card, ...], ...]:
        trails = self.recollection.trails
        return tuple(in_order(card for card, seats in trails if seats == {seat}) for seat in range(self.players))

    def may_hold(self, seat: int, card: Card) -> bool:
        return card != WEREWOLF and self.recollection.may_hold(seat, card)

    def faces_of(self, card: Card) -> tuple[Card, ...]:
        if card == VAMPIRE and self.turned_up:
            card = self.turned_up
            if card == WEREWOLF:
                return ()
        return tuple(card.faces.values()) if isinstance(card, SpecialCard) and card.faces else (card,)

    def move_behind(self, index: int) -> Move | None:
        match self.log[index]:
            case CardDeclared(_, face):
                return Declare(face.suit or face)
            case CardChosen(_, Card() as card):
                return Pass(card)
            case BidChanged(_, int(tricks)):
                return Bid(tricks)
            case CardsSwapped(_, given, taken):
                return Swap(given, taken)
        return super().move_behind(index)
