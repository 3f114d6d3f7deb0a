"""The kinds of task that a table can set. Each is read from the scored rounds, and asks for nothing but good play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant


class Task(NamedTuple):
    text: str
    reached: Callable[[Variant, Sequence[RoundResult]], int]
    """How far the first seat has come."""
    needed: int = 1

    def is_done(self, match: Match) -> bool:
        return match.finished and self.reached(match.rules, match.results) >= self.needed

    def tally(self, rules: Variant, results: Sequence[RoundResult]) -> str:
        """Nothing for a task that is either done or not."""
        count = min(self.needed, self.reached(rules, results))
        return tr("{n} of {total}", n=count, total=self.needed) if self.needed > 1 else ""


def exact_bids(n: int) -> Task:
    return Task(tr("Make {n} of your bids.", n=n), lambda rules, results: sum(each.perfect[0] for each in results), n)


def win() -> Task:
    return Task(tr("Win the game."), lambda rules, results: rules.places(results)[0] == 1)
