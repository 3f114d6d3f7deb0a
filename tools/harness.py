"""A window without a screen, and games played up to a wanted position. The tools and the tests share these."""

import contextlib
import os
import random
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar
from unittest import mock

from wizard_game.bots.choose import quick_move
from wizard_game.bots.roster import Character, Level
from wizard_game.bots.skills import SKILLS
from wizard_game.career import reference_bots
from wizard_game.career.academy.stars import Star
from wizard_game.career.daily import ENTRANTS, Day, DayResult, entrants
from wizard_game.career.honours import places_row
from wizard_game.career.store import Career
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.core.rules import Rules
from wizard_game.core.view import View
from wizard_game.session.new_games import new_game
from wizard_game.session.record import Point, Record, Seat
from wizard_game.session.workers import jobs as workers_jobs
from wizard_game.session.workers.worker import Jobs
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.saved_game import SavedGame
from wizard_game.storage.schema import Row, merge
from wizard_game.storage.settings import Settings
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.router import follow
from wizard_game.ui.scenes.academy.verdict import VerdictScene
from wizard_game.ui.scenes.daily.result import DayResultScene
from wizard_game.ui.scenes.review.story import ReviewScene
from wizard_game.ui.shell.app import App
from wizard_game.ui.shell.routes import Screen
from wizard_game.ui.system.display import SMALLEST_WINDOW, Display
from wizard_game.ui.system.languages import SOURCE_LANGUAGE, use_language

_T = TypeVar("_T")
_MOST_DEALS = 3000
_SLOW_JOBS = (workers_jobs.analysis, reference_bots.one_turn_on)
_SHOWING_THEM = (ReviewScene, VerdictScene, DayResultScene)


def _carry_out(job: Callable[[], _T], future: Future[_T]) -> None:
    try:
        future.set_result(job())
    except Exception as error:
        future.set_exception(error)


class InlineJobs:
    """Does each job at once, so that a run repeats exactly."""

    def submit(self, job: Callable[[], _T], *, urgent: bool = False) -> Future[_T]:
        future: Future[_T] = Future()
        _carry_out(job, future)
        return future

    def close(self) -> None:
        return


class _Postponed(Future[_T]):
    def __init__(self, job: Callable[[], _T], is_wanted: Callable[[], bool]) -> None:
        super().__init__()
        self._job, self._is_wanted = job, is_wanted

    def done(self) -> bool:
        if not super().done() and self._is_wanted():
            _carry_out(self._job, self)
        return super().done()


class IdleReviewer(InlineJobs):
    """Analyses, and has reference bots play, only for a screen that shows it, since most runs never look at one."""

    def __init__(self, app: Callable[[], App]) -> None:
        self._app = app

    def submit(self, job: Callable[[], _T], *, urgent: bool = False) -> Future[_T]:
        return _Postponed(job, self._is_wanted) if getattr(job, "func", None) in _SLOW_JOBS else super().submit(job)

    def _is_wanted(self) -> bool:
        app = self._app()
        return bool(app.career.batch) or any(isinstance(scene, _SHOWING_THEM) for scene in app.scenes)


@contextlib.contextmanager
def hasty_thinking(coach_work: int = 1_000, bots_work: int = 0) -> Iterator[None]:
    """The coach thinks in the same steps, on far fewer deals. A day's cards are not chosen, nor its field judged."""
    hasty = {
        level: skill._replace(work=min(skill.work, bots_work), work_to_win=min(skill.work_to_win, bots_work))
        for level, skill in SKILLS.items()
    }
    apart: dict[str, Any] = {
        name: lru_cache(1000)(getattr(reference_bots, name).__wrapped__) for name in ("_move_of", "_points_lost")
    }

    def unjudged_entrants(record: Record) -> list[reference_bots.ReferenceBot]:
        return [each._replace(is_judged=False) for each in entrants(record)]

    with (
        mock.patch("wizard_game.bots.weighing._WORK", coach_work),
        mock.patch.dict(SKILLS, hasty),
        mock.patch.multiple(reference_bots, **apart),
        mock.patch("wizard_game.bots.telling_deals.most_telling", return_value=0),
        mock.patch("wizard_game.career.results.entrants", unjudged_entrants),
    ):
        yield


