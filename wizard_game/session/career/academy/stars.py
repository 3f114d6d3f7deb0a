"""The three stars of a go, and the runs of the hall's level that two of them are measured by."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.core.language import tr
from wizard_game.session.career.academy.halls import AcademyTable
from wizard_game.session.career.understudies import Run, Understudy
from wizard_game.session.record import Record, Seat

RUNS = 3


class Star(StrEnum):
    PAR = "par"
    CRAFT = "craft"
    TASK = "task"

    @property
    def label(self) -> str:
        return {"par": tr("Par"), "craft": tr("Craft"), "task": tr("Task")}[self]


ALL_STARS = frozenset(Star)


class Mark(NamedTuple):
    """To a tenth of a point, as the player reads them. A higher score is better, in either game."""

    score: float
    points_lost: float

    @classmethod
    def of(cls, runs: Sequence[Run]) -> "Mark":
        """Their mean."""
        return cls(round(fmean(sum(run.scores) for run in runs), 1), round(fmean(run.points_lost for run in runs), 1))


def examiners(record: Record, level: Level, count: int = RUNS) -> list[Understudy]:
    return [Understudy(Seat("", level), record.bot_seed + number, is_judged=True) for number in range(1, count + 1)]


def stars_for(table: AcademyTable, go: Run, runs: Sequence[Run]) -> frozenset[Star]:
    """For a go that was played to its end."""
    own, wanted = Mark.of([go]), Mark.of(runs)
    won = {
        Star.PAR: own.score >= wanted.score,
        Star.CRAFT: own.points_lost <= wanted.points_lost,
        Star.TASK: table.task.is_done(go.record.replay()),
    }
    return frozenset(star for star in Star if won[star])
