"""Where a scene may ask to go. Only the router knows what serves each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path

from wizard_game.coach.ideas import Idea
from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.rules import Rules
from wizard_game.session.record import Point, Record, Seat


class Screen(Enum):
    TITLE = auto()
    SETUP = auto()
    PUZZLES = auto()
    HISTORY = auto()
    ACADEMY = auto()
    DAILY = auto()
    PROFILE = auto()
    SETTINGS = auto()
    KEYS = auto()
    EXIT = auto()


class Route:
    """A screen that needs some facts."""


@dataclass(frozen=True)
class ToRules(Route):
    edition: str
    offers_lesson: bool


@dataclass(frozen=True)
class ToLesson(Route):
    edition: str
    table_key: str | None = None
    """The Academy's table that it prepares for."""


@dataclass(frozen=True)
class ToTable(Route):
    """One of the Academy's, before the deal."""

    key: str


@dataclass(frozen=True)
class ToGo(Route):
    """A new deal at one of the Academy's tables."""

    table_key: str


@dataclass(frozen=True)
class ToLearning(Route):
    edition: str
    idea: Idea | None = None


@dataclass(frozen=True)
class ToPuzzles(Route):
    edition: str
    idea: Idea | None = None


@dataclass(frozen=True)
class ToDemonstration(Route):
    """The best move at that point, against the rival."""

    record: Record
    point: Point
    rival: Move


@dataclass(frozen=True)
class ToPlayingOn(Route):
    record: Record
    point: Point


@dataclass(frozen=True)
class ToNewGame(Route):
    rules: Rules
    seats: Sequence[Seat]


@dataclass(frozen=True)
class ToSameDeals(Route):
    record: Record


@dataclass(frozen=True)
class ToDailyDeal(Route):
    game: str
    day: date


@dataclass(frozen=True)
class ToSavedGame(Route):
    name: str


@dataclass(frozen=True)
class ToCopy(Route):
    record: Record


@dataclass(frozen=True)
class ToFile(Route):
    path: Path


@dataclass(frozen=True)
class ToRanking(Route):
    record: Record
    celebrates: bool = False


@dataclass(frozen=True)
class ToScoreSheet(Route):
    record: Record
    results: Sequence[RoundResult]


@dataclass(frozen=True)
class ToReview(Route):
    record: Record
    rounds: range


@dataclass(frozen=True)
class ToExport(Route):
    record: Record
    mark_as_helped: Callable[[], Record | None]
