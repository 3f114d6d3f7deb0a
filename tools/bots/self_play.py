"""Rounds of self-play in which every choice is tried, and played out on the same deal."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.bots.learner import Bytes, Floats, Learner
from wizard_game.bots.codes import RANKS, group_of
from wizard_game.bots.lanes import Column, column_of
from wizard_game.bots.policy.scorecard import PackedDecision, Scorecard
from wizard_game.bots.policy.tuning import Tuning
from wizard_game.bots.simulation.packed.round import SEAT, PackedRound
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_context

_CURIOSITY = 0.04
"""A choice that is less likely than this is tried only now and then."""
_STUDIED = 0.3
"""The share of decisions that are studied. A few wide play-outs cost less than many narrow ones."""


class Syllabus(NamedTuple):
    point_sign: int
    temperatures: Mapping[Scorecard, float]
    """How freely self-play strays from a scorecard's best choice, in points. Straying stands in for other styles."""
    strengths: Scorecard
    trick_chances: Scorecard
    tuning: Tuning
    further_strengths: tuple[Scorecard, ...] = ()
    rivalry: float = 0
    """How much the others' mean score counts against a seat's own."""
    head_start: Callable[[], Mapping[Scorecard, Floats]] = dict
    """Where some scorecards begin, as shares of their cells' range."""
    first_rate: float = 0.8

    @property
    def tallies(self) -> list[Scorecard]:
        """Those that count tricks."""
        return [self.strengths, *self.further_strengths, self.trick_chances]

    @property
    def scorecards(self) -> list[Scorecard]:
        twins = (scorecard.casual for scorecard in self.temperatures if scorecard.casual)
        return [*self.temperatures, *twins, *self.tallies]


class _Sighting(NamedTuple):
    """Some cards of one seat, whose tricks are to be counted when the round is over."""

    scorecard: Scorecard
    addresses: NDArray[np.intp]
    held: NDArray[np.bool_]
    seats: Bytes
    codes: range
    first_trick: int


def lanes_of(packed: PackedRound, column: Column) -> Bytes:
    return np.frombuffer(packed.lanes.values(column), np.uint8)


def gathered(packed: PackedRound, lanes: NDArray[np.intp]) -> PackedRound:
    return packed.rearranged(lambda values: np.frombuffer(values, np.uint8)[lanes].tobytes())


def described(
    packed: PackedRound, decision: PackedDecision, learner: Learner
) -> tuple[NDArray[np.bool_], Bytes, NDArray[np.intp]]:
    """By choice and lane: whether it is legal, its answer, and by term first, its addresses."""
    legal = np.array([lanes_of(packed, candidate.legal) for candidate in decision.candidates]) > 0
    answers = np.array([lanes_of(packed, candidate.answer) for candidate in decision.candidates])
    cells = [
        (candidate.context, [lanes_of(packed, cell) for cell in candidate.cells]) for candidate in decision.candidates
    ]
    return legal, answers, np.stack([learner.addresses(*each) for each in cells], axis=1)


def chances_of(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=0))
    chances: Floats = odds / odds.sum(axis=0)
    return chances


