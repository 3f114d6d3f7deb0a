"""Card counting: what a seat's cards in one suit amount to, against those that it has not seen."""

from functools import lru_cache
from typing import NamedTuple

HEIGHTS = 15
"""A card's height runs from 0, below every unseen card of its suit, to 14, above them all."""

SURE = 100
"""The strength of a card that no unseen card of its suit can beat."""

_TOP = HEIGHTS - 1
_TOPS = tuple(SURE * height**5 // _TOP**5 for height in range(HEIGHTS))
_BODY = tuple(SURE * height**2 // _TOP**2 for height in range(HEIGHTS))
_RIVALS = (0, 1, 1, 1, 2, 2, 2, *[3] * HEIGHTS)
_STRANDED_SHARE = 3


class Holding(NamedTuple):
    cards: tuple[tuple[int, int], ...]
    """Each card's bit and height, from low to high."""
    length: int
    rivals: int
    """How many cards of the suit are unseen: 0 for none, up to 3 for many."""
    tops: int
    """Strength as a plain suit, where only the highest cards count."""
    body: int
    """Strength as trump, where the middle cards count too."""


@lru_cache(maxsize=1 << 15)
def holding(own: int, live: int) -> Holding:
    """`live` is the mask of the suit's cards that have not been shown, the seat's own included."""
    unseen = live & ~own
    rivals = unseen.bit_count()
    cards = []
    tops = body = 0
    while own:
        bit = own & -own
        own ^= bit
        height = _TOP * (unseen & (bit - 1)).bit_count() // rivals if rivals else _TOP
        cards.append(_shared(bit, height))
        tops += _TOPS[height]
        body += _BODY[height]
    if not rivals:
        tops //= _STRANDED_SHARE  # nobody else can lead the suit, so these cards may never get their turn
    return Holding(tuple(cards), len(cards), _RIVALS[rivals], tops, body)


@lru_cache(maxsize=1 << 8)
def _shared(bit: int, height: int) -> tuple[int, int]:
    """One pair object for all holdings, which halves the memory of their cache."""
    return bit, height
