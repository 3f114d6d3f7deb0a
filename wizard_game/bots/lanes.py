"""Arithmetic on thousands of deals at once, in plain Python.

A column is one big integer with a byte for each deal, its lane. One `+` or `&` then works on every lane, and
`bytes.translate` looks every lane up in a table, each for about a nanosecond a lane. Nothing branches: a condition is a
mask, and both outcomes are worked out. A lane must stay within 0 to 255, or it spills into its neighbour.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable

Column = int
Mask = int
"""A column of 255 where something holds, and 0 where it does not."""

Lookup = bytes
"""A function of one byte, as its 256 values."""

YES = 255
_from_bytes = int.from_bytes  # spares the hottest lines a lookup that binds a method


def lookup(function: Callable[[int], int]) -> Lookup:
    return bytes(map(function, range(256)))


def steps(*bounds: float) -> Lookup:
    """Counts the bounds that a value has reached."""
    return lookup(lambda value: bisect_right(bounds, value))


def column_of(values: Iterable[int]) -> Column:
    return int.from_bytes(values)


def pick(mask: Mask, where_set: Column, elsewhere: Column) -> Column:
    return elsewhere ^ (where_set ^ elsewhere) & mask


def select(columns: Iterable[Column], masks: Iterable[Mask]) -> Column:
    """In each lane, the column whose mask is set there; 0 where none is."""
    selected = 0
    for column, mask in zip(columns, masks, strict=False):
        selected |= column & mask
    return selected


class Lanes:
    def __init__(self, count: int) -> None:
        self.count = count
        self.ones: Column = column_of(b"\1" * count)
        self.all: Mask = self.ones * YES
        self._top_bits = self.ones << 7
        self._low_bits = self.all ^ self._top_bits

    def every(self, value: int) -> Column:
        return self.ones * value

    def values(self, column: Column) -> bytes:
        return column.to_bytes(self.count)

    def look_up(self, table: Lookup, column: Column) -> Column:
        return _from_bytes(column.to_bytes(self.count).translate(table))

    def look_up_each(self, tables: Iterable[Lookup], column: Column) -> list[Column]:
        values = column.to_bytes(self.count)
        return [_from_bytes(values.translate(table)) for table in tables]

    def nonzero(self, column: Column) -> Mask:
        return (((column & self._low_bits) + self._low_bits | column) >> 7 & self.ones) * YES

    def zero(self, column: Column) -> Mask:
        return self.nonzero(column) ^ self.all

    def equal(self, column: Column, value: int) -> Mask:
        return self.zero(column ^ self.ones * value)

    def greater(self, first: Column, second: Column) -> Mask:
        # The top bit of the mean of one and the other's complement is the carry of their sum.
        complement = second ^ self.all
        return ((first & complement) + ((first ^ complement) >> 1 & self._low_bits) >> 7 & self.ones) * YES

    def least(self, first: Column, second: Column) -> Column:
        return pick(self.greater(first, second), second, first)

    def capped(self, column: Column, most: int) -> Column:
        return self.least(column, self.ones * most)

    def plus(self, first: Column, second: Column) -> Column:
        """Stops at 255."""
        return first + self.least(second, first ^ self.all)

    def minus(self, first: Column, second: Column) -> Column:
        """Stops at 0."""
        return first - self.least(first, second)