def hide_screen_and_speakers() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@contextlib.contextmanager
def piloted(
    home: Path,
    size: tuple[int, int] = SMALLEST_WINDOW,
    jobs: Jobs | None = None,
    language: str = SOURCE_LANGUAGE,
    *,
    settled: bool = True,
    reviewer: Jobs | None = None,
) -> Iterator[Pilot]:
    """A window at its title screen."""
    folder, display = PlayerFolder(home), Display()
    display.window.size = size
    use_language(language)
    reviewer = reviewer or IdleReviewer(lambda: app)
    app: App = App(display, folder, Settings(folder), jobs or InlineJobs(), reviewer, follow)
    app.rng = random.Random(1)
    pilot = Pilot(app)
    try:
        app.go(Screen.TITLE)
        if settled:
            pilot.settle()
        yield pilot
    finally:
        app.shut_down()
        use_language(SOURCE_LANGUAGE)


def seats_for(players: int, level: Level = Level.ADEPT) -> tuple[Seat, ...]:
    return Seat("You"), *(Seat(each.label, level, each) for each in list(Character)[: players - 1])


def played(
    rules: Rules,
    until: Callable[[Match], object] = lambda match: match.finished,
    *,
    seed: int = 0,
    seats: tuple[Seat, ...] = (),
    person: Callable[[View], Move] = quick_move,
) -> Record:
    """The first game from this seed on that reaches such a position, up to that position."""
    for deal in range(seed, seed + _MOST_DEALS):
        record, match = _played_on(
            new_game(rules, seats or seats_for(rules.players), random.Random(deal)), until, person
        )
        if until(match):
            return record
    raise LookupError("no game reaches that position")


def dealt_until(
    rules: Rules, until: Callable[[Match], object], round_number: int, dealer: int, seats: tuple[Seat, ...] = ()
) -> Record:
    """For a rare position: one round is dealt again and again."""
    index, rng = round_number - 1, random.Random(0)
    record = replace(
        new_game(rules, seats or seats_for(rules.players), rng), first_dealer=(dealer - index) % rules.players
    )
    before = replace(
        record, rounds=_played_on(record, lambda match: len(match.results) == index, quick_move)[0].rounds[:index]
    )
    for _ in range(_MOST_DEALS):
        record, match = _played_on(
            before.fully_dealt(rng), lambda match: until(match) or len(match.results) > index, quick_move
        )
        if len(match.results) == index:
            return record
    raise LookupError("no deal reaches that position")


def played_out(record: Record, person: Callable[[View], Move] = quick_move) -> Record:
    return _played_on(record, lambda match: match.finished, person)[0]


def nearly_over(record: Record, moves_left: int) -> Record:
    whole, last = played_out(record), len(record.rounds) - 1
    return whole.cut_at(Point(last, len(whole.rounds[last].moves) - moves_left))


def save(folder: PlayerFolder, record: Record, name: str | None = None) -> str:
    """Returns the file's name."""
    with contextlib.closing(SavedGame(folder, name)) as saved:
        saved.save(record)
    folder.flush()
    return saved.name


def store(career: Career, table: str, *rows: Row) -> None:
    """For a past that would take too long to play."""
    career.change(lambda db: [merge(db, table, row) for row in rows])


def grant_all_stars(career: Career, table_key: str) -> None:
    store(career, "attempts", {"key": f"gift {table_key}", "academy_table": table_key, "stars": " ".join(Star)})


def grant_days(career: Career, days: Iterable[Day], rng: random.Random, best: int = 1, worst: int = ENTRANTS) -> None:
    """With places that are drawn by lot."""
    results, places = [], []
    for day in days:
        own = rng.randint(best, worst)
        others = rng.sample([place for place in range(1, ENTRANTS + 1) if place != own], ENTRANTS - 1)
        results.append({"key": day.key, **DayResult(own, 60, rng.random() < 0.2)._asdict()})
        places.append(places_row(day.key, (own, *others)))
    store(career, "days", *results)
    store(career, "places", *places)


def _played_on(
    record: Record, until: Callable[[Match], object], person: Callable[[View], Move]
) -> tuple[Record, Match]:
    match = record.replay()
    while not until(match) and (seat := match.to_move) is not None:
        move = match.round.blind_move() or (quick_move if record.seats[seat].bot else person)(match.view(seat))
        record = record.with_move(match.round.index, move)
        match.apply(move)
    return record, match


def careless(view: View) -> Move:
    """Plays the first card that it may, which gives a review something to find."""
    return view.legal[0] if view.legal and view.tricks else quick_move(view)
