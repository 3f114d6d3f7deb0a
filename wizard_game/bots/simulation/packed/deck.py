"""A deck as bytes, with the core's rules of following and ranking turned into lookups."""

from collections.abc import Iterable, Sequence
from functools import cache

from wizard_game.bots.codes import RANKS, CardCodes, group_of
from wizard_game.bots.lanes import YES, Lookup, column_of, lookup
from wizard_game.core.cards import Card, Suit
from wizard_game.core.tricks import beats, suit_to_follow

NO_CARD = 0
OPEN, FREE = 6, 7
"""In place of the group to follow: none has been set yet; none will be."""
LED_STATES = 8

PackedHand = list[int]
"""Two bytes for each group, with a bit for each rank: the low eight ranks, then the high ones."""


def place_of(code: int) -> tuple[int, int]:
    """The byte of a hand that holds this card, and its bit there."""
    half, bit = divmod(code % RANKS - 1, 8)
    return 2 * group_of(code) + half, 1 << bit


class PackedDeck(CardCodes):
    def __init__(self, deck: tuple[Card, ...], declared: Iterable[tuple[int, Card]] = ()) -> None:
        super().__init__(deck)
        piles = self.piles
        self._examples = [pile[0] for pile in piles]
        self.faces = self.cards | dict(declared)
        """By code: all that may lie in a trick."""

        self.bits = [self._bits(byte) for byte in range(2 * group_of(max(self.cards)) + 2)]
        """By the byte of a hand, for a card's code: its bit there, if any."""
        self.is_led = [bytes(YES * (led == suit) for led in range(256)) for suit in range(len(self.suits))]
        self.next_led = lookup(lambda cell: self._next_led(*divmod(cell, LED_STATES)))
        """For a played card's group and the group to follow: the group to follow from then on."""
        self.void_shown = lookup(lambda cell: self._void_shown(*divmod(cell, LED_STATES)))
        """For the same two: a bit for the suit that the card shows its seat to lack."""
        self.bars = {trump: [self._bars(pile, trump) for pile in piles] for trump in (None, *self.suits)}
        """By trump and group, for the code of the card that is winning: the rank to exceed in order to beat it."""

    def hand_of(self, codes: Iterable[int]) -> PackedHand:
        hand = [0] * len(self.bits)
        for byte, bit in map(place_of, codes):
            hand[byte] |= bit
        return hand

    def _bits(self, byte: int) -> Lookup:
        return lookup(lambda code: place_of(code)[1] if code in self.cards and place_of(code)[0] == byte else 0)

    def _next_led(self, group: int, led: int) -> int:
        if led != OPEN or group not in self.groups:
            return led
        if suit := suit_to_follow([self._examples[group]]):
            return self.suits.index(suit)
        return OPEN if suit_to_follow([self._examples[group], self._examples[0]]) else FREE

    def _void_shown(self, group: int, led: int) -> int:
        return 1 << led if group != led and max(group, led) < len(self.suits) else 0

    def _bars(self, pile: list[Card], trump: Suit | None) -> Lookup:
        return lookup(
            lambda best: sum(not beats(card, self.faces[best], trump) for card in pile) if best in self.faces else 0
        )


@cache
def packed_deck(deck: tuple[Card, ...]) -> PackedDeck:
    return PackedDeck(deck)


def hand_columns(deck: PackedDeck, codes: Sequence[int], deals: Sequence[bytes], holders: int) -> list[PackedHand]:
    """Turns deals, which name the holder of each of these cards, into each holder's hand with a lane for each deal."""
    hands, everything = [deck.hand_of(()) for _ in range(holders)], b"".join(deals)
    for index, (byte, bit) in enumerate(map(place_of, codes)):
        owners = everything[index :: len(codes)]
        for holder, hand in enumerate(hands):
            hand[byte] |= column_of(owners.translate(_bit_for(holder, bit)))
    return hands


@cache
def _bit_for(holder: int, bit: int) -> Lookup:
    return lookup(lambda owner: bit * (owner == holder))