class SelfPlay:
    def __init__(self, syllabus: Syllabus, rng: np.random.Generator) -> None:
        self._syllabus, self._rng = syllabus, rng
        starts: dict[Scorecard, float | Floats] = dict.fromkeys(syllabus.temperatures, 0.5)
        starts |= dict.fromkeys(syllabus.tallies, 0) | dict(syllabus.head_start())
        self.learners = {scorecard: Learner(scorecard, start) for scorecard, start in starts.items()}

    def play_round(self, packed: PackedRound) -> float:
        """Returns the mean score."""
        sightings = self._card_sightings(packed)
        history: list[tuple[Column, Column, Column]] = []
        packed.history = history
        while not packed.is_over:
            decision = packed.decision()
            if not (packed.has_call_pending or packed.turn):
                sightings += self._group_sightings(packed, len(history))
            decision.make(self._study(packed, decision))
        takers, cards = (np.array([lanes_of(packed, trick[part]) for trick in history]) for part in (0, 1))
        self._count_tricks(sightings, takers, cards)
        return float(np.mean([list(scores) for scores in packed.scores()]))

    def _study(self, packed: PackedRound, decision: PackedDecision) -> Column:
        """Returns a soft choice, and may first note a lesson in each lane where there is something to choose."""
        learner = self.learners[decision.scorecard]
        legal, answers, addresses = described(packed, decision, learner)
        scores = learner.scores(addresses)
        logits = np.where(legal, scores / self._syllabus.temperatures[decision.scorecard], -1e9)
        chances = chances_of(logits)
        tried = legal & (chances > _CURIOSITY * self._rng.random(chances.shape))
        tried &= tried.sum(axis=0) > 1
        if tried.any() and self._rng.random() < _STUDIED:
            surprises = np.zeros_like(scores)
            surprises[tried] = self._points_after(packed, np.nonzero(tried)[1], answers[tried]) - scores[tried]
            weights = np.maximum(chances, _CURIOSITY) * tried
            surprises -= (weights * surprises).sum(axis=0) / np.maximum(weights.sum(axis=0), 1e-9)
            learner.note(addresses[:, tried], surprises[tried], weights[tried])
        chosen = (logits + self._rng.gumbel(size=logits.shape)).argmax(axis=0)
        return column_of((np.take_along_axis(answers, chosen[None], axis=0)[0] * legal.any(axis=0)).tobytes())

    def _points_after(self, packed: PackedRound, lanes: NDArray[np.intp], answers: Bytes) -> Floats:
        play_out = gathered(packed, lanes)
        seats = lanes_of(play_out, play_out.tallies[play_out.mover][SEAT])
        play_out.decision().make(column_of(answers.tobytes()))
        scores = np.array([list(scores) for scores in play_out.play_out()], np.float32)
        own = scores[seats, np.arange(len(lanes))]
        others = (scores.sum(axis=0) - own) / (packed.players - 1)
        points: Floats = self._syllabus.point_sign * (own - self._syllabus.rivalry * others)
        return points

    def _group_sightings(self, packed: PackedRound, trick: int) -> list[_Sighting]:
        sightings = []
        for place in range(packed.players):
            seats = lanes_of(packed, packed.tallies[place][SEAT])
            for group, where, scorecard, context, cells in packed.appraisals(place, packed.reading(place)[0]):
                addresses = self.learners[scorecard].addresses(context, [lanes_of(packed, cell) for cell in cells])
                codes = range(group * RANKS, (group + 1) * RANKS)
                sightings.append(_Sighting(scorecard, addresses, lanes_of(packed, where) > 0, seats, codes, trick))
        return sightings

    def _card_sightings(self, packed: PackedRound) -> list[_Sighting]:
        sightings, scorecard = [], self._syllabus.trick_chances
        hand, seats = packed.hands[1], lanes_of(packed, packed.tallies[1][SEAT])
        for code in packed.deck.cards:
            held = sum(hand[byte] & packed.lanes.every(bits[code]) for byte, bits in enumerate(packed.deck.bits))
            ranks = np.full(packed.lanes.count, code % RANKS, np.uint8)
            for kind, where in packed.kinds_of(group_of(code)):
                addresses = self.learners[scorecard].addresses(trick_chance_context(packed, kind), [ranks])
                is_held = lanes_of(packed, held & where) > 0
                sightings.append(_Sighting(scorecard, addresses, is_held, seats, range(code, code + 1), 0))
        return sightings

    def _count_tricks(self, sightings: list[_Sighting], winners: Bytes, cards: Bytes) -> None:
        for scorecard, addresses, held, seats, codes, first in sightings:
            won = (winners[first:] == seats) & (cards[first:] >= codes.start) & (cards[first:] < codes.stop)
            learner, addresses = self.learners[scorecard], addresses[:, held]
            surprises = won.sum(axis=0)[held] - learner.scores(addresses)
            learner.note(addresses, surprises, np.ones_like(surprises))
