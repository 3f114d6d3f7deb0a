"""A round with special cards in lanes: the tricks, and the decisions between them in the lanes that have any."""

from collections.abc import Iterator
from itertools import compress
from operator import itemgetter

from wizard_game.bots.lanes import Column, Mask, column_of, pick, steps
from wizard_game.bots.policy.scorecard import Candidate, PackedDecision
from wizard_game.bots.simulation.packed.deck import PackedDeck
from wizard_game.bots.simulation.packed.round import LEFT_STEPS, VOIDS
from wizard_game.bots.simulation.simulator import NOBODY
from wizard_game.bots.wizard.round import BID, NEED, TRICKS
from wizard_game.bots.wizard.special import deck as codes
from wizard_game.bots.wizard.special.exchanges import Errand, Exchanges
from wizard_game.bots.wizard.special.plays import play_decision
from wizard_game.bots.wizard.special.scorecards import BID_SCORES, EXCHANGE_SCORES, NEW_BID_SCORES
from wizard_game.bots.wizard.special.tricks import (
    EFFECTS,
    FACE,
    FIRST_FREE_MARK,
    FIRST_FREE_TALLY,
    KNOWN,
    PLAYED,
    POWER,
    PackedSpecialTricks,
)
from wizard_game.core.cards import Suit

CHOSEN = FIRST_FREE_TALLY
DUE, WITCHS_PLACE = FIRST_FREE_MARK, FIRST_FREE_MARK + 1
"""The special cards of the last trick that still act."""

_CAUSES = {Errand.PASS: codes.JUGGLER, Errand.NEW_BID: codes.CLOUD, Errand.GIVE: codes.WITCH, Errand.TAKE: codes.WITCH}
_STRENGTHS = steps(*range(2, 34, 2), *range(36, 96, 4))
_OVERSHOT = 2
"""Added to the tricks that a seat still owes, to keep them above zero."""


