"""A deck's cards as small numbers, in which each copy of a card has its own."""

from collections.abc import Iterable
from functools import cache

from wizard_game.core.cards import Card, Suit

RANKS = 16
"""A card's code is its group times this, plus its rank from 1. Copies of a Jester or Wizard are ranked like a suit."""


def group_of(code: int) -> int:
    return code // RANKS


class CardCodes:
    """The groups are the suits in order and then each kind of card without a suit, from the lowest."""

    def __init__(self, deck: tuple[Card, ...]) -> None:
        self.suits = tuple(suit for suit in Suit if any(card.suit == suit for card in deck))
        self.piles = piles = [sorted(card for card in deck if card.suit == suit) for suit in self.suits]
        piles += [[card] * deck.count(card) for card in sorted({card for card in deck if not card.suit})]
        self.groups = range(len(piles))
        self.top_rank = len(piles[0])
        self.cards = {
            group * RANKS + rank: card for group, pile in enumerate(piles) for rank, card in enumerate(pile, start=1)
        }

    def draw(self, pile: list[int], cards: Iterable[Card]) -> list[int]:
        """Takes the cards' codes out of the pile, and returns them."""
        drawn = []
        for card in cards:
            drawn.append(next(code for code in pile if self.cards[code] == card))
            pile.remove(drawn[-1])
        return drawn


card_codes = cache(CardCodes)
