"""Searches the seat's own next choice, so that a good move is not charged for a bad one that would follow.

The seat must not see the hidden cards. So rounds in which that choice looks alike get one answer, and the answer for
each round is chosen by how it fared in the other rounds, never in that round itself.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wizard_game.bots.network.network import ONE
from wizard_game.bots.rounds.cards import Array
from wizard_game.bots.search.estimate import likeliest_gap
from wizard_game.bots.search.playing import MOST_ANSWERS, NO_ANSWER, RUNNERS_UP, Fork, Trace

_FEWEST_ALIKE = 24
_FOLDS = 4


class Breadth(NamedTuple):
    """How many runners-up are tried, and how far behind they may be rated, in the network's steps."""

    runners_up: int
    behind: int


NARROW, WIDE = Breadth(3, 6 * ONE), Breadth(RUNNERS_UP, 20 * ONE)


def improved(
    trace: Trace,
    moves: Array,
    deals: Array,
    replay: Callable[[Array, Array, int], Trace],
    worths: Callable[[Array], Array],
    stake: float,
    breadth: Breadth,
) -> Trace:
    """Settles the trace's first fork. By round, `moves` numbers the move that it began with, and `deals` its deal.

    `replay` takes deals, a script and the number of forks to note.
    """
    fork, trace = Fork(*trace.forks[0]), trace._replace(forks=trace.forks[1:])
    ranks, rounds = np.nonzero(fork.behind[: breadth.runners_up] <= breadth.behind)
    alike = fork.situations[ranks, rounds] * 101 + moves[rounds]
    _, groups, sizes = np.unique(alike, return_inverse=True, return_counts=True)
    ranks, rounds, groups = (each[sizes[groups] >= _FEWEST_ALIKE] for each in (ranks, rounds, groups))
    if not len(rounds):
        return trace
    places = fork.place[ranks, rounds]
    script = np.where(np.arange(MOST_ANSWERS)[:, None] < places, trace.script[:, rounds], NO_ANSWER)
    script[places, np.arange(len(rounds))] = fork.answers[ranks, rounds]
    tried = replay(deals[rounds], script, len(trace.forks))
    gains = worths(tried.scores) - worths(trace.scores)[rounds]

    def in_other_folds(values: Array) -> Array:
        cells = groups * _FOLDS + deals[rounds] % _FOLDS
        sums: Array = np.bincount(groups, values)[groups] - np.bincount(cells, values)[cells]
        return sums

    samples = np.maximum(1, in_other_folds(np.ones(len(rounds))))
    mean = in_other_folds(gains) / samples
    rated = -fork.behind[ranks, rounds] * stake / (10 * ONE)
    leads = np.zeros((1 + len(fork.behind), len(deals)))  # the first row is the favourite's
    leads[1 + ranks, rounds] = likeliest_gap(mean, in_other_folds(gains**2) / samples - mean**2, samples, rated, stake)
    sources = np.tile(np.arange(len(deals)), (len(leads), 1))
    sources[1 + ranks, rounds] = len(deals) + np.arange(len(rounds))
    return trace.followed_by(tried).of_rounds(sources[leads.argmax(axis=0), np.arange(len(deals))])
