"""Trains a scorecard to prefer the choices that turned out best."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wizard_game.bots.holdings import HEIGHTS
from wizard_game.bots.scorecard import WEIGHT_UNIT, Features, Scorecard, Weights

Floats = NDArray[np.float32]

_HIDDEN_UNITS = 32
_BATCHES_A_PASS = 150
_REMEMBERED_TERMS = 8
_WEIGHT_DECAY = 0.02
_MOMENTUM, _SCALE_MEMORY = 0.9, 0.995


class Lesson(NamedTuple):
    """One decision: each choice's row and column, and the points that it led to on the same deal."""

    choices: Sequence[tuple[Features, int]]
    points: Sequence[float]


class _Term(NamedTuple):
    """The lessons of one stretch of self-play, with all their choices end to end."""

    inputs: NDArray[np.int16]
    columns: NDArray[np.int16]
    points: Floats
    starts: NDArray[np.int64]


def _smoothing(sizes: Sequence[int]) -> Floats:
    """Maps free weights to a weight for each value, such that neighbouring values share what they learn."""
    matrix = np.zeros((sum(sizes), sum(sizes)), np.float32)
    for start, end in pairwise(np.cumsum([0, *sizes])):
        place = np.arange(end - start)
        bumps = np.exp(-(((place[:, None] - place) / max(0.7, (end - start) / 5)) ** 2))
        block = 0.3 * np.eye(end - start) + bumps
        matrix[start:end, start:end] = block / np.linalg.norm(block, axis=1, keepdims=True)
    return matrix


class Learner:
    """Maximises the points expected from a soft choice, whose softness in points is the temperature."""

    def __init__(self, scorecard: Scorecard, temperature: float, rng: np.random.Generator) -> None:
        self.scorecard = scorecard
        self._temperature = temperature
        self._rng = rng
        self._terms: deque[_Term] = deque(maxlen=_REMEMBERED_TERMS)
        sizes, columns = list(scorecard.layout.features.values()), scorecard.layout.columns
        self._offsets = np.cumsum([0, *sizes])
        self._smoothers = [_smoothing(sizes), _smoothing([HEIGHTS] * (columns // HEIGHTS) or [1] * columns)]
        self._free = [
            rng.normal(0, spread, (count, _HIDDEN_UNITS)).astype(np.float32)
            for spread, count in ((0.2, sum(sizes)), (0.02, columns))
        ]
        self._drift = [np.zeros_like(layer) for layer in self._free]
        self._scale = [np.zeros_like(layer) for layer in self._free]
        self._steps = 0

    def weights(self) -> Weights:
        inputs, outputs = self._layers()
        whole_inputs = np.rint(inputs * WEIGHT_UNIT).astype(int)
        whole_outputs = np.rint(outputs.T * self._temperature * WEIGHT_UNIT).astype(int)
        return Weights([whole_inputs[a:b].tolist() for a, b in pairwise(self._offsets)], whole_outputs.tolist())

    def study(self, lessons: Sequence[Lesson], rate: float) -> None:
        """Adds the lessons to those remembered, and makes one pass over them all."""
        self._terms.append(
            _Term(
                (np.array([row for lesson in lessons for row, _ in lesson.choices]) + self._offsets[:-1]).astype("i2"),
                np.array([column for lesson in lessons for _, column in lesson.choices], np.int16),
                np.array([points for lesson in lessons for points in lesson.points], np.float32),
                np.cumsum([0, *(len(lesson.points) for lesson in lessons)]),
            )
        )
        for _ in range(_BATCHES_A_PASS * len(self._terms)):
            term = self._terms[self._rng.integers(len(self._terms))]
            count = len(term.starts) - 1
            size = min(count, max(128, count // _BATCHES_A_PASS))
            first = self._rng.integers(count - size + 1)
            self._climb(self._gradients(term, term.starts[first : first + size + 1]), rate)

    def _layers(self) -> list[Floats]:
        return [smoother @ free for smoother, free in zip(self._smoothers, self._free, strict=True)]

    def _gradients(self, term: _Term, bounds: NDArray[np.int64]) -> list[Floats]:
        span, starts, lengths = slice(bounds[0], bounds[-1]), bounds[:-1] - bounds[0], np.diff(bounds)

        def by_lesson(operation: np.ufunc, values: Floats) -> Floats:
            return np.repeat(operation.reduceat(values, starts), lengths)

        inputs, outputs = self._layers()
        present = np.zeros((bounds[-1] - bounds[0], len(inputs)), np.float32)
        np.put_along_axis(present, term.inputs[span], 1, axis=1)
        chosen = np.eye(len(outputs), dtype=np.float32)[term.columns[span]]
        hidden, readout = np.maximum(present @ inputs, 0), chosen @ outputs
        logits = np.einsum("ij,ij->i", hidden, readout)
        logits -= by_lesson(np.maximum, logits)
        chances = np.exp(logits)
        chances /= by_lesson(np.add, chances)
        gains = term.points[span] / self._temperature - logits
        pull = (chances * (gains - by_lesson(np.add, chances * gains)))[:, None] / np.float32(len(starts))
        gradients = [present.T @ (pull * readout * (hidden > 0)), chosen.T @ (pull * hidden)]
        return [smoother.T @ gradient for smoother, gradient in zip(self._smoothers, gradients, strict=True)]

    def _climb(self, gradients: list[Floats], rate: float) -> None:
        """One step of AdamW."""
        self._steps += 1
        warm_up = (1 - _SCALE_MEMORY**self._steps) ** 0.5
        for free, drift, scale, gradient in zip(self._free, self._drift, self._scale, gradients, strict=True):
            drift += (1 - _MOMENTUM) * (gradient - drift)
            scale += (1 - _SCALE_MEMORY) * (gradient * gradient - scale)
            free += rate * (warm_up * drift / (np.sqrt(scale) + 1e-8) - _WEIGHT_DECAY * free)
