"""Nudges a scorecard towards what play shows, with each lesson shared among the cells that resemble it."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wizard_game.bots.policy.scorecard import TERM_CELLS, Scorecard

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]


_UNORDERED = {"kind", "role", "outcome", "threat", "red", "taken"}
_APART = {"count", "offset", "errand"}
"""Features whose values are the choices themselves, and so have nothing to teach each other."""
_MEMORY = 0.97
_SCEPTICISM = 0.02
"""A cell learns at half speed when it gets this much weight from a batch of lessons."""


@cache
def _kernel(feature: str, size: int) -> Floats:
    """How much each value of a feature learns from each other."""
    places = np.arange(size)
    near = np.exp(-(((places[:, None] - places) / max(1.0, size / 6)) ** 2))
    if feature in _APART:
        near = np.zeros_like(near)
    elif feature in _UNORDERED:
        near = np.eye(size)
    shared = 0 if feature in _APART else 0.06
    kernel = 0.4 * np.eye(size) + 0.6 * near + shared
    return np.asarray(kernel / kernel.max(), np.float32)


class Learner:
    def __init__(self, scorecard: Scorecard, start: float | Floats) -> None:
        """Every cell starts at the share `start` of its range."""
        self.scorecard = scorecard
        shape = (math.prod(scorecard.context.values()), len(scorecard.terms), TERM_CELLS)
        self._cells = np.full(shape, np.clip(start, 0, 1) * scorecard.most_a_term, np.float32)
        self._usual_weight = np.zeros(shape, np.float32)
        self._batches = 0
        self._axes = [[*scorecard.context.items(), *term.items()] for term in scorecard.terms]
        self._lessons: list[tuple[NDArray[np.intp], Floats, Floats]] = []
        self.publish()

    def addresses(self, context: tuple[int, ...], cells: Sequence[Bytes]) -> NDArray[np.intp]:
        """By term and lane: where its cell lies among all the scorecard's."""
        first = self.scorecard.row(context) * len(cells)
        return np.stack(cells) + TERM_CELLS * np.arange(first, first + len(cells))[:, None]

    def scores(self, addresses: NDArray[np.intp]) -> Floats:
        scores: Floats = self._cells.ravel()[addresses].sum(axis=0) * np.float32(self.scorecard.unit)
        return scores

    def note(self, addresses: NDArray[np.intp], surprises: Floats, weights: Floats) -> None:
        """`surprises` are how much better things went than the scores said."""
        self._lessons.append((addresses.ravel(), surprises * weights, weights))

    def study(self, rate: float) -> None:
        if not self._lessons:
            return
        terms = len(self.scorecard.terms)
        addresses = np.concatenate([lesson[0] for lesson in self._lessons])
        pull, weight = (
            np.bincount(
                addresses, np.concatenate([np.tile(each[part], terms) for each in self._lessons]), self._cells.size
            )
            .reshape(self._cells.shape)
            .astype(np.float32)
            for part in (1, 2)
        )
        self._lessons.clear()
        self._batches += 1
        self._usual_weight += (weight - self._usual_weight) * max(1 - _MEMORY, 1 / self._batches)
        # A batch has one kind of table, and must not overshoot in cells that it fills far more than usual.
        scale = np.maximum(self._usual_weight, 2 * rate * weight)
        for term, axes in enumerate(self._axes):
            used = math.prod(self.scorecard.terms[term].values())
            mean = self._spread(pull[:, term, :used], axes) / (self._spread(scale[:, term, :used], axes) + _SCEPTICISM)
            self._cells[:, term, :used] += rate / terms / self.scorecard.unit * mean
        np.clip(self._cells, 0, self.scorecard.most_a_term, out=self._cells)
        self.publish()

    def publish(self) -> None:
        self.scorecard.use(np.rint(self._cells).astype(np.uint8).tobytes())

    @staticmethod
    def _spread(cells: Floats, axes: Sequence[tuple[str, int]]) -> Floats:
        spread = cells
        for feature, size in axes:
            spread = spread.reshape(size, -1).T @ _kernel(feature, size)  # which also moves the axis to the back
        return spread.reshape(cells.shape)
