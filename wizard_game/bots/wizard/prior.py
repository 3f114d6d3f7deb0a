"""Wizard's moves by rule of thumb."""

import math

from wizard_game.bots.policy.prior import Odds, Prior, Traits
from wizard_game.bots.simulation.packed.card_features import card_ratings
from wizard_game.bots.simulation.packed.round import TRICK
from wizard_game.bots.wizard.simulator import WizardSimulator
from wizard_game.core.moves import Move
from wizard_game.core.tricks import beats
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.view import WizardView, score

_POINTS_A_TRICK = 6
"""What one more trick in prospect adds to the score that a seat can expect."""


def one_card_odds(bid: int, chance_of_trick: float) -> Odds:
    points = chance_of_trick * score(bid, 1) + (1 - chance_of_trick) * score(bid, 0)
    return Odds(points, chance_of_trick if bid else 1 - chance_of_trick)


class WizardPrior(Prior[WizardView]):
    def __init__(self, simulator: WizardSimulator) -> None:
        super().__init__(simulator.knowledge)
        self._simulator = simulator

    def rated_cards(self) -> dict[Move, float]:
        return card_ratings(self._simulator.present, self.view.legal or (), self._simulator.tuning.stake)

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is NameTrump:
            return {call: self.rate_trump(call) for call in self.view.legal or () if isinstance(call, NameTrump)}
        if odds := self.exact_odds():
            return {bid: each.points for bid, each in odds.items()}
        return {Bid(bid): points for bid, points in self._simulator.present.ratings().items()}

    def rate_trump(self, call: NameTrump) -> float:
        packed = self._simulator.present.repeated(1)
        self._simulator.make_calls(packed, [call])
        return _POINTS_A_TRICK * sum(packed.reading(self.knowledge.place_of(self.seat))[1]) / TRICK

    def exact_odds(self) -> dict[Move, Odds] | None:
        view = self.view
        if view.hand_size > 1 or view.decision is not Bid or any(view.has_bid):
            return None
        beaten = sum(
            not beats(self.knowledge.codes.cards[code], view.hand[0], view.trump) for code in self.knowledge.unseen
        )
        chance = math.comb(beaten, view.players - 1) / math.comb(len(self.knowledge.unseen), view.players - 1)
        return {Bid(bid): one_card_odds(bid, chance) for bid in (0, 1)}

    def long_shots(self) -> list[Move]:
        return [call for call in self.view.legal or () if isinstance(call, Bid) and call not in self.ratings]

    def neighbours(self, move: Move) -> list[Move]:
        if not isinstance(move, Bid):
            return []
        bids = [call for call in self.view.legal or () if isinstance(call, Bid)]
        place = bids.index(move)
        return [*bids[:place][-1:], *bids[place + 1 :][:1]]

    def call_traits(self, call: Move) -> Traits:
        return Traits(tricks=call.tricks) if isinstance(call, Bid) else Traits()

    @property
    def needs_tricks(self) -> bool:
        return bool(self.wants_trick(self.seat))

    def wants_trick(self, seat: int) -> bool | None:
        bid = self.view.bids[seat]
        return None if bid is None else bid > self.view.tricks_won[seat]
