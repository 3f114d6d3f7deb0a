"""A deck as bits, with the core's rules of following and ranking turned into tables."""

from collections.abc import Iterable
from functools import cache

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.tricks import beats, playable, suit_to_follow

Slot = tuple[int, int]
"""One card of the deck: its group, and its bit in that group's mask. Higher ranks have higher bits."""

Hand = list[int]
"""A mask for each group."""

OPEN, FREE = -1, -2
"""In place of the group to follow: none has been set yet; none will be."""

NO_TRUMP = -3


class Pack:
    """The groups are the suits in order and then, where the deck has them, the Jesters and the Wizards."""

    def __init__(self, deck: tuple[Card, ...]) -> None:
        self.suits = tuple(suit for suit in Suit if any(card.suit == suit for card in deck))
        piles = [sorted(card for card in deck if card.suit == suit) for suit in self.suits]
        piles += [[card] * deck.count(card) for card in (JESTER, WIZARD) if card in deck]
        self.groups = range(len(piles))
        self.cards = {(group, 1 << index): card for group in self.groups for index, card in enumerate(piles[group])}
        self.full = tuple((1 << len(pile)) - 1 for pile in piles)
        self._slots = {card: [slot for slot, held in self.cards.items() if held == card] for card in deck}

        examples = [pile[0] for pile in piles]
        self.sets = tuple(map(self._group_set_by, examples))
        """By the group of a card played to an open trick: the group to follow from then on."""
        self.following = tuple(
            tuple(examples.index(card) for card in playable(examples, [led])) for led in examples[: len(self.suits)]
        )
        """By the group to follow: the groups from which a seat that holds it may play."""
        self.beaters = {self.group_of(trump): self._beaters(trump) for trump in (None, *self.suits)}
        """By trump, then by the group and bit of the card that is winning: the cards that beat it."""

    def group_of(self, suit: Suit | None) -> int:
        return NO_TRUMP if suit is None else self.suits.index(suit)

    def slot_in(self, hand: Hand, card: Card) -> Slot:
        """Copies of a card are alike, so this is the first one that the hand holds."""
        return next((group, bit) for group, bit in self._slots[card] if hand[group] & bit)

    def draw(self, pile: Hand, cards: Iterable[Card]) -> Hand:
        """Takes the cards out of the pile, and returns them as a hand."""
        hand = [0 for _ in self.groups]
        for card in cards:
            group, bit = self.slot_in(pile, card)
            pile[group] ^= bit
            hand[group] |= bit
        return hand

    def slots_of(self, hand: Hand) -> list[Slot]:
        return [(group, bit) for group, bit in self.cards if hand[group] & bit]

    def _group_set_by(self, card: Card) -> int:
        if suit := suit_to_follow([card]):
            return self.group_of(suit)
        return OPEN if suit_to_follow([card, Card(self.suits[0], 1)]) else FREE

    def _beaters(self, trump: Suit | None) -> list[dict[int, Hand]]:
        table: list[dict[int, Hand]] = [{} for _ in self.groups]
        for (group, bit), best in self.cards.items():
            stronger = (card for card in self.cards.values() if beats(card, best, trump))
            table[group][bit] = self.draw(list(self.full), stronger)
        return table


@cache
def pack_of(deck: tuple[Card, ...]) -> Pack:
    return Pack(deck)
