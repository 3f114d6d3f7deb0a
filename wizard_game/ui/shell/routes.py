"""Where a scene may ask to go. Only the router knows what serves each."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from datetime import date
    from pathlib import Path

    from wizard_game.coach.ideas import Idea
    from wizard_game.core.moves import Move
    from wizard_game.core.result import RoundResult
    from wizard_game.core.rules import Rules
    from wizard_game.session.record import Point, Record, Seat


class Screen(Enum):
    TITLE = auto()
    SETUP = auto()
    ASKING = auto()
    ACADEMY = auto()
    DAILY = auto()
    PROFILE = auto()
    SETTINGS = auto()
    KEYS = auto()
    MOVING = auto()
    EXIT = auto()


class ToRules(NamedTuple):
    edition: str
    offers_lesson: bool


class ToLesson(NamedTuple):
    edition: str
    table_key: str | None = None
    """The Academy's table that it prepares for."""


class ToTable(NamedTuple):
    """The briefing for one of the Academy's tables."""

    key: str


class ToAttempt(NamedTuple):
    """A new deal at one of the Academy's tables."""

    table_key: str


class ToTraining(NamedTuple):
    edition: str
    idea: Idea | None = None


class ToPuzzles(NamedTuple):
    edition: str
    idea: Idea | None = None
    only_missed: bool = False


class ToDemonstration(NamedTuple):
    """Shows the best move at that point against the rival move."""

    record: Record
    point: Point
    rival: Move


class ToAsking(NamedTuple):
    """Ask the coach, on a record with unknown hands."""

    record: Record


class ToPlayingOn(NamedTuple):
    record: Record
    point: Point


class ToNewGame(NamedTuple):
    rules: Rules
    seats: Sequence[Seat]


class ToSameDeals(NamedTuple):
    record: Record


class ToDailyDeal(NamedTuple):
    game: str
    day: date


class ToFinal(NamedTuple):
    """The final of the season that awaits it."""

    game: str


class ToSavedGame(NamedTuple):
    name: str


class ToCopy(NamedTuple):
    record: Record


class ToFile(NamedTuple):
    path: Path


class ToRanking(NamedTuple):
    record: Record
    celebrates: bool = False


class ToScoreSheet(NamedTuple):
    record: Record
    results: Sequence[RoundResult]


class ToReview(NamedTuple):
    record: Record
    rounds: range


class ToExport(NamedTuple):
    record: Record
    mark_as_helped: Callable[[], Callable[[], Record]]


Route = (
    ToRules
    | ToLesson
    | ToTable
    | ToAttempt
    | ToTraining
    | ToPuzzles
    | ToDemonstration
    | ToAsking
    | ToPlayingOn
    | ToNewGame
    | ToSameDeals
    | ToDailyDeal
    | ToFinal
    | ToSavedGame
    | ToCopy
    | ToFile
    | ToRanking
    | ToScoreSheet
    | ToReview
    | ToExport
)
"""A screen that needs some facts."""
