"""How long the player waits for a hint, a review, and a history of 5,000 games."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.benchmark.processes import GAME, launch_times
from tools.harness import hide_screen_and_speakers, piloted, played
from wizard_game.bots.by_game import quick_move
from wizard_game.games import GAMES
from wizard_game.session.record import Point
from wizard_game.session.record_text import write_record
from wizard_game.session.workers.worker import Worker
from wizard_game.storage.career.reviews import Reviews
from wizard_game.ui import opening
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.loop import FRAME_SECONDS
from wizard_game.ui.scenes.playing.play import PlayScene
from wizard_game.ui.shell.routes import Screen

_GAMES = 5000


def measure(home: Path) -> Iterator[str]:
    crowded = home / "crowded"
    (crowded / "games").mkdir(parents=True)
    records = [write_record(played(game(4), seed=seed)) for game in GAMES.values() for seed in range(5)]
    for index in range(_GAMES):
        (crowded / f"games/{index}.json").write_bytes(records[index % len(records)])
    empty, full = launch_times((GAME, home / "empty"), (GAME, crowded))
    yield f"launch with {_GAMES} saved games: {full:.0f} ms; with none: {empty:.0f} ms"
    hide_screen_and_speakers()
    for state in ("never read before", "as usual"):
        with piloted(crowded, jobs=Worker(), settled=False) as pilot:
            yield f"history, {state}: {_history(pilot)}"
    for key in GAMES:
        with piloted(home / key, jobs=Worker(), reviewer=Worker(gives_way=True)) as pilot:
            yield from _coach(pilot, key)


def _history(pilot: Pilot) -> str:
    library = pilot.app.library
    pilot.app.go(Screen.HISTORY)
    first, rest = _wait(pilot, lambda: library.entries), _wait(pilot, lambda: not library.busy)
    pilot.app.jobs.submit(int).result()  # the cache is written by then
    return f"first page after {first}; all after a further {rest}"


def _coach(pilot: Pilot, key: str) -> Iterator[str]:
    app, rules = pilot.app, GAMES[key](4)
    opening.open_copy(app, played(rules, lambda match: match.round.size == 15 and match.to_move == 0))
    pilot.settle()
    place = pilot.place_of("hint")
    pilot.drag(place, place)
    yield f"{rules.title}, the first hint, on 15 cards: {_wait(pilot, lambda: not app.busy)}"
    record = played(rules)
    last_round = Point(len(record.rounds) - 1, 0)
    opening.open_copy(app, record.cut_at(last_round))
    yield f"{rules.title}, the review of a game's earlier rounds: {_wait(pilot, lambda: not app.chronicle.busy)}"
    table = app.scene
    assert isinstance(table, PlayScene)

    def has_played_on() -> bool:
        """At the normal pace, with a player who never stops to think."""
        if table.live.turns.asking:
            table.live.choose(quick_move(table.game.view))
        return table.game.over

    _wait(pilot, has_played_on)
    yield f"{rules.title}, the whole review, after the last card: {_wait(pilot, lambda: not app.chronicle.busy)}"
    app.reviewer.submit(int).result()  # the review is kept by then
    start = time.perf_counter()
    kept = Reviews(app.folder, app.reviewer, app.chronicle.progress).of(table.game.record)
    state = "with gaps" if any(kept.unjudged()) else "whole"
    yield f"{rules.title}, the same review from its file, {state}: {time.perf_counter() - start:.2f} s"


def _wait(pilot: Pilot, done: Callable[[], object]) -> str:
    start, longest = time.perf_counter(), 0.0
    while not done():
        before = time.perf_counter()
        pilot.wait(FRAME_SECONDS)
        longest = max(longest, time.perf_counter() - before)
        time.sleep(max(0.001, before + FRAME_SECONDS - time.perf_counter()))
    return f"{time.perf_counter() - start:.2f} s (longest frame {1000 * longest:.0f} ms)"
