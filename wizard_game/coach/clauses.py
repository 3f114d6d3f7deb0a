"""An explanation as facts without words, so that it can be kept, checked, and told in any language."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wizard_game.coach.ideas import Idea

MORE = "more"
"""The claim of a figure that is larger than the next one."""
LIKELY, POSSIBLE, REAL, OPEN, UNLIKELY, RARE = "likely", "possible", "real", "open", "unlikely", "rare"
RANGES = {
    LIKELY: (0.5, 1),
    POSSIBLE: (0.1, 1),
    REAL: (0.01, 1),
    OPEN: (0.05, 0.92),
    UNLIKELY: (0, 0.5),
    RARE: (0, 0.25),
}
"""The shares for which a word such as "probably", "may" or "seldom" is true."""


class Figure(NamedTuple):
    """How often something happens after a move. `coach.samples` says what each event means."""

    move: str
    event: str
    times: int
    """In 100."""
    claim: str = ""
    """What the sentence says of it."""


Evidence = tuple[Figure, ...]
"""Empty where the play-outs do not bear a claim out."""


class Clause(NamedTuple):
    """One sentence."""

    kind: str
    facts: Mapping[str, str | int]
    """Exact, from the view. Cards, seats and suits are given by their text, and several have spaces between them."""
    figures: Sequence[Figure] = ()


class Explanation(NamedTuple):
    """Why the best move is chosen, and not its rival."""

    idea: Idea | None
    """None where no cause stands out."""
    clauses: Sequence[Clause]
    """Two at the most."""
    best: str = ""
    rival: str = ""
    odds: Sequence[Clause] = ()
    """The odds in words, for where the figures cannot stand beside the words."""

    @property
    def is_about_winning(self) -> bool:
        return any(clause.kind == "wins" for clause in (*self.clauses, *self.odds))


def said(kind: str, *evidence: Evidence, **facts: object) -> list[Clause]:
    """The clause, or none if any of its evidence is lacking."""
    texts = {name: each if isinstance(each, int) else str(each) for name, each in facts.items()}
    return [Clause(kind, texts, sum(evidence, ()))] if all(evidence) else []


def spaced(things: Iterable[object]) -> str:
    return " ".join(map(str, things))
