"""Plays a batch to its end. One seat's first answers are given, and all else is chosen at first sight."""

from typing import NamedTuple

import numpy as np

from wizard_game.bots.network.network import Network
from wizard_game.bots.players import ILLEGAL, Seating, best_answers, ratings_of
from wizard_game.bots.rounds.cards import Array, power
from wizard_game.bots.rounds.rounds import Ask, Choices, Rounds, Turn

NO_ANSWER = -1
MOST_ANSWERS = 64
"""More than a seat can give in a round."""
RUNNERS_UP = 5


class Trace(NamedTuple):
    """How some rounds ended, and what else the seat could have done. The last axis is the round."""

    scores: Array
    """By seat."""
    takers: Array
    """By trick, from the one in play."""
    winning_cards: Array
    suits_led: Array
    leftovers: Array
    """The seat's, as in `RoundResult.leftovers`."""
    script: Array
    """All the seat's answers."""
    forks: Array
    """[fork, fact, runner-up, round], for its first few choices after those that were given. `Fork` names the facts."""

    def of_rounds(self, rounds: Array | slice) -> "Trace":
        return Trace._make(each[..., rounds] for each in self)

    def followed_by(self, later: "Trace") -> "Trace":
        return Trace._make(np.concatenate(pair, axis=-1) for pair in zip(self, later, strict=True))


class Fork(NamedTuple):
    """One choice of the seat's. Each is [runner-up, round]."""

    place: Array
    """In the script."""
    answers: Array
    behind: Array
    """How far the answer was rated behind the favourite, in the network's steps."""
    situations: Array
    """A number that is equal in the rounds where the choice between those two looks alike from the seat."""


def played_out(rounds: Rounds, seating: Seating, network: Network, seat: int, script: Array, depth: int) -> Trace:
    """Plays the rounds to their end.

    `script` is [answer, round], filled up with NO_ANSWER. The first `depth` choices after it are noted as forks.
    """
    first_trick, script = rounds.trick, script.copy()
    answered, noted = np.zeros((2, rounds.count), int)
    forks = np.full((depth, len(Fork._fields), RUNNERS_UP, rounds.count), -ILLEGAL, np.int64)
    while turn := rounds.turn():
        choices, is_own = rounds.legal(turn), turn.seats == seat
        given = np.where(is_own, script[answered[turn.rounds], turn.rounds], NO_ANSWER)
        choices = choices._replace(is_legal=choices.is_legal & (given == NO_ANSWER))
        ratings = ratings_of(rounds, turn, choices, seating, network)
        answers = np.where(given == NO_ANSWER, best_answers(choices, ratings), given)
        if (free := np.flatnonzero(is_own & (noted[turn.rounds] < depth) & (choices.is_legal.sum(axis=0) > 1))).size:
            each = turn.rounds[free]
            others, behind = _runners_up(choices.only(free), ratings[:, free], answers[free])
            situations = _situations(rounds, turn.only(free), answers[free], others)
            fork = Fork(np.broadcast_to(answered[each], others.shape), others, behind, situations)
            forks[noted[each], :, : len(others), each] = np.moveaxis(np.array(fork), -1, 0)
            noted[each] += 1
        own = turn.rounds[is_own]
        script[answered[own], own] = answers[is_own]
        answered[own] += 1
        rounds.step(turn, answers)
    tricks = rounds.takers[first_trick:], rounds.winning_cards[first_trick:], rounds.suits_led[first_trick:]
    return Trace(rounds.scores(), *tricks, rounds.leftovers(seat), script, forks)


def _runners_up(choices: Choices, ratings: Array, favourites: Array) -> tuple[Array, Array]:
    behind = ratings.max(axis=0) - np.where(choices.answers == favourites, 2 * ILLEGAL, ratings)
    order = behind.argsort(axis=0, kind="stable")[:RUNNERS_UP]
    return np.take_along_axis(choices.answers, order, axis=0), np.take_along_axis(behind, order, axis=0)


def _situations(rounds: Rounds, turn: Turn, favourites: Array, others: Array) -> Array:
    """Situations are told apart only from what the seat can see: the two answers, the trick so far, and how each answer
    would fare in it.
    """
    each, led, trump = turn.rounds, rounds.led[turn.rounds], rounds.trump[turn.rounds]
    facts: list[Array | int] = [turn.ask, rounds.trick, rounds.place, favourites, others, led]
    facts.append(rounds.taken[turn.seats, each])
    if turn.ask is Ask.CARD and rounds.place:
        best_place = rounds.best_place[each]
        mark = power(rounds.faces[best_place, each], led, trump)
        facts += [power(favourites, led, trump) > mark, power(others, led, trump) > mark]
        facts.append(rounds.wanted[rounds.trick, (rounds.leader[each] + best_place) % rounds.players, each])
    number: Array = np.zeros(others.shape, np.int64)
    for fact in facts:
        number = number * 101 + fact  # it may wrap round, which only mixes it further
    return number
