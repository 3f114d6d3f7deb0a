"""A round's cards as dealt."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.core.cards import UNKNOWN, Card
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr, tr_n


class Deal(NamedTuple):
    """The stock is top card first, and may stop after that card."""

    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...] = ()

    @property
    def unknown_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, hand in enumerate(self.hands) if UNKNOWN in hand)

    def __str__(self) -> str:
        return "/".join(" ".join(map(str, cards)) for cards in (*self.hands, self.stock))


def shuffled_deal(deck: Sequence[Card], players: int, hand_size: int, rng: random.Random) -> Deal:
    cards = list(deck)
    rng.shuffle(cards)
    hands = tuple(tuple(cards[seat * hand_size : (seat + 1) * hand_size]) for seat in range(players))
    return Deal(hands, tuple(cards[players * hand_size :]))


def check_deal(deal: Deal, deck: Sequence[Card], players: int, hand_size: int) -> None:
    """Raises RuleError unless this deal could have come from the deck."""
    if len(deal.hands) != players:
        raise RuleError(
            tr_n("{n} hand for {seats} seats", "{n} hands for {seats} seats", len(deal.hands), seats=players)
        )
    for seat, hand in enumerate(deal.hands):
        if len(hand) != hand_size:
            raise RuleError(
                tr_n(
                    "seat {seat} has {n} card, but this round deals {size}",
                    "seat {seat} has {n} cards, but this round deals {size}",
                    len(hand),
                    seat=seat,
                    size=hand_size,
                )
            )
    if len(deal.unknown_seats) == players:
        raise RuleError(tr("at least one hand must be given"))
    in_deck = Counter(deck)
    for card, copies in Counter(card for pile in (*deal.hands, deal.stock) for card in pile if card != UNKNOWN).items():
        if not in_deck[card]:
            raise RuleError(tr("this game's deck has no {card}", card=card))
        if copies > in_deck[card]:
            raise RuleError(
                tr("{card} is dealt {copies} times, but the deck has {n}", card=card, copies=copies, n=in_deck[card])
            )
    if not deal.stock and players * hand_size < len(deck):
        raise RuleError(tr("the stock is missing: it needs at least its top card"))
