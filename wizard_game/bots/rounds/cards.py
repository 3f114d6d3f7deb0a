"""Cards as small numbers, called codes, and tables that are indexed by them."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from wizard_game.core.cards import HIGHEST_RANK, JESTER, WIZARD, Card, Suit, number_cards
from wizard_game.games.wizard.special.cloud import CLOUD
from wizard_game.games.wizard.special.juggler import JUGGLER
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS

Array = NDArray[Any]

SUITS = (*Suit, None)
NO_SUIT = SUITS.index(None)
_SPECIALS = tuple(SPECIAL_CARDS.values())
_FACES = (*JUGGLER.faces.values(), *CLOUD.faces.values())
CARDS = (Card(None, -9), *number_cards(Suit, HIGHEST_RANK), JESTER, WIZARD, *_SPECIALS, *_FACES)
CODES = {card: code for code, card in enumerate(CARDS)}
NO_CARD = 0
"""An empty place, or a card that is not known. Any card beats it."""


def by_code(fact: Callable[[Card], float], dtype: DTypeLike = np.int8) -> Array:
    return np.array([fact(card) for card in CARDS]).astype(dtype)


def codes_of(cards: Iterable[Card]) -> Array:
    return np.array([CODES[card] for card in cards], np.int8)


SUIT = by_code(lambda card: SUITS.index(card.suit))
IS_LOW = by_code(lambda card: card.is_low, bool)

# A set of cards is one number for each pile. The first piles are the suits and the special cards, with a bit for each
# card. The last two are the Jesters and the Wizards, which are counted.
JESTERS, WIZARDS, PILES = NO_SUIT + 1, NO_SUIT + 2, NO_SUIT + 3


def _bit(card: Card) -> int:
    if card in _SPECIALS:
        return 1 << _SPECIALS.index(card)
    return int(card in (JESTER, WIZARD)) if card.suit is None else 1 << int(card.rank)


PILE = by_code(lambda card: {JESTER: JESTERS, WIZARD: WIZARDS}.get(card, SUITS.index(card.suit)))
BIT = by_code(_bit, np.uint16)
ABOVE = by_code(lambda card: sum(1 << rank for rank in range(16) if card.suit and rank > card.rank), np.uint16)
BELOW = by_code(lambda card: sum(1 << rank for rank in range(16) if card.suit and rank < card.rank), np.uint16)
_EACH_PILE = np.arange(PILES, dtype=np.int8)[:, None, None]


def set_of(cards: Array) -> Array:
    """Packs cards, given as [card, round], into a set of bits, as [pile, round]."""
    piles: Array = ((PILE.take(cards) == _EACH_PILE) * BIT.take(cards)).sum(axis=1, dtype=np.uint16)
    return piles


@cache
def deck_set(deck: tuple[Card, ...]) -> Array:
    """The deck as a set of bits, as [pile, 1]."""
    return set_of(codes_of(deck)[:, None])


_TRUMP, _ABOVE_TRUMP, _DISCARDED = 100, 200, -100
_POWER = by_code(lambda card: 4 * card.rank + _ABOVE_TRUMP * (card.rank >= WIZARD.rank), np.int16)


def power(cards: Array, led: Array, trump: Array) -> Array:
    """The cards' power in a trick.

    The first card with the most power takes a trick. While no suit is led, any suit counts as the one led.
    """
    suit = SUIT.take(cards)
    is_suited = suit != NO_SUIT
    is_trump = is_suited & (suit == trump)
    is_discarded = is_suited & ~is_trump & (suit != led) & (led != NO_SUIT)
    powers: Array = _POWER.take(cards) + is_trump * np.int16(_TRUMP) + is_discarded * np.int16(_DISCARDED)
    return powers
