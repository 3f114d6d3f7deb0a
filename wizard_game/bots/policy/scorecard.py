"""Fitted rules of thumb. A choice scores the sum of a few terms, each looked up by a few small features."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from wizard_game.bots.lanes import Column, Lanes, Lookup, Mask, column_of, pick
from wizard_game.bots.policy.weight_file import WeightFile

Features = Mapping[str, int]
"""How many values each feature has."""

TERM_CELLS = 256


class Scorecard:
    """The context is what all lanes have in common, and picks the terms' lookups. A term's features vary by lane."""

    def __init__(
        self,
        name: str,
        holds: str,
        context: Features,
        terms: Sequence[Features],
        unit: float,
        *,
        has_casual_twin: bool = False,
    ) -> None:
        """`unit` is what a score of one stands for, in points or tricks."""
        self.context, self.terms, self.unit = context, terms, unit
        size = math.prod(context.values()) * len(terms) * TERM_CELLS
        self.file = WeightFile(name, holds, {"context": context, "terms": terms, "unit": unit}, size)
        """By context, term and cell."""
        self.casual = (
            Scorecard(f"{name}-casual", f"{holds}, as a casual player sees them", context, terms, unit)
            if has_casual_twin
            else None
        )
        """The same features, scored as a casual player would. It serves to foresee others, never to choose a move."""
        self.most_a_term = 254 // len(terms)
        sizes = [tuple(term.values()) for term in terms]
        self._strides = [[math.prod(each[index + 1 :]) for index in range(len(each))] for each in sizes]
        self._lookups: dict[tuple[int, ...], list[Lookup]] = {}

    def use(self, weights: bytes) -> None:
        self.file.values = weights
        self._lookups.clear()

    def cell(self, term: int, *features: Column) -> Column:
        """Trailing features that are left out count as 0, and can be added later."""
        cell: Column = sum(map(mul, features, self._strides[term]))
        return cell

    def cells(self, *terms: Sequence[Column]) -> list[Column]:
        return [self.cell(term, *features) for term, features in enumerate(terms)]

    def row(self, context: tuple[int, ...]) -> int:
        row = 0
        for value, size in zip(context, self.context.values(), strict=True):
            row = row * size + value
        return row

    def score(self, lanes: Lanes, context: tuple[int, ...], cells: Sequence[Column], is_casual: Mask = 0) -> Column:
        lookups = self._lookups_for(context)
        if not (is_casual and self.casual):
            return sum(map(lanes.look_up, lookups, cells))
        values = list(map(lanes.values, cells))
        sharp = sum(map(column_of, map(bytes.translate, values, lookups)))
        casual = sum(map(column_of, map(bytes.translate, values, self.casual._lookups_for(context))))
        return pick(is_casual, casual, sharp)

    def _lookups_for(self, context: tuple[int, ...]) -> list[Lookup]:
        if context not in self._lookups:
            first = self.row(context) * len(self.terms)
            starts = [(first + term) * TERM_CELLS for term in range(len(self.terms))]
            self._lookups[context] = [self.file.values[start : start + TERM_CELLS] for start in starts]
        return self._lookups[context]


class Candidate(NamedTuple):
    answer: Column
    """What the decision is given if this is chosen: a card's code, say, or a bid."""
    legal: Mask
    context: tuple[int, ...]
    cells: Sequence[Column]
    handicap: int = 0
    """Taken off its score, for a cost that the scorecard was not fitted with."""


class PackedDecision(NamedTuple):
    """The next thing to settle, in every lane at once."""

    scorecard: Scorecard
    candidates: Sequence[Candidate]
    make: Callable[[Column], None]

    @property
    def possible(self) -> list[Candidate]:
        """The choices that are legal in some lane."""
        return [candidate for candidate in self.candidates if candidate.legal]

    def scored(self, lanes: Lanes, is_casual: Mask = 0) -> Iterator[tuple[Column, Column]]:
        """Each answer, and its score: above 0 where it is legal."""
        for answer, legal, context, cells, handicap in self.possible:
            score = self.scorecard.score(lanes, context, cells, is_casual)
            yield answer, (lanes.minus(score, lanes.every(handicap)) if handicap else score) + lanes.ones & legal

    def best_answer(self, lanes: Lanes, is_casual: Mask = 0) -> Column:
        return best_of(lanes, self.scored(lanes, is_casual))


def best_of(lanes: Lanes, scored: Iterable[tuple[Column, Column]]) -> Column:
    best = top = 0
    for answer, score in scored:
        is_better = lanes.greater(score, top)
        best, top = pick(is_better, answer, best), pick(is_better, score, top)
    return best
