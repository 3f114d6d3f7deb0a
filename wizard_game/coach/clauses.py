"""An explanation as facts without words, so that it can be kept, checked, and told in any language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wizard_game.coach.ideas import Idea


class Figure(NamedTuple):
    """How often something happens after a move. `coach.samples` says what each event means."""

    move: str
    event: str
    times: int
    """In 100."""


class Clause(NamedTuple):
    kind: str
    facts: Mapping[str, str | int]
    """Exact, from the view. Moves and suits are given by their text."""
    figures: Sequence[Figure] = ()
    """Of two, the first is claimed to be the larger."""


class Explanation(NamedTuple):
    idea: Idea | None
    """None where no cause stands out."""
    clauses: Sequence[Clause]
