"""The one-card round in which a seat sees every card but its own."""

import math

from wizard_game.bots.dealer import Promise
from wizard_game.bots.pack import Slot
from wizard_game.bots.situation import Odds
from wizard_game.bots.wizard.situation import WizardSituation, one_card_odds
from wizard_game.bots.wizard.table import WizardTable
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.view import WizardView

_ODD_BID = math.log(0.15)
"""The evidence against a card with which another seat's bid would have been the wrong one."""


class ClairvoyantTable(WizardTable):
    def chance_of_trick(self, seat: int) -> float:
        """As the seat sees it, so its own card counts as unseen."""
        pack, beaters = self.pack, self.pack.beaters[self.trump]
        order = [(self.first_bidder + place) % self.players for place in range(self.players)]
        cards = [self._card_of(other) for other in order if other != seat]
        before, after = cards[: order.index(seat)], cards[order.index(seat) :]
        takers = pack.full
        for group, bit in before:
            if bit & takers[group]:
                takers = tuple(beaters[group][bit])
        possible = [slot for slot in pack.slots_of(self.live) if slot not in cards]
        wins = sum(
            not any(later & beaters[group][bit][kind] for kind, later in after)
            for group, bit in possible
            if bit & takers[group]
        )
        return wins / len(possible)

    def bid_points(self, seat: int) -> dict[int, float]:
        chance = self.chance_of_trick(seat)
        return {bid: one_card_odds(bid, chance).points for bid in (0, 1) if bid != self.barred_bid}

    def best_bid(self) -> int:
        points = self.bid_points(self.bidder)
        return max(points, key=points.__getitem__)

    def _card_of(self, seat: int) -> Slot:
        return next((group, bit) for group, bit in enumerate(self.hands[seat]) if bit)


class ClairvoyantSituation(WizardSituation):
    table_type = ClairvoyantTable

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is not Bid:
            return super().rated_calls()
        assert isinstance(self.table, ClairvoyantTable)
        return {Bid(bid): points for bid, points in self.table.bid_points(self.seat).items()}

    def rate_trump(self, table: WizardTable) -> float:
        assert isinstance(table, ClairvoyantTable)
        return max(table.bid_points(self.seat).values())

    def exact_odds(self) -> dict[Move, Odds] | None:
        return None

    def promise(self, seat: int) -> Promise | None:
        return None

    def evidence(self, seat: int, unseen: list[Slot]) -> list[float]:
        """The earlier bidders saw this seat's card, so their bids tell of it."""
        return [_ODD_BID * self._odd_bids_with(slot) for slot in unseen]

    def _odd_bids_with(self, slot: Slot) -> int:
        table, odd = self.table.copy(), 0
        table.hands[self.seat][slot[0]] = slot[1]
        table.bids = []
        for bid in self.table.bids:
            odd += table.open_bids and bid != table.best_bid()
            table.bid(bid)
        return odd


def wizard_situation(view: WizardView) -> WizardSituation:
    return ClairvoyantSituation(view) if view.hands[view.seat] is None else WizardSituation(view)
