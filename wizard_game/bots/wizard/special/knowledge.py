"""Where each card may be, once some have been taken, passed and swapped."""

from collections.abc import Hashable, Mapping
from functools import cached_property

from wizard_game.bots.codes import SPECIAL_CODES
from wizard_game.bots.knowledge import ImpossibleWorldError, Knowledge, Lot
from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.events import CardPlayed
from wizard_game.core.moves import Move
from wizard_game.games.wizard.recollection import Recollection
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.juggler import CardChosen, CardsPassed, Pass
from wizard_game.games.wizard.special.vampire import VAMPIRE, CardTurnedUp
from wizard_game.games.wizard.special.werewolf import WEREWOLF, DealtWithWerewolf
from wizard_game.games.wizard.special.witch import CardsSwapped, Swap
from wizard_game.games.wizard.special_view import SpecialView


class SpecialKnowledge(Knowledge[SpecialView]):
    def lots(self) -> list[Lot]:
        """A card that came into a hand unseen is a lot of its own, which the earlier voids do not bind."""
        view, cards, pile = self.view, self.codes.cards, self.unseen[:]
        trails = {self.codes.draw(pile, [card])[0]: seats for card, seats in view.recollection.trails}
        bulks, extras = [], []
        for holder, seat in enumerate(self.hidden_seats):
            barred = [
                {code for code in pile if cards[code].suit in voids or cards[code] == WEREWOLF}
                | {code for code, seats in trails.items() if seat not in seats}
                for voids in view.recollection.voids[seat]
            ]
            passed_in = barred[:0:-1][: view.cards_held[seat]]
            bulks.append(Lot(holder, view.cards_held[seat] - len(passed_in), barred[0]))
            extras += [Lot(holder, 1, each) for each in passed_in]
        if self.next_card_matters:
            extras.append(Lot(len(bulks) + 1, 1, {*trails, SPECIAL_CODES[VAMPIRE]}))
        return [*bulks, *extras, Lot(len(bulks), len(self.unseen) - sum(lot.size for lot in bulks + extras), trails)]

    @property
    def next_card_matters(self) -> bool:
        return self.view.turned_up == WEREWOLF and VAMPIRE in self.view.rules.deck

    def likeness(self, move: Move) -> Hashable:
        match move:
            case Pass(card):
                return self.likeness(card)
            case Swap(given, taken):
                return self.likeness(given), taken
        return super().likeness(move)

    def rivals(self) -> list[Card]:
        return self._rivals

    @cached_property
    def _rivals(self) -> list[Card]:
        """The Witch may bring back any card of this trick, or of the one that has just ended."""
        view = self.view
        latest = view.trick if view.decision is Card or not view.tricks else view.tricks[-1]
        cards = [*map(self.codes.cards.__getitem__, self.unseen), *view.hand, *latest.cards]
        faces = [face for card in cards if isinstance(card, SpecialCard) for face in view.faces_of(card)]
        return [*super().rivals(), *latest.cards, *faces]

    def history_in(self, deal: bytes) -> tuple[Deal, Mapping[int, Move]]:
        """Undoes the log from its end."""
        view, (*hands, stock), moves, passed = self.view, self.piles_in(deal), {}, list[Card]()
        stock.insert(0, view.turned_up or WEREWOLF)
        for index, event in reversed(list(enumerate(view.log))):
            match event:
                case CardPlayed(seat, card):
                    hands[seat].append(card)
                case CardTurnedUp():
                    stock.insert(0, WEREWOLF)
                case CardsSwapped(seat, given, taken):
                    _replace(hands[seat], taken, given)
                case CardsPassed(cards):
                    passed = self._passed(Recollection(view, index), cards, hands)
                    for seat, hand in enumerate(hands):
                        _replace(hand, passed[seat - 1], passed[seat])
                case CardChosen(seat) if passed:
                    moves[index] = Pass(passed[seat])
                case DealtWithWerewolf(_, seat, taken):
                    _replace(hands[seat], taken, WEREWOLF)
                    stock[0] = taken
        return Deal(tuple(map(tuple, hands)), tuple(stock)), moves

    @staticmethod
    def _passed(before: Recollection, seen: tuple[Card | None, ...], hands: list[list[Card]]) -> list[Card]:
        """By giver. An unseen card is one that the giver could have held, and best one that the receiver could not."""

        def likeliest(giver: int) -> Card:
            receiver = (giver + 1) % len(hands)

            def misfit(card: Card) -> tuple[bool, bool, int]:
                followed = [seats for each, seats in before.trails if each == card]
                must_stay = sum(receiver in seats for seats in followed) >= hands[receiver].count(card)
                return not before.may_hold(giver, card), before.may_hold(receiver, card), must_stay

            return min(hands[receiver], key=misfit)

        return [card or likeliest(giver) for giver, card in enumerate(seen)]


def _replace(hand: list[Card], old: Card, new: Card) -> None:
    if old not in hand:
        raise ImpossibleWorldError
    hand[hand.index(old)] = new
