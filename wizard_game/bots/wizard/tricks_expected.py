"""How many tricks a hand can expect: a sum over its kinds of card, at rates that depend on the state of the round."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from wizard_game.bots.holdings import SURE, holding
from wizard_game.bots.pack import Hand
from wizard_game.bots.scorecard import read_weights

SUITS = range(4)
JESTERS, WIZARDS = 4, 5

DANGER_STEPS, DEALT_STEPS = 12, 4

Terms = tuple[float, float, float, float, float, float]
"""One number each for: top plain cards, trumps, high trumps, Wizards, Jesters, and cards of any kind."""


class Climate(NamedTuple):
    players: int
    left: int
    has_trump: bool
    danger: int
    """The share of trumps and Wizards among the cards not yet shown, in DANGER_STEPS."""
    dealt: int
    """The share of those cards that are in hands and not in the stock, in DEALT_STEPS."""

    def factors(self) -> tuple[float, ...]:
        return 1, 1 / self.left, self.left / 10, self.has_trump, self.danger / DANGER_STEPS, self.dealt / DEALT_STEPS


FITTED: dict[str, list[list[float]]] = read_weights("wizard-tricks")
"""By number of players, term and factor of the climate."""


@lru_cache(maxsize=1 << 11)
def rates_in(climate: tuple[int, int, bool, int, int]) -> tuple[float, ...]:
    """Tricks for one unit of each term."""
    factors = Climate(*climate).factors()
    return tuple(
        fsum(weight * factor for weight, factor in zip(weights, factors, strict=True))
        for weights in FITTED[str(climate[0])]
    )


def terms_of(hand: Hand, live: Hand, trump: int, left: int) -> Terms:
    tops = trumps = body = 0
    for suit in SUITS:
        if own := hand[suit]:
            if suit == trump:
                _, trumps, _, _, body = holding(own, live[suit])
            else:
                tops += holding(own, live[suit])[3]
    return tops / SURE, trumps, body / SURE, hand[WIZARDS].bit_count(), hand[JESTERS].bit_count(), left


def tricks_expected(terms: Terms, rates: tuple[float, ...]) -> float:
    tops, trumps, body, wizards, jesters, cards = terms
    return (
        tops * rates[0] + trumps * rates[1] + body * rates[2] + wizards * rates[3] + jesters * rates[4]
    ) + cards * rates[5]
