"""Fitted rules of thumb: a few small whole numbers describe a situation, and a row of scores rates its choices.

A scorecard is a network with one hidden layer. Its arithmetic is in integers, so every computer gets the same scores.
"""

import json
import struct
from array import array
from collections.abc import Sequence
from functools import lru_cache
from importlib import resources
from operator import getitem
from typing import Any, NamedTuple

Features = tuple[int, ...]

WEIGHT_UNIT = 1 << 8
POINT = WEIGHT_UNIT * WEIGHT_UNIT
"""The difference in score that stands for one point of the game."""

_LANE_BITS = 32


class Weights(NamedTuple):
    inputs: list[list[list[int]]]
    """By feature and its value: what is added to each hidden unit."""
    outputs: list[list[int]]
    """By hidden unit: what it adds to each column."""


class Layout(NamedTuple):
    """A scorecard's file under weights/, how many values each feature has, and how many choices a row rates."""

    name: str
    features: dict[str, int]
    columns: int


class _Lanes:
    """Vectors packed into one big integer, so that a single operation adds or scales a whole vector."""

    def __init__(self, count: int) -> None:
        self._format = struct.Struct(f"<{count}i")
        self._signs = self.pack([1 << (_LANE_BITS - 1)] * count)

    @staticmethod
    def pack(vector: Sequence[int]) -> int:
        return sum(value << (_LANE_BITS * lane) for lane, value in enumerate(vector))

    def unpack(self, packed: int) -> tuple[int, ...]:
        # Adding the sign bits undoes the borrows between lanes, and flipping them leaves two's complement.
        return self._format.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._format.size, "little"))


class Scorecard:
    def __init__(self, layout: Layout, remembered_rows: int = 1 << 10) -> None:
        self.layout = layout
        self.row = lru_cache(maxsize=remembered_rows)(self._row)
        self._columns = _Lanes(layout.columns)
        self.use(Weights(**read_weights(layout.name)))

    def use(self, weights: Weights) -> None:
        self._hidden = _Lanes(len(weights.outputs))
        self._inputs = [[_Lanes.pack(vector) for vector in feature] for feature in weights.inputs]
        self._outputs = [_Lanes.pack(vector) for vector in weights.outputs]
        self.row.cache_clear()

    def _row(self, features: Features) -> Sequence[int]:
        hidden = self._hidden.unpack(sum(map(getitem, self._inputs, features)))
        packed = sum([level * output for level, output in zip(hidden, self._outputs, strict=True) if level > 0])
        return array("i", self._columns.unpack(packed))


def read_weights(name: str) -> Any:
    return json.loads(resources.files(__package__).joinpath("weights", f"{name}.json").read_bytes())


def step(value: float, count: int) -> int:
    """A measure as a feature: rounded down, and held within its `count` values."""
    return 0 if value < 0 else count - 1 if value >= count else int(value)
