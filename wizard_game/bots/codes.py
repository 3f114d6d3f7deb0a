"""A deck's cards as small numbers, in which each copy of a card has its own."""

from collections.abc import Iterable
from functools import cache

from wizard_game.core.cards import Card, Suit
from wizard_game.games.wizard.special.card import SUITS
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS

RANKS = 16
"""A card's code is its group times this, plus its rank from 1. Copies of a Jester or Wizard are ranked like a suit."""
SPECIALS = len(SUITS) + 2
"""The group of the special cards, after Wizard's suits, Jesters and Wizards."""
SPECIAL_CODES: dict[Card, int] = {
    card: SPECIALS * RANKS + rank for rank, card in enumerate(sorted(SPECIAL_CARDS.values(), reverse=True), start=1)
}
"""The same whichever of them are in the deck."""


def group_of(code: int) -> int:
    return code // RANKS


class CardCodes:
    """The groups are the suits in order and then the Jesters and the Wizards. Special cards form no pile."""

    def __init__(self, deck: tuple[Card, ...]) -> None:
        self.suits = tuple(suit for suit in Suit if any(card.suit == suit for card in deck))
        self.piles = piles = [sorted(card for card in deck if card.suit == suit) for suit in self.suits]
        piles += [
            [card] * deck.count(card)
            for card in sorted({card for card in deck if not card.suit} - SPECIAL_CODES.keys())
        ]
        self.groups = range(len(piles))
        self.top_rank = len(piles[0])
        self.cards = {
            group * RANKS + rank: card for group, pile in enumerate(piles) for rank, card in enumerate(pile, start=1)
        } | {code: card for card, code in SPECIAL_CODES.items() if card in deck}

    def draw(self, pile: list[int], cards: Iterable[Card]) -> list[int]:
        """Takes the cards' codes out of the pile, and returns them."""
        drawn = []
        for card in cards:
            drawn.append(next(code for code in pile if self.cards[code] == card))
            pile.remove(drawn[-1])
        return drawn


card_codes = cache(CardCodes)
