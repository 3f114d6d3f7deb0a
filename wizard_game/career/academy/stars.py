"""The three stars of an attempt. Two of them set it against reference bots of the hall's level."""

from collections.abc import Container, Sequence
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.career.academy.halls import AcademyTable
from wizard_game.career.reference_bots import ReferenceBot
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.session.record import Record, Run, Seat

RUNS = 3


class Star(StrEnum):
    PAR = "par"
    CRAFT = "craft"
    TASK = "task"

    @property
    def label(self) -> str:
        return {"par": tr("Par"), "craft": tr("Craft"), "task": tr("Task")}[self]


ALL_STARS = frozenset(Star)


def stars_named(names: Container[str]) -> frozenset[Star]:
    return frozenset(star for star in Star if star in names)


class Mark(NamedTuple):
    """A score and the points lost, to a tenth, as the player reads them. A higher score is better, in either game."""

    score: float
    points_lost: float

    @classmethod
    def of(cls, runs: Sequence[Run]) -> "Mark":
        """The runs' mean."""
        return cls(round(fmean(sum(run.scores) for run in runs), 1), round(fmean(run.points_lost for run in runs), 1))


def reference_bots(record: Record, level: Level, count: int = RUNS) -> list[ReferenceBot]:
    return [ReferenceBot(Seat("", level), record.bot_seed + number, is_judged=True) for number in range(1, count + 1)]


def is_last(match: Match) -> bool:
    """Whether the person came last, alone or not. Nobody does if all are level."""
    places = match.rules.places(match.results)
    return places[0] == max(places) > 1


def stars_for(table: AcademyTable, match: Match, attempt: Run, runs: Sequence[Run]) -> frozenset[Star]:
    """The stars for an attempt that was played to its end."""
    own, wanted = Mark.of([attempt]), Mark.of(runs)
    won = {
        Star.PAR: own.score >= wanted.score and not is_last(match),
        Star.CRAFT: own.points_lost <= wanted.points_lost,
        Star.TASK: table.task.is_done(match),
    }
    return frozenset(star for star in Star if won[star])
