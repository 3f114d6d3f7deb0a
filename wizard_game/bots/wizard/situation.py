"""A Wizard view in the bots' terms."""

import math
import random
from collections.abc import Iterator
from typing import ClassVar

from wizard_game.bots.dealer import Promise, Worth
from wizard_game.bots.pack import Slot
from wizard_game.bots.scorecard import POINT
from wizard_game.bots.situation import Odds, Situation, Traits
from wizard_game.bots.wizard.table import BID_SCORES, WizardTable
from wizard_game.bots.wizard.tricks_expected import terms_of, tricks_expected
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.view import WizardView, score

_POINTS_A_TRICK = 6
"""What one more trick in prospect adds to the score that a seat can expect."""


def one_card_odds(bid: int, chance_of_trick: float) -> Odds:
    points = chance_of_trick * score(bid, 1) + (1 - chance_of_trick) * score(bid, 0)
    return Odds(points, chance_of_trick if bid else 1 - chance_of_trick)


class WizardSituation(Situation[WizardView, WizardTable]):
    stake = 10
    table_type: ClassVar[type[WizardTable]] = WizardTable

    def opening_table(self) -> WizardTable:
        view, rules = self.view, self.view.rules
        leader = (view.dealer + 1) % view.players
        table = self.table_type(self.pack, view.players, view.hand_size, leader, self.pack.group_of(view.trump))
        table.open_bids, table.secret_bids = rules.bids == "open", rules.bids == "secret"
        table.dealer_is_restricted = rules.restricts_dealer(view.dealer, view.results)
        self.pack.draw(table.live, [view.turned_up] if view.turned_up else [])
        table.take_stock()
        for _ in range(sum(view.has_bid)):
            table.bid(view.bids[table.bidder] or 0)  # each world guesses an unseen bid from the hand that it imagines
        return table

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is NameTrump:
            return {call: self.rate_trump(self._after(call)) for call in self.view.legal or ()}
        if odds := self.exact_odds():
            return {bid: each.points for bid, each in odds.items()}
        bids = self.table.described_bids()
        return {Bid(bid): BID_SCORES.row(features)[column] / POINT for bid, (features, column) in bids.items()}

    def rate_trump(self, table: WizardTable) -> float:
        return _POINTS_A_TRICK * table.expectation(self.seat)

    def exact_odds(self) -> dict[Move, Odds] | None:
        view = self.view
        if view.hand_size > 1 or view.decision is not Bid or any(view.has_bid) or not view.hand:
            return None
        (group, bit), *_ = self.pack.slots_of(self.table.hands[self.seat])
        beaters, live = self.pack.beaters[self.table.trump][group][bit], self.table.live
        unseen = sum(map(int.bit_count, live)) - 1
        beaten = unseen - sum((stronger & left).bit_count() for stronger, left in zip(beaters, live, strict=True))
        chance = math.comb(beaten, view.players - 1) / math.comb(unseen, view.players - 1)
        return {Bid(bid): one_card_odds(bid, chance) for bid in (0, 1)}

    def long_shots(self) -> list[Move]:
        return [call for call in self.view.legal or () if isinstance(call, Bid) and call not in self.ratings]

    def make_call(self, table: WizardTable, call: Move) -> None:
        match call:
            case NameTrump(suit):
                table.trump = self.pack.group_of(suit)
                table.take_stock()
            case Bid(tricks):
                table.bid(tricks)

    def call_traits(self, call: Move) -> Traits:
        return Traits(tricks=call.tricks) if isinstance(call, Bid) else Traits()

    def wants_trick(self, seat: int) -> bool | None:
        return None if self.view.bids[seat] is None else self.table.needs[seat] > 0

    def worth(self, slot: Slot) -> Worth:
        opening = self.opening
        alone = [slot[1] if group == slot[0] else 0 for group in self.pack.groups]
        return Worth(0, tricks_expected(terms_of(alone, opening.live, opening.trump, 1), opening.rates))

    def promise(self, seat: int) -> Promise | None:
        bid = self.view.bids[seat]
        return None if bid is None else Promise([bid], 0.25 + 0.13 * math.sqrt(self.view.hand_size))

    def is_perfect(self, score: int) -> bool:
        return score > 0

    def swing(self, hand_size: int) -> float:
        return 16 + 5 * hand_size / self.view.players

    def worlds(self, rng: random.Random) -> Iterator[WizardTable]:
        has_unseen_bids = self.view.bids.count(None) > self.view.has_bid.count(False)
        for world in super().worlds(rng):
            if has_unseen_bids:
                self._guess_bids(world)
            yield world

    def _guess_bids(self, world: WizardTable) -> None:
        start = self.opening.copy()
        start.hands = [list(map(int.__or__, *parts)) for parts in zip(world.hands, self.played, strict=True)]
        start.bids = []
        for place in range(len(world.bids)):
            if self.view.bids[start.bidder] is None:
                world.bids[place] = start.best_bid()
                world.needs[start.bidder] += world.bids[place]
            start.bid(world.bids[place])

    def _after(self, call: Move) -> WizardTable:
        table = self.table.copy()
        self.make_call(table, call)
        return table
