"""Card counting: what a seat's cards in one suit amount to, against those that it has not seen."""

from functools import cache
from typing import NamedTuple

from wizard_game.bots.codes import RANKS
from wizard_game.bots.lanes import Column, Lanes, Lookup, Mask, lookup, pick, steps

HEIGHTS = 8
"""A card's height runs from 0, below every unseen card of its suit, to 7, above them all."""

_MIDDLE_HEIGHTS = steps(25, 45, 62, 77, 88)
"""By the percentage of unseen cards that are lower. Finer near the top, where a card's height decides more."""


def _height(cell: int) -> int:
    lower, unseen = divmod(cell, RANKS)
    if lower >= unseen:
        return HEIGHTS - 1
    return 1 + _MIDDLE_HEIGHTS[100 * lower // unseen] if lower else 0


_HEIGHT = lookup(_height)
COUNT = lookup(int.bit_count)
_RIVALS = steps(1, 3, 6)
_TOP = lookup(int.bit_length), lookup(lambda bits: bits and 8 + bits.bit_length())
_BOTTOM = (
    lookup(lambda bits: (bits & -bits).bit_length()),
    lookup(lambda bits: bits and 8 + (bits & -bits).bit_length()),
)
_UP_TO = lookup(lambda rank: (1 << rank) - 1 & 255), lookup(lambda rank: (1 << rank) - 1 >> 8 & 255)


class Holding(NamedTuple):
    low: Column
    high: Column
    unseen_low: Column
    unseen_high: Column
    unseen: Column
    held: Mask
    length: Column
    rivals: Column
    """How many cards of the suit are unseen: 0 for none, up to 3 for many."""
    top: Column
    bottom: Column
    top_height: Column
    bottom_height: Column

    def height_of(self, lanes: Lanes, rank: Column) -> Column:
        return _height_among(lanes, rank, self.unseen_low, self.unseen_high, self.unseen)

    def either_side(self, lanes: Lanes, bar: Column) -> tuple[Column, Column]:
        """The highest rank that does not exceed the bar, and the lowest that does; 0 for none."""
        under_low, under_high = lanes.look_up_each(_UP_TO, bar)
        under_low &= self.low
        under_high &= self.high
        return _top(lanes, under_low, under_high), _bottom(lanes, self.low ^ under_low, self.high ^ under_high)

    def mass(self, lanes: Lanes, top_rank: int, is_trump: bool) -> Column:
        """The sum of the cards' weights, which rise with the rank: steeply in a plain suit, gently in trumps."""
        low, high = _masses(top_rank, is_trump)
        return lanes.look_up(low, self.low) + lanes.look_up(high, self.high)


def suit_holding(lanes: Lanes, low: Column, high: Column, live_low: Column, live_high: Column) -> Holding:
    """The live cards are those that have not been shown, the seat's own included."""
    unseen_low, unseen_high = live_low ^ low, live_high ^ high
    unseen = lanes.look_up(COUNT, unseen_low) + lanes.look_up(COUNT, unseen_high)
    low_count, low_top, low_bottom = lanes.look_up_each((COUNT, _TOP[0], _BOTTOM[0]), low)
    high_count, high_top, high_bottom = lanes.look_up_each((COUNT, _TOP[1], _BOTTOM[1]), high)
    has_low, has_high = lanes.nonzero(low), lanes.nonzero(high)
    top, bottom = pick(has_high, high_top, low_top), pick(has_low, low_bottom, high_bottom)
    heights = [_height_among(lanes, rank, unseen_low, unseen_high, unseen) for rank in (top, bottom)]
    shape = (has_low | has_high, low_count + high_count, lanes.look_up(_RIVALS, unseen), top, bottom)
    return Holding(low, high, unseen_low, unseen_high, unseen, *shape, *heights)


def copies_holding(lanes: Lanes, own: Column, live: Column) -> Holding:
    """Jesters or Wizards. Copies are alike, so they have no heights."""
    length, top = lanes.look_up_each((COUNT, _TOP[0]), own)
    unseen = lanes.look_up(COUNT, live ^ own)
    return Holding(own, 0, live ^ own, 0, unseen, lanes.nonzero(own), length, lanes.capped(unseen, 3), top, top, 0, 0)


def _top(lanes: Lanes, low: Column, high: Column) -> Column:
    return pick(lanes.nonzero(high), lanes.look_up(_TOP[1], high), lanes.look_up(_TOP[0], low))


def _bottom(lanes: Lanes, low: Column, high: Column) -> Column:
    return pick(lanes.nonzero(low), lanes.look_up(_BOTTOM[0], low), lanes.look_up(_BOTTOM[1], high))


def _height_among(lanes: Lanes, rank: Column, unseen_low: Column, unseen_high: Column, unseen: Column) -> Column:
    under_low, under_high = lanes.look_up_each(_UP_TO, rank)
    lower = lanes.look_up(COUNT, under_low & unseen_low) + lanes.look_up(COUNT, under_high & unseen_high)
    return lanes.look_up(_HEIGHT, lower * RANKS + unseen)


@cache
def _masses(top_rank: int, is_trump: bool) -> tuple[Lookup, Lookup]:
    shares = [min(1, rank / top_rank) for rank in range(1, RANKS + 1)]
    weights = [2 + 4 * share * share if is_trump else 8 * share * share * share * share for share in shares]
    low, high = (
        bytes(round(sum(weight for bit, weight in enumerate(half) if bits >> bit & 1)) for bits in range(256))
        for half in (weights[:8], weights[8:])
    )
    return low, high