class PackedSpecialRound(PackedSpecialTricks):
    bid_scores = BID_SCORES

    def __init__(self, deck: PackedDeck, players: int, size: int, leader: int, trump: Suit | None) -> None:
        super().__init__(deck, players, size, leader, trump)
        self.errands: tuple[tuple[Errand, int], ...] = ()
        """What is to be decided before the next trick, and by which place."""
        self.marks += [0, 0]
        for tallies in self.tallies:
            tallies.append(0)

    @property
    def mover(self) -> int:
        return self.errands[0][1] if self.errands else super().mover

    @property
    def has_call_pending(self) -> bool:
        return bool(self.errands) or super().has_call_pending

    def decision(self) -> PackedDecision:
        if not self.errands:
            return super().decision() if self.has_call_pending else play_decision(self)
        errand, place = self.errands[0]
        if errand is Errand.NEW_BID:
            return PackedDecision(NEW_BID_SCORES, list(self._new_bids()), self.run_errand)
        exchanges = Exchanges(self, errand, place, self._due(errand))
        candidates = exchanges.from_trick() if errand is Errand.TAKE else exchanges.from_hand()
        return PackedDecision(EXCHANGE_SCORES, list(candidates), self.run_errand)

    def decide(self) -> None:
        """Only a few lanes have each errand, so those are taken out to decide it."""
        if not self.errands:
            super().decide()
            return
        cause, count = _CAUSES[self.errands[0][0]], self.lanes.count
        chosen = list(compress(range(count), self.lanes.values(self._due(self.errands[0][0]))))
        gather = itemgetter(*chosen, 0)  # with a single index it would return no tuple
        few = self.rearranged(lambda values: bytes(gather(values))[:-1])
        while self.errands and _CAUSES[self.errands[0][0]] == cause:
            answer, spread = few.decision().best_answer(few.lanes), bytearray(count)
            for lane, value in zip(chosen, few.lanes.values(answer), strict=True):
                spread[lane] = value
            few.run_errand(answer)
            self.run_errand(column_of(spread))

    def further_bid_terms(self, quarter: Column) -> list[tuple[Column, ...]]:
        bomb, fairy, witch, *others = (
            self.holds(self.hands[self.bidders], code) & self.lanes.ones
            for code in (codes.BOMB, codes.FAIRY, codes.WITCH, codes.SHAPESHIFTER, codes.CLOUD, codes.DRAGON)
        )
        return [(self.lanes.capped(bomb + fairy + witch, 2), *others, quarter)]

    def settle_trick(self, led: Column, best: Column) -> None:
        lanes, winner, bombed = self.lanes, self.tallies[0], self.trick_holds(codes.BOMB)
        winner[TRICKS] += (bombed ^ lanes.all) & lanes.ones
        winner[NEED] = lanes.minus(winner[BID], winner[TRICKS])
        if self.history:
            self.history[-1] = pick(bombed, lanes.every(NOBODY), self.history[-1][0]), winner[PLAYED], led
        self.marks[DUE] = self.marks[EFFECTS] & (bombed & lanes.every(codes.bit_of(codes.CLOUD)) ^ lanes.all)
        self.marks[EFFECTS] = self.marks[POWER] = 0
        self.list_errands()

    def list_errands(self, first_to_pass: int = 0, start: Errand = Errand.PASS) -> None:
        """The cards are passed unseen, so it does not matter who chooses first."""
        passes = [(Errand.PASS, (first_to_pass + step) % self.players) for step in range(self.players)]
        errands = [*passes, (Errand.NEW_BID, 0), (Errand.GIVE, 0), (Errand.TAKE, 0)]
        errands = errands[[errand for errand, _ in errands].index(start) :]
        self._go_on([each for each in errands if self._due(each[0]) and (self.left or each[0] is Errand.NEW_BID)])

    def run_errand(self, answer: Column) -> None:
        """The answer is a card's code, or one more than the new bid. It is 0 where there is nothing to decide."""
        (errand, place), *rest = self.errands
        lanes, tallies, where = self.lanes, self.tallies[place], self._due(errand)
        if errand is Errand.NEW_BID:
            tallies[BID] = pick(where, answer - (where & lanes.ones), tallies[BID])
            tallies[NEED] = lanes.minus(tallies[BID], tallies[TRICKS])
        elif errand is Errand.PASS:
            tallies[CHOSEN] = answer
            if not (rest and rest[0][0] is Errand.PASS):
                self._pass_cards(where)
        else:
            self.toggle(answer, self.hands[place], self.live)
        if errand is Errand.TAKE:
            tallies[VOIDS] &= where ^ lanes.all
            tallies[KNOWN] |= lanes.look_up(self.deck.bits[codes.SPECIAL_BYTE], answer)
            self._trade_places()
        self._go_on(rest)

    def _go_on(self, errands: list[tuple[Errand, int]]) -> None:
        self.errands = tuple(errands)
        self.forget()
        if errands and errands[0][0] is Errand.GIVE:
            is_witch = (self.lanes.equal(tallies[FACE], codes.WITCH) for tallies in self.tallies)
            self.marks[WITCHS_PLACE] = sum(where & self.lanes.every(place) for place, where in enumerate(is_witch))
            self._trade_places()

    def _due(self, errand: Errand) -> Mask:
        return self.has(self.marks[DUE], codes.bit_of(_CAUSES[errand]))

    def _trade_places(self) -> None:
        """The Witch's player decides in the first place, since the same place must move in every lane."""
        for place in range(1, self.players):
            if where := self.lanes.equal(self.marks[WITCHS_PLACE], place):
                for rows in (self.hands, self.tallies):
                    for index, (first, other) in enumerate(zip(rows[0], rows[place], strict=True)):
                        difference = (first ^ other) & where
                        rows[0][index], rows[place][index] = first ^ difference, other ^ difference

    def _pass_cards(self, where: Mask) -> None:
        for place, tallies in enumerate(self.tallies):
            self.toggle(tallies[CHOSEN], self.hands[place], self.hands[(place + 1) % self.players])
            tallies[VOIDS] &= where ^ self.lanes.all
            tallies[KNOWN] &= where ^ self.lanes.all

    def _new_bids(self) -> Iterator[Candidate]:
        lanes, (bid, tricks), where = self.lanes, self.tallies[0][BID : TRICKS + 1], self._due(Errand.NEW_BID)
        owed = lanes.capped(lanes.minus(bid + lanes.every(_OVERSHOT), tricks), 7)
        cells = NEW_BID_SCORES.cells((owed, lanes.look_up(_STRENGTHS, self.total(self.reading(0)[1]))))
        left = self.left and LEFT_STEPS[self.left] + 1
        yield Candidate(bid, lanes.nonzero(bid) & where, (left, 0), cells)
        yield Candidate(bid + lanes.every(2), lanes.greater(lanes.every(self.size), bid) & where, (left, 1), cells)
