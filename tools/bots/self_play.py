"""Rounds of self-play in which every choice is tried, and played out on the same deal."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.bots.learner import Bytes, Floats, Learner
from wizard_game.bots.lanes import Column, column_of
from wizard_game.bots.pack import RANKS
from wizard_game.bots.scorecard import Decision, Scorecard
from wizard_game.bots.table import BEST, SEAT, Table
from wizard_game.bots.worths import worth_context

_CURIOSITY = 0.04
"""A choice that is less likely than this is tried only now and then."""
_STUDIED = 0.3
"""The share of decisions that are studied. A few wide play-outs cost less than many narrow ones."""


class Syllabus(NamedTuple):
    point_sign: int
    temperatures: Mapping[Scorecard, float]
    """How freely self-play strays from a scorecard's best choice, in points. Straying stands in for other styles."""
    strengths: Scorecard
    worths: Scorecard


class _Sighting(NamedTuple):
    """Some cards of one seat, whose tricks are to be counted when the round is over."""

    scorecard: Scorecard
    addresses: NDArray[np.intp]
    held: NDArray[np.bool_]
    seats: Bytes
    codes: range
    first_trick: int


def lanes_of(table: Table, column: Column) -> Bytes:
    return np.frombuffer(table.lanes.values(column), np.uint8)


def gathered(table: Table, lanes: NDArray[np.intp]) -> Table:
    return table.rearranged(lambda values: np.frombuffer(values, np.uint8)[lanes].tobytes())


def described(table: Table, decision: Decision, learner: Learner) -> tuple[NDArray[np.bool_], Bytes, NDArray[np.intp]]:
    """By choice and lane: whether it is legal, its answer, and by term first, its addresses."""
    legal = np.array([lanes_of(table, choice.legal) for choice in decision.choices]) > 0
    answers = np.array([lanes_of(table, choice.answer) for choice in decision.choices])
    cells = [(choice.context, [lanes_of(table, cell) for cell in choice.cells]) for choice in decision.choices]
    return legal, answers, np.stack([learner.addresses(*each) for each in cells], axis=1)


def chances_of(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=0))
    chances: Floats = odds / odds.sum(axis=0)
    return chances


class SelfPlay:
    def __init__(self, syllabus: Syllabus, rng: np.random.Generator) -> None:
        self._syllabus, self._rng = syllabus, rng
        self.learners = {scorecard: Learner(scorecard, 0.5) for scorecard in syllabus.temperatures}
        self.learners |= {scorecard: Learner(scorecard, 0) for scorecard in (syllabus.strengths, syllabus.worths)}

    def play_round(self, table: Table) -> float:
        """Returns the mean score."""
        sightings = self._card_sightings(table)
        tricks: list[tuple[Bytes, Bytes]] = []
        while not table.is_over:
            decision = table.decision()
            is_card = not table.has_call_pending
            if is_card and not table.turn:
                sightings += self._group_sightings(table, len(tricks))
            answer = self._study(table, decision)
            leading = table.marks[BEST]
            last_seat = table.tallies[-1][SEAT]
            decision.make(answer)
            if is_card and not table.turn:
                winners = lanes_of(table, table.tallies[0][SEAT])
                cards = np.where(
                    winners == lanes_of(table, last_seat), lanes_of(table, answer), lanes_of(table, leading)
                )
                tricks.append((winners, cards))
        self._count_tricks(sightings, *map(np.array, zip(*tricks, strict=True)))
        return float(np.mean([list(scores) for scores in table.scores()]))

    def _study(self, table: Table, decision: Decision) -> Column:
        """Returns a soft choice, and may first note a lesson in each lane where there is something to choose."""
        learner = self.learners[decision.scorecard]
        legal, answers, addresses = described(table, decision, learner)
        scores = learner.scores(addresses)
        logits = np.where(legal, scores / self._syllabus.temperatures[decision.scorecard], -1e9)
        chances = chances_of(logits)
        tried = legal & (chances > _CURIOSITY * self._rng.random(chances.shape))
        tried &= tried.sum(axis=0) > 1
        if tried.any() and self._rng.random() < _STUDIED:
            surprises = np.zeros_like(scores)
            surprises[tried] = self._points_after(table, np.nonzero(tried)[1], answers[tried]) - scores[tried]
            weights = np.maximum(chances, _CURIOSITY) * tried
            surprises -= (weights * surprises).sum(axis=0) / np.maximum(weights.sum(axis=0), 1e-9)
            learner.note(addresses[:, tried], surprises[tried], weights[tried])
        chosen = (logits + self._rng.gumbel(size=logits.shape)).argmax(axis=0)
        return column_of((np.take_along_axis(answers, chosen[None], axis=0)[0] * legal.any(axis=0)).tobytes())

    def _points_after(self, table: Table, lanes: NDArray[np.intp], answers: Bytes) -> Floats:
        trial = gathered(table, lanes)
        seats = lanes_of(trial, trial.tallies[trial.mover][SEAT])
        trial.decision().make(column_of(answers.tobytes()))
        scores = np.array([list(scores) for scores in trial.play_out()], np.float32)
        return self._syllabus.point_sign * scores[seats, np.arange(len(lanes))]

    def _group_sightings(self, table: Table, trick: int) -> list[_Sighting]:
        sightings, scorecard = [], self._syllabus.strengths
        for place in range(table.players):
            seats = lanes_of(table, table.tallies[place][SEAT])
            for group, holding in enumerate(table.reading(place)[0]):
                context, cells = table.strength_terms(group, holding)
                addresses = self.learners[scorecard].addresses(context, [lanes_of(table, cell) for cell in cells])
                codes = range(group * RANKS, (group + 1) * RANKS)
                sightings.append(
                    _Sighting(scorecard, addresses, lanes_of(table, holding.held) > 0, seats, codes, trick)
                )
        return sightings

    def _card_sightings(self, table: Table) -> list[_Sighting]:
        sightings, scorecard = [], self._syllabus.worths
        hand, seats = table.hands[1], lanes_of(table, table.tallies[1][SEAT])
        for code in table.pack.cards:
            held = sum(hand[byte] & table.lanes.every(bits[code]) for byte, bits in enumerate(table.pack.bits))
            ranks = np.full(table.lanes.count, code % RANKS, np.uint8)
            addresses = self.learners[scorecard].addresses(worth_context(table, code), [ranks])
            sightings.append(
                _Sighting(scorecard, addresses, lanes_of(table, held) > 0, seats, range(code, code + 1), 0)
            )
        return sightings

    def _count_tricks(self, sightings: list[_Sighting], winners: Bytes, cards: Bytes) -> None:
        for scorecard, addresses, held, seats, codes, first in sightings:
            won = (winners[first:] == seats) & (cards[first:] >= codes.start) & (cards[first:] < codes.stop)
            learner, addresses = self.learners[scorecard], addresses[:, held]
            surprises = won.sum(axis=0)[held] - learner.scores(addresses)
            learner.note(addresses, surprises, np.ones_like(surprises))
