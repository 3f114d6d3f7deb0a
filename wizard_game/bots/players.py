"""How the seats of a batch choose at once, without looking ahead: by the network, or by the Novice's rules of thumb."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from wizard_game.bots.features import Features, features_of
from wizard_game.bots.network.network import ONE, Network
from wizard_game.bots.novice import extreme, wizard
from wizard_game.bots.novice.tricks import Judgement
from wizard_game.bots.rounds.cards import NO_SUIT, SUIT, Array, deck_set, set_of
from wizard_game.bots.rounds.rounds import Ask, Choices, Rounds, Turn, Views, by_seat

ILLEGAL = -(10**6)
"""The rating of a choice that is not allowed."""
_RULES_OF_THUMB: dict[str, Callable[[Any, Choices, Judgement], Array]] = {
    "wizard": wizard.rate,
    "extreme": extreme.rate,
}
_THUMB_STEP = 10
"""About how many of the network's steps a hundredth of a trick is worth."""
_NOISE = np.frombuffer(random.Random("noise").randbytes(2**16), np.uint8).astype(np.int32)
_FORGOTTEN = (_NOISE | np.roll(_NOISE, -5) << 8) & (np.roll(_NOISE, -10) | np.roll(_NOISE, -15) << 8)
"""Sets of a suit's cards, each with about one in four."""
_PLAIN_TO_SEE = 3
"""With this many cards or fewer, a card that is misjudged would look silly."""


class Flaws(NamedTuple):
    """The most by which a seat overrates a choice, for each step of carelessness. A choice far behind is never made."""

    calls: int
    suits: int
    """A whole suit is misjudged alike, since it is the wrong card within a suit that looks silly."""


_NETWORK_FLAWS = {"wizard": Flaws(calls=10 * ONE, suits=4 * ONE), "extreme": Flaws(calls=4 * ONE, suits=2 * ONE)}
_NOVICE_FLAWS = {"wizard": Flaws(calls=160, suits=30), "extreme": Flaws(calls=35, suits=9)}


class Seating(NamedTuple):
    """How each seat plays, by seat and round."""

    is_novice: Array
    carelessness: Array
    """It runs from 0, for a seat that misjudges nothing, to 4."""
    seeds: Array
    """These decide what it misjudges."""

    def copies(self, rounds: Array) -> "Seating":
        return Seating._make(each.take(rounds, axis=1) for each in self)

    def manners(self, views: Views) -> dict[str, Array]:
        """What a network is told of the seats."""
        return {name: by_seat(getattr(self, name), views.seat_index) for name in ("is_novice", "carelessness")}


def ratings_of(rounds: Rounds, turn: Turn, choices: Choices, seating: Seating, network: Network) -> Array:
    """[choice, round], as each seat sees it, with its misjudgements."""
    ratings = np.zeros(choices.answers.shape, np.int32)
    has_choice = choices.is_legal.sum(axis=0) > 1
    is_novice = seating.is_novice[turn.seats, turn.rounds]
    for by_thumb in (False, True):
        if (chosen := np.flatnonzero(has_choice & (is_novice == by_thumb))).size:
            views, own = rounds.views(turn.only(chosen)), choices.only(chosen)
            if by_thumb:
                rated = _RULES_OF_THUMB[rounds.rules.key](views, own, _judgement(views, seating))
            else:
                rated = network_ratings(
                    network, features_of(_forgetful(views, seating), own, seating.manners(views)), own
                )
            ratings[:, chosen] = (rated + _misjudgements(views, own, rated, seating, by_thumb)) * (
                _THUMB_STEP if by_thumb else 1
            )
    return np.where(choices.is_legal, ratings, ILLEGAL)


def answer_all(rounds: Rounds, turn: Turn, seating: Seating, network: Network) -> Array:
    choices = rounds.legal(turn)
    return best_answers(choices, ratings_of(rounds, turn, choices, seating, network))


def best_answers(choices: Choices, ratings: Array) -> Array:
    answers: Array = choices.answers[ratings.argmax(axis=0), np.arange(ratings.shape[1])]
    return answers


def network_ratings(network: Network, features: Features, choices: Choices) -> Array:
    ratings = np.full(choices.is_legal.shape, ILLEGAL, np.int32)
    ratings[choices.is_legal] = network.outputs(features, choices.is_legal)[:, 0]
    return ratings


def _noise(views: Views, seating: Seating, topics: Array | int, table: Array = _NOISE) -> Array:
    """A random number from the table. It is the same for a seat and a topic, whichever move a play-out began with."""
    places: Array = by_seat(seating.seeds, views.seat_index[0]) + topics
    return table.take(places.astype(np.uint16))


def _judgement(views: Views, seating: Seating) -> Judgement:
    noise = _noise(views, seating, -np.arange(1, len(Judgement._fields))[:, None])
    return Judgement.of(noise, by_seat(seating.carelessness, views.seat_index[0]))


def _forgetful(views: Views, seating: Seating) -> Views:
    """A careless seat takes some cards for unseen that have been played: at the most, one in four."""
    carelessness = by_seat(seating.carelessness, views.seat_index[0])
    if views.tricks_left == views.size or carelessness.max() < 3:
        return views
    forgotten = _noise(views, seating, np.arange(NO_SUIT)[:, None], _FORGOTTEN).astype(np.uint16) * (carelessness >= 3)
    remembered = set_of(np.vstack([views.hand, views.best_card]))
    unseen = views.unseen.copy()
    unseen[:NO_SUIT] |= forgotten & deck_set(views.rules.deck)[:NO_SUIT] & ~remembered[:NO_SUIT]
    return replace(views, unseen=unseen)


def _misjudgements(views: Views, choices: Choices, ratings: Array, seating: Seating, by_thumb: bool) -> Array | int:
    carelessness = by_seat(seating.carelessness, views.seat_index[0])
    if not carelessness.any():
        return 0
    flaws, answers = (_NOVICE_FLAWS if by_thumb else _NETWORK_FLAWS)[views.rules.key], choices.answers.astype(int)
    topic = 1000 * views.ask + 40 * views.tricks_left
    overrated: Array | int = 0
    if views.ask in (Ask.BID, Ask.SEALS):  # one off, at the most
        is_near = abs(answers - best_answers(choices, np.where(choices.is_legal, ratings, ILLEGAL))) <= 1
        noise = _noise(views, seating, topic + answers + 6 * getattr(views, "colour", 0))
        overrated = is_near * noise * carelessness * (flaws.calls * min(views.size, 8)) // (8 * 256)
    elif views.ask is Ask.CARD and views.tricks_left > _PLAIN_TO_SEE:  # it never overrates a Wizard or a Jester
        suits = SUIT.take(answers).astype(int)
        overrated = (suits != NO_SUIT) * _noise(views, seating, topic + suits) * carelessness * flaws.suits // 256
    return overrated
