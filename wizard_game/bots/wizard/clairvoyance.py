"""The one-card round in which a seat sees every card but its own. There is so little to imagine that it is counted."""

import math
from collections.abc import Sequence

from wizard_game.bots.inference.sampler import Promise
from wizard_game.bots.policy.prior import Odds
from wizard_game.bots.wizard.evidence import WizardEvidence
from wizard_game.bots.wizard.prior import WizardPrior, one_card_odds
from wizard_game.bots.wizard.simulator import WizardSimulator
from wizard_game.core.cards import Card, Suit
from wizard_game.core.moves import Move
from wizard_game.core.tricks import Trick, beats
from wizard_game.games.wizard.moves import Bid, NameTrump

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


class ClairvoyantEvidence(WizardEvidence):
    def promise(self, seat: int) -> Promise | None:
        return None

    def card_odds(self, seat: int) -> list[float]:
        """The earlier bidders saw this seat's card, so their bids tell of it."""
        return [_ODD_BID * self._odd_bids_with(code) for code in self.knowledge.unseen]

    def _odd_bids_with(self, own: int) -> int:
        cards, odd = self.cards_by_place(own), 0
        unseen = [self.knowledge.codes.cards[code] for code in self.knowledge.unseen if code != own]
        for seat, bid in enumerate(self.view.bids):
            if bid is not None:
                place = self.knowledge.place_of(seat)
                odd += bid != _best_bid(
                    _wins([*unseen, cards[place]], cards[:place], cards[place + 1 :], self.view.trump)
                )
        return odd

    def cards_by_place(self, own: int) -> list[Card]:
        seats = sorted(range(self.view.players), key=self.knowledge.place_of)
        return [
            self.knowledge.codes.cards[own if seat == self.view.seat else self.knowledge.held[seat][0]]
            for seat in seats
        ]


class ClairvoyantPrior(WizardPrior):
    def __init__(self, simulator: WizardSimulator, evidence: ClairvoyantEvidence) -> None:
        super().__init__(simulator)
        self._evidence = evidence

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is NameTrump:
            return super().rated_calls()
        return {bid: odds.points for bid, odds in self._odds(self.view.trump, [1] * len(self.knowledge.unseen)).items()}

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
        return self._odds(self.view.trump, [math.exp(odds) for odds in self._evidence.card_odds(self.seat)])

    def _odds(self, trump: Suit | None, weights: Sequence[float]) -> dict[Move, Odds]:
        chance = sum(weight * win for weight, win in zip(weights, self._own_wins(trump), strict=True)) / sum(weights)
        return {bid: one_card_odds(bid.tricks, chance) for bid in self.view.legal or () if isinstance(bid, Bid)}

    def _own_wins(self, trump: Suit | None) -> list[bool]:
        place, cards = self.knowledge.place_of(self.seat), self._evidence.cards_by_place(self.knowledge.unseen[0])
        return _wins(
            [self.knowledge.codes.cards[code] for code in self.knowledge.unseen],
            cards[:place],
            cards[place + 1 :],
            trump,
        )
