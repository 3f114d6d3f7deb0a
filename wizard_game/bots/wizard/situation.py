"""A Wizard view in the bots' terms."""

import math
from collections.abc import Sequence

from wizard_game.bots.dealer import Promise, Worth
from wizard_game.bots.flaws import Flaws
from wizard_game.bots.pack import pack_of
from wizard_game.bots.situation import Odds, Scores, Situation, Traits, World, blocks
from wizard_game.bots.table import IS_CASUAL, SEAT, TRICK, WHIM
from wizard_game.bots.wizard.table import BID, NEED, TRICKS, WORTH_SCORES, WizardTable
from wizard_game.bots.worths import worth_of
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import beats
from wizard_game.core.variant import Variant
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.variant import WizardVariant
from wizard_game.games.wizard.view import WizardResult, WizardView, score

_POINTS_A_TRICK = 6
"""What one more trick in prospect adds to the score that a seat can expect."""


def one_card_odds(bid: int, chance_of_trick: float) -> Odds:
    points = chance_of_trick * score(bid, 1) + (1 - chance_of_trick) * score(bid, 0)
    return Odds(points, chance_of_trick if bid else 1 - chance_of_trick)


class WizardSituation(Situation[WizardView, WizardTable]):
    stake = 10
    flaw_units = Flaws(calls=9, suits=8.5, impulse=10)

    def bare_table(self) -> WizardTable:
        return self._table_led_by(self.view.trick.leader, self.view.tricks_won)

    def opening_table(self) -> WizardTable:
        return self._table_led_by(self.view.dealer + 1, [0] * self.view.players)

    @classmethod
    def opening_of(cls, rules: Variant, result: RoundResult) -> WizardTable:
        assert isinstance(rules, WizardVariant) and isinstance(result, WizardResult)
        tricks = result.tricks
        table = WizardTable(pack_of(rules.deck), rules.players, len(tricks), tricks[0].leader, result.trump)
        table.bids_are_secret = rules.bids == "secret"
        for seat in tricks[0].seats:
            table.bid(result.bids[seat])
        return table

    @property
    def calls_are_known(self) -> bool:
        return self.view.bids.count(None) == self.view.has_bid.count(False)

    def turned_up(self) -> Sequence[Card]:
        return [self.view.turned_up] if self.view.turned_up else []

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is NameTrump:
            return {call: self.rate_trump(call) for call in self.view.legal or () if isinstance(call, NameTrump)}
        if odds := self.exact_odds():
            return {bid: each.points for bid, each in odds.items()}
        return {Bid(bid): points for bid, points in self.table.ratings().items()}

    def rate_trump(self, call: NameTrump) -> float:
        table = self.table.repeated(1)
        self.make_calls(table, [call])
        return _POINTS_A_TRICK * sum(table.reading(self.place_of(self.seat))[1]) / TRICK

    def exact_odds(self) -> dict[Move, Odds] | None:
        view = self.view
        if view.hand_size > 1 or view.decision is not Bid or any(view.has_bid):
            return None
        beaten = sum(not beats(self.pack.cards[code], view.hand[0], view.trump) for code in self.unseen)
        chance = math.comb(beaten, view.players - 1) / math.comb(len(self.unseen), view.players - 1)
        return {Bid(bid): one_card_odds(bid, chance) for bid in (0, 1)}

    def long_shots(self) -> list[Move]:
        return [call for call in self.view.legal or () if isinstance(call, Bid) and call not in self.ratings]

    def neighbours(self, move: Move) -> list[Move]:
        if not isinstance(move, Bid):
            return []
        bids = [call for call in self.view.legal or () if isinstance(call, Bid)]
        place = bids.index(move)
        return [*bids[:place][-1:], *bids[place + 1 :][:1]]

    def make_calls(self, table: WizardTable, calls: Sequence[Move]) -> None:
        if isinstance(calls[0], NameTrump):
            table.trump = calls[0].suit
        else:
            table.bid(blocks([call.tricks for call in calls if isinstance(call, Bid)], table))

    def play_out(self, moves: Sequence[Move], worlds: Sequence[World]) -> list[Scores]:
        play_out = super().play_out
        if self.view.decision is NameTrump:  # all the lanes of a table have the same trump
            return [scores for move in moves for scores in play_out([move], worlds)]
        return play_out(moves, worlds)

    def call_traits(self, call: Move) -> Traits:
        return Traits(tricks=call.tricks) if isinstance(call, Bid) else Traits()

    @property
    def needs_tricks(self) -> bool:
        return bool(self.wants_trick(self.seat))

    def wants_trick(self, seat: int) -> bool | None:
        bid = self.view.bids[seat]
        return None if bid is None else bid > self.view.tricks_won[seat]

    def worth(self, code: int) -> Worth:
        return Worth(0, worth_of(WORTH_SCORES, self.opening, code))

    def promise(self, seat: int) -> Promise | None:
        bid = self.view.bids[seat]
        return None if bid is None else Promise([bid], 0.22 + 0.13 * math.sqrt(self.view.hand_size))

    def is_perfect(self, score: int) -> bool:
        return score > 0

    def swing(self, hand_size: int) -> float:
        return 16 + 5 * hand_size / self.view.players

    def table_with(self, worlds: Sequence[World]) -> WizardTable:
        table = super().table_with(worlds)
        if not self.calls_are_known:
            self._guess_unseen_bids(table)
        return table

    def _guess_unseen_bids(self, table: WizardTable) -> None:
        """In each lane, a seat is taken to have bid what the rule of thumb would with the hand that it has there."""
        start, lanes = self.opening.repeated(table.lanes.count), table.lanes
        start.bidders, start.misjudged = 0, table.misjudged
        for place in range(table.bidders):
            seat = self.opening.tallies[place][SEAT]
            tallies, hand = table.tallies[self.place_of(seat)], table.hands[self.place_of(seat)]
            if self.view.bids[seat] is None:
                played = self.pack.hand_of(self.played[seat])
                start.hands[place] = [held | lanes.every(gone) for held, gone in zip(hand, played, strict=True)]
                start.tallies[place][IS_CASUAL], start.tallies[place][WHIM] = tallies[IS_CASUAL], tallies[WHIM]
                tallies[BID] = start.answer_to(start.decision())
                tallies[NEED] = lanes.minus(tallies[BID], tallies[TRICKS])
            start.bid(tallies[BID])

    def _table_led_by(self, leader: int, tricks_won: Sequence[int]) -> WizardTable:
        view, rules = self.view, self.view.rules
        table = WizardTable(self.pack, view.players, view.hand_size, leader, view.trump)
        table.bids_are_open, table.bids_are_secret = rules.bids == "open", rules.bids == "secret"
        table.dealer_is_restricted = rules.restricts_dealer(view.dealer, view.results)
        table.bidders = sum(view.has_bid)
        for tallies in table.tallies:
            bid, tricks = view.bids[tallies[SEAT]] or 0, tricks_won[tallies[SEAT]]
            tallies[BID], tallies[TRICKS], tallies[NEED] = bid, tricks, max(0, bid - tricks)
        return table
