"""The cards that the rule of thumb would pass on, give to a trick, or take from one."""

from collections.abc import Iterator
from enum import IntEnum

from wizard_game.bots.codes import RANKS, SPECIAL_CODES, SPECIALS, group_of
from wizard_game.bots.lanes import Column, Mask, lookup, select
from wizard_game.bots.policy.scorecard import Candidate
from wizard_game.bots.simulation.packed.card_features import STAGES
from wizard_game.bots.simulation.packed.holdings import Holding
from wizard_game.bots.wizard.round import EAGER_AND_LEANING, LENGTHS, NEED
from wizard_game.bots.wizard.special.deck import GROUP, HAS_SUIT, NO_TRUMP
from wizard_game.bots.wizard.special.scorecards import EXCHANGE_SCORES
from wizard_game.bots.wizard.special.tricks import FACE, PackedSpecialTricks


class Errand(IntEnum):
    """The decisions between two tricks."""

    PASS = 0
    GIVE = 1
    TAKE = 2
    NEW_BID = 3


_SUITLESS = 2
_UNKNOWN_NEED = 3


def _kind(code: int) -> int:
    """0 for a plain suit, which leaves 1 for trump."""
    group = group_of(code)
    return 0 if group < NO_TRUMP else min(15, _SUITLESS + group - NO_TRUMP + (code % RANKS if group == SPECIALS else 0))


_KIND = lookup(_kind)


class Exchanges:
    def __init__(self, packed: PackedSpecialTricks, errand: Errand, place: int, where: Mask) -> None:
        self._packed, self._place, self._where = packed, place, where
        lanes, self._holdings = packed.lanes, packed.reading(place)[0]
        self._context = min(packed.players - 3, 2), STAGES[packed.left], int(errand)
        self._urge = packed.urge_of(place)
        self._leaning = lanes.look_up(EAGER_AND_LEANING[1], self._urge)
        self._needs_more = lanes.greater(packed.tallies[place][NEED], lanes.ones) & lanes.ones
        self._neighbour = lanes.every(_UNKNOWN_NEED)
        if errand is Errand.PASS and not packed.bids_are_secret:
            self._neighbour = lanes.capped(packed.tallies[(place + 1) % packed.players][NEED], 2)

    def from_hand(self) -> Iterator[Candidate]:
        packed, lanes = self._packed, self._packed.lanes
        for group, held in enumerate(self._holdings):
            code = lanes.every(group * RANKS)
            if group >= NO_TRUMP:
                yield self._suitless(code | held.top, held.held)
                continue
            is_trump, has_two = packed.is_trump[group], lanes.nonzero(held.top ^ held.bottom)
            yield self._described(code | held.bottom, held.held, is_trump, held, held.bottom_height)
            yield self._described(code | held.top, held.held & has_two, is_trump, held, held.top_height)
        for code in SPECIAL_CODES.values():
            if holds := packed.holds(packed.hands[self._place], code) & self._where:
                yield self._suitless(lanes.every(code), holds)

    def from_trick(self) -> Iterator[Candidate]:
        """The Witch's player is in the first place."""
        packed, lanes = self._packed, self._packed.lanes
        for tallies in packed.tallies[1:]:
            code = packed.held_as(tallies[FACE])
            suits = lanes.look_up_each(packed.deck.is_led, lanes.look_up(GROUP, code))
            held = Holding(*(select(each, suits) for each in zip(*self._holdings, strict=True)))
            height = held.height_of(lanes, code & lanes.every(RANKS - 1)) & sum(suits)
            yield self._described(code, lanes.all, packed.trumps_in(suits), held, height)

    def _suitless(self, code: Column, legal: Mask) -> Candidate:
        return self._described(code, legal, 0, Holding(*[0] * len(Holding._fields)), 0)

    def _described(self, code: Column, legal: Mask, is_trump: Mask, held: Holding, height: Column) -> Candidate:
        lanes = self._packed.lanes
        kind, has_suit = lanes.look_up_each((_KIND, HAS_SUIT), code)
        kind |= is_trump & lanes.ones
        role = is_trump & lanes.ones | (has_suit ^ lanes.all) & lanes.every(_SUITLESS) & (is_trump ^ lanes.all)
        cells = EXCHANGE_SCORES.cells(
            (kind, self._urge, self._needs_more),
            (role, self._urge, height),
            (role, self._leaning, lanes.look_up(LENGTHS, held.length), held.rivals),
            (kind, self._neighbour, height >> 1 & lanes.every(3)),
        )
        return Candidate(code, legal & self._where, self._context, cells)
