"""The one-card round in which a seat sees every card but its own. There is so little to imagine that it is counted."""

import math
from collections.abc import Sequence

from wizard_game.bots.dealer import Promise
from wizard_game.bots.situation import Odds
from wizard_game.bots.wizard.situation import WizardSituation, one_card_odds
from wizard_game.core.cards import Card, Suit
from wizard_game.core.moves import Move
from wizard_game.core.tricks import Trick, beats
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.view import WizardView

_ODD_BID = math.log(0.12)
"""The evidence against a card with which another seat's bid would have been the wrong one."""


def _wins(cards: Sequence[Card], before: Sequence[Card], after: Sequence[Card], trump: Suit | None) -> list[bool]:
    """Whether each of the cards would take the trick, if played between these others."""
    trick = Trick(0)
    for place, card in enumerate(before):
        trick = trick.joined_by(place, card, trump)
    return [
        (not before or beats(card, trick.winning_card, trump)) and not any(beats(late, card, trump) for late in after)
        for card in cards
    ]


def _best_bid(wins: Sequence[bool]) -> int:
    return max((0, 1), key=lambda bid: one_card_odds(bid, sum(wins) / len(wins)).points)


class ClairvoyantSituation(WizardSituation):
    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is NameTrump:
            return super().rated_calls()
        return {bid: odds.points for bid, odds in self._odds(self.view.trump, [1] * len(self.unseen)).items()}

    def rate_trump(self, call: NameTrump) -> float:
        wins = self._own_wins(call.suit)
        return one_card_odds(_best_bid(wins), sum(wins) / len(wins)).points

    def exact_odds(self) -> dict[Move, Odds] | None:
        if self.view.decision is NameTrump:
            return {
                call: one_card_odds(_best_bid(wins := self._own_wins(call.suit)), sum(wins) / len(wins))
                for call in self.view.legal or ()
                if isinstance(call, NameTrump)
            }
        return self._odds(self.view.trump, [math.exp(odds) for odds in self.evidence(self.seat)])

    def promise(self, seat: int) -> Promise | None:
        return None

    def evidence(self, seat: int) -> list[float]:
        """The earlier bidders saw this seat's card, so their bids tell of it."""
        return [_ODD_BID * self._odd_bids_with(code) for code in self.unseen]

    def _odds(self, trump: Suit | None, weights: Sequence[float]) -> dict[Move, Odds]:
        chance = sum(weight * win for weight, win in zip(weights, self._own_wins(trump), strict=True)) / sum(weights)
        return {bid: one_card_odds(bid.tricks, chance) for bid in self.view.legal or () if isinstance(bid, Bid)}

    def _own_wins(self, trump: Suit | None) -> list[bool]:
        place, cards = self.place_of(self.seat), self._cards_by_place(self.unseen[0])
        return _wins([self.pack.cards[code] for code in self.unseen], cards[:place], cards[place + 1 :], trump)

    def _odd_bids_with(self, own: int) -> int:
        cards, odd = self._cards_by_place(own), 0
        unseen = [self.pack.cards[code] for code in self.unseen if code != own]
        for seat, bid in enumerate(self.view.bids):
            if bid is not None:
                place = self.place_of(seat)
                odd += bid != _best_bid(
                    _wins([*unseen, cards[place]], cards[:place], cards[place + 1 :], self.view.trump)
                )
        return odd

    def _cards_by_place(self, own: int) -> list[Card]:
        seats = sorted(range(self.view.players), key=self.place_of)
        return [self.pack.cards[own if seat == self.seat else self.held[seat][0]] for seat in seats]


def wizard_situation(view: WizardView, forgetful: bool) -> WizardSituation:
    return (ClairvoyantSituation if view.hands[view.seat] is None else WizardSituation)(view, forgetful)
