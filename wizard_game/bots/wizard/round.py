"""A round of Wizard in lanes, and how its bids and cards look to the scorecards."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar

from wizard_game.bots.lanes import Column, Mask, lookup, pick, select, steps
from wizard_game.bots.policy.scorecard import Candidate, PackedDecision, Scorecard
from wizard_game.bots.simulation.packed.card_features import FIRST_GAME_THREAT, card_decision, suits_led, threats
from wizard_game.bots.simulation.packed.deck import PackedDeck
from wizard_game.bots.simulation.packed.round import FIRST_GAME_TALLY, LEFT_STEPS, TRICK, PackedRound
from wizard_game.bots.wizard.scorecards import BID_SCORES, CARD_SCORES, STRENGTH_SCORES
from wizard_game.core.cards import Suit
from wizard_game.games.wizard.view import score

BID, TRICKS, NEED = range(FIRST_GAME_TALLY, FIRST_GAME_TALLY + 3)


_LEVEL = 32
"""Added to a difference, to keep it above zero."""
_PRESSURE = steps(0, *(_LEVEL + TRICK * tricks for tricks in (-0.9, -0.35, 0.05, 0.45, 1)))
_NEEDS_ALL = 7
EAGER_AND_LEANING = steps(4), steps(1, 4, _NEEDS_ALL)
_MOODS = steps(_LEVEL - 1, _LEVEL, _LEVEL + 1)
_EVEN_MOOD = _MOODS[_LEVEL]
LENGTHS = steps(2, 3, 4)
_NOBODY_KEEN = FIRST_GAME_THREAT
_WHOLE = lookup(lambda strength: strength // TRICK)

_score = cache(score)


@cache
def _excess(fair_share: float) -> bytes:
    bounds = (-2.5, -1.6, -1, -0.55, -0.15, 0.25, 0.7, 1.3, 2.2)
    return steps(*(fair_share + bound for bound in bounds))


class PackedWizardRound(PackedRound):
    strength_scores = STRENGTH_SCORES
    bid_scores: ClassVar[Scorecard] = BID_SCORES
    card_scores: ClassVar[Scorecard] = CARD_SCORES

    def __init__(self, deck: PackedDeck, players: int, size: int, leader: int, trump: Suit | None) -> None:
        super().__init__(deck, players, size, leader, trump)
        self.bidders = 0
        """How many places have bid."""
        self.bids_are_open = True
        self.bids_are_secret = False
        self.dealer_is_restricted = False
        for tallies in self.tallies:
            tallies += [0, 0, 0]

    @property
    def mover(self) -> int:
        return self.bidders if self.has_call_pending else self.turn

    @property
    def has_call_pending(self) -> bool:
        return self.bidders < self.players

    @property
    def mover_needs_tricks(self) -> Mask:
        return self.lanes.nonzero(self.tallies[self.mover][NEED])

    def decision(self) -> PackedDecision:
        if self.has_call_pending:
            return PackedDecision(self.bid_scores, self._bid_candidates(), self.bid)
        return card_decision(self, self.card_scores, suits_led(self), self.card_terms())

    def bid(self, tricks: Column) -> None:
        self.tallies[self.bidders][BID] = self.tallies[self.bidders][NEED] = tricks
        self.bidders += 1

    def settle_trick(self, led: Column, best: Column) -> None:
        winner = self.tallies[0]
        winner[TRICKS] += self.lanes.ones
        winner[NEED] = self.lanes.minus(winner[NEED], self.lanes.ones)

    def scores(self) -> list[Sequence[int]]:
        bids, tricks = (map(self.lanes.values, self.by_seat(tally)) for tally in (BID, TRICKS))
        return [list(map(_score, *seat)) for seat in zip(bids, tricks, strict=True)]

    def leftovers(self, seat: int) -> list[Column]:
        bid, tricks = (self.by_seat(tally)[seat] for tally in (BID, TRICKS))
        return [self.lanes.minus(bid, tricks), self.lanes.minus(tricks, bid)]

    def urge_of(self, place: int) -> Column:
        """How hard the place must try for the tricks that it needs: 0 if it needs none."""
        lanes, need, strengths = self.lanes, self.tallies[place][NEED], self.reading(place)[1]
        shortfall = lanes.minus(lanes.capped(need, 13) * TRICK + lanes.every(_LEVEL), self.total(strengths))
        needs_all = lanes.greater(need, lanes.every(self.left - 1))
        return pick(needs_all, lanes.every(_NEEDS_ALL), lanes.look_up(_PRESSURE, shortfall) & lanes.nonzero(need))

    def further_bid_terms(self, quarter: Column) -> list[tuple[Column, ...]]:
        return []

    def _bid_candidates(self) -> list[Candidate]:
        """From one below the whole number of tricks expected to two above it."""
        lanes, place, size = self.lanes, self.bidders, self.left
        (*_, jesters, wizards), strengths = self.reading(place)
        expected = lanes.capped(self.total(strengths), min(255, size * TRICK))
        whole, fraction = lanes.look_up(_WHOLE, expected), expected & lanes.every(TRICK - 1)
        level, quarter = lanes.capped(whole, 5), fraction >> 2 & lanes.every(3)
        seen = place if self.bids_are_open else 0
        claimed = sum(tallies[BID] for tallies in self.tallies[:seen])
        excess = lanes.look_up(_excess(seen * size / self.players), claimed)
        cells = self.bid_scores.cells(
            (self.trumps_in([lanes.ones] * len(self.deck.suits)), level, fraction),
            (lanes.every(place), excess, quarter),
            (level, lanes.capped(wizards.length, 2), lanes.capped(jesters.length, 2), quarter),
            *self.further_bid_terms(quarter),
        )
        candidates = []
        for offset in range(BID_SCORES.context["offset"]):
            bid = lanes.minus(whole + lanes.every(offset), lanes.ones)
            legal = lanes.greater(lanes.every(size + 1), bid) & (lanes.all if offset else lanes.nonzero(whole))
            if self.dealer_is_restricted and place == self.players - 1:
                legal &= lanes.equal(claimed + bid, size) ^ lanes.all
            candidates.append(Candidate(bid, legal, (self.players - 3, LEFT_STEPS[size], offset), cells))
        return candidates

    def card_terms(self) -> list[tuple[Column, ...]]:
        """By group."""
        lanes, need = self.lanes, self.tallies[self.turn][NEED]
        holdings, urge = self.reading(self.turn)[0], self.urge_of(self.turn)
        eager, leaning = lanes.look_up_each(EAGER_AND_LEANING, urge)
        mood, nobody_keen = self._mood()
        by_urge = CARD_SCORES.cell(0, urge)
        by_mood = CARD_SCORES.cell(3, urge, mood, lanes.greater(need, lanes.ones) & lanes.ones)
        *_, jesters, wizards = holdings
        trumps = lanes.capped(self.trumps_in([held.length for held in holdings]), 3)
        by_reserves = CARD_SCORES.cell(4, leaning, trumps, wizards.held & lanes.ones, jesters.held & lanes.ones)
        unopposed = lanes.every(_NOBODY_KEEN)
        return [
            (
                by_urge,
                CARD_SCORES.cell(1, eager, pick(nobody_keen, unopposed, threat)),
                CARD_SCORES.cell(2, leaning, lanes.look_up(LENGTHS, held.length), held.rivals),
                by_mood,
                by_reserves,
            )
            for held, threat in zip(holdings, threats(self, holdings), strict=True)
        ]

    def _mood(self) -> tuple[Column, Column]:
        """How the tricks still wanted compare with those left, and where the seats that matter want none."""
        lanes = self.lanes
        if self.bids_are_secret:
            return lanes.every(_EVEN_MOOD), 0
        needs = [tallies[NEED] for tallies in self.tallies]
        mood = lanes.look_up(_MOODS, sum(needs) + lanes.every(_LEVEL - self.left))
        rivals = needs[self.turn + 1 :] or [select(needs, self.winning_places())]
        return mood, lanes.zero(sum(rivals))
