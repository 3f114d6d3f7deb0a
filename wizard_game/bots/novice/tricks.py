"""How the Novice sizes up a card in either game: by its rank, since it remembers nothing that has been played."""

from typing import NamedTuple

import numpy as np

from wizard_game.bots.rounds.cards import IS_LOW, NO_SUIT, SUIT, Array, by_code, power
from wizard_game.bots.rounds.rounds import Views

TRICK = 100
"""Ratings, worths and chances are in hundredths of a trick."""
RANK = by_code(lambda card: card.rank, int)


class Judgement(NamedTuple):
    """How a Novice judges cards in one round.

    It varies widely, so that the networks learn to beat casual play at large.
    """

    trust_in_trumps: Array
    """In percent of what they are worth."""
    trust_in_the_rest: Array
    fear: Array
    """The chance of a higher card in a later hand, in percent."""
    foresight: Array
    """How much a card's later tricks count against the trick in play, in percent."""
    thrift: Array
    """How loath it is to part with a Wizard or a Jester."""
    carelessness: Array

    @classmethod
    def of(cls, noise: Array, carelessness: Array) -> "Judgement":
        """Draws a judgement. `noise` has a row of numbers from 0 to 255 for each trait but carelessness."""
        ranges = (88, 112), (80, 120), (50, 200), (90, 150), (10, 45)
        traits = [low + (high - low) * each // 255 for (low, high), each in zip(ranges, noise, strict=True)]
        return cls._make([*traits, carelessness.astype(int)])

    def trusted(self, views: Views, cards: Array, worths: Array) -> Array:
        trusted: Array = worths * np.where(SUIT.take(cards) == views.trump, *self[:2]) // 100
        return trusted


def strength(views: Views, cards: Array) -> Array:
    """About 0 for a Jester, up to 30 for a plain card, up to 80 for a trump, and 132 for a Wizard."""
    strengths: Array = power(cards, np.array(NO_SUIT), views.trump).astype(int) // 2
    return strengths


def beats_best(views: Views, cards: Array) -> Array:
    beats: Array = power(cards, views.led, views.trump) > power(views.best_card, views.led, views.trump)
    return beats


def chance_of_trick(views: Views, cards: Array, top_rank: int, fear: Array) -> Array:
    """Each later seat may beat the card: the more so the lower it is, and less so if it is a trump."""
    suits, below_second = SUIT.take(cards), np.maximum(0, top_rank - 1 - RANK.take(cards))
    beaten = np.minimum(70, below_second * fear * np.where(suits == views.trump, 25, 60) // (100 * top_rank))
    beaten = np.where(suits == NO_SUIT, TRICK * IS_LOW.take(cards), beaten)
    chance: Array = TRICK * beats_best(views, cards)
    for place in range(1, views.rules.players):
        chance = np.where(views.place < place, chance * (TRICK - beaten) // TRICK, chance)
    return chance


def urge(views: Views, cards: Array, wants_tricks: Array) -> Array:
    """A beginner's wish to play each card: high for a trick that it can use, and otherwise low."""
    urges: Array = np.where(wants_tricks & beats_best(views, cards), 1, -1) * strength(views, cards)
    return urges
