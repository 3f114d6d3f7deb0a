"""What a long history costs: the launch, the first indexing, and opening the pages that show it."""

import contextlib
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from tools.benchmark.processes import GAME, launch_times
from tools.benchmark.waits import timed
from tools.harness import hide_screen_and_speakers, piloted, played, store
from wizard_game.career.practice.glicko import Rating
from wizard_game.career.practice.rated_games import RatedGame
from wizard_game.career.store import Career
from wizard_game.coach.level import Losses
from wizard_game.games import GAMES
from wizard_game.session.record_text import write_record
from wizard_game.session.workers.worker import Worker
from wizard_game.storage.folder import PlayerFolder
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.loop import ART_SECONDS
from wizard_game.ui.shell.routes import Route, Screen, ToTraining

_FEW, _MANY, _TRIES = 1_000, 10_000, 20_000


def measure(home: Path) -> Iterator[str]:
    for count in (_FEW, _MANY):
        _fill(home / str(count), count)
    crowded = home / str(_MANY)
    empty, full = launch_times((GAME, home / "empty"), (GAME, crowded))
    yield f"launch with {_MANY} games and {_TRIES} puzzle tries: {full:.0f} ms; with none: {empty:.0f} ms"
    hide_screen_and_speakers()
    for count in (_FEW, _MANY):
        with _window(home / str(count)) as pilot:
            yield f"the first indexing of {count} games, with Your games open: {_indexing(pilot)}"
    with _window(crowded) as pilot:
        app = pilot.app
        yield f"the title's lines, once indexed: {timed(pilot, lambda: not app.busy)}"
        for name, route in (("You", Screen.PROFILE), ("Train", ToTraining("wizard"))):
            yield f"{name}, once indexed: {_opening(pilot, route)}"


def _fill(home: Path, count: int) -> None:
    """Four-seat games of full length, all of them rated."""
    rng, rated, start = random.Random(0), [], datetime(2020, 1, 1)
    records = [played(game(4), seed=seed) for game in GAMES.values() for seed in range(5)]
    (home / "games").mkdir(parents=True)
    for index in range(count):
        record = replace(records[index % len(records)], started=(start + timedelta(hours=index)).isoformat())
        (home / f"games/{index}.json").write_bytes(write_record(record))
        losses = Losses(50, 13 * rng.random(), 9, 13, 6, 3, 1)
        rated.append(RatedGame(record.key, record.started or "", len(record.rounds), losses).as_row(record.rules.key))
    folder = PlayerFolder(home)
    games, folder.games = folder.games, home / "none"  # so that the index stays empty
    with contextlib.closing(Career(folder)) as career:
        times = [start + timedelta(hours=number) for number in range(_TRIES)]
        store(career, "rated_games", *rated)
        store(
            career,
            "tries",
            *({"game": "wizard", "puzzle": str(rng.randrange(2000)), "at": str(at), "solved": True} for at in times),
        )
        store(
            career,
            "ratings",
            *(
                {"game": "wizard", "number": n, "day": str(at.date()), **Rating()._asdict()}
                for n, at in enumerate(times)
            ),
        )
        career.wait()
    folder.games = games


@contextlib.contextmanager
def _window(home: Path) -> Iterator[Pilot]:
    with piloted(home, (1920, 1080), reviewer=Worker(gives_way=True), settled=False) as pilot:
        pilot.waits_for_storage = False
        pilot.wait(0)
        pilot.app.seconds_for_art = ART_SECONDS
        yield pilot


def _indexing(pilot: Pilot) -> str:
    app = pilot.app
    app.go(Screen.PROFILE)
    timed(pilot, lambda: not app.frame.unfinished and app.frame.find("tab:games"))
    pilot.drag(place := pilot.place_of("tab:games"), place)
    return timed(pilot, lambda: not app.career.busy)


def _opening(pilot: Pilot, route: Screen | Route) -> str:
    """Until it shows what is known, and until it has also looked for changed files."""
    app, start = pilot.app, time.perf_counter()
    app.go(route)
    opened = time.perf_counter() - start
    shown = timed(pilot, lambda: app.frame.find("back") and not app.frame.unfinished)
    checked = timed(pilot, lambda: not app.career.busy)
    app.back_to_title()
    timed(pilot, lambda: not app.busy)
    return f"made in {1000 * opened:.0f} ms, shown after {shown}; the folder checked after a further {checked}"
