"""Launches the victim, kills it, and holds the player's folder against what its window had shown."""

import contextlib
import json
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from tools.harness import InlineJobs, hasty_thinking, piloted
from tools.kills.victim import facts_of
from wizard_game.career.academy.stars import ALL_STARS
from wizard_game.career.honours import Honours
from wizard_game.career.store import Career
from wizard_game.games import GAMES
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import load_record

FINALS = "seasons have their final"
_ROOT = Path(__file__).resolve().parents[2]
_PATIENCE_SECONDS = 60
_MOST_FRAMES = 500_000
_POSITION, _RESULT = re.compile(rb'"moves".*\n'), re.compile(rb'"(attempt|day|final)".*\n')
_AIMED_EVERY = 4
"""A result takes longer than a life, so some kills wait for one, and fall while it is being written."""
_HONOURS = "attempts", "days", "places", "achievements"
_Line = dict[str, Any]


def run(home: Path, kills: int, seed: int, longest_life: float = 1.5) -> Counter[str]:
    """Raises AssertionError if anything is lost but the move that was being written."""
    rng, outcomes, left_off, results = random.Random(seed), Counter[str](), None, list[_Line]()
    honours: set[tuple[object, ...]] = set()
    for index in range(kills):
        cue, longest = (_POSITION, longest_life) if index % _AIMED_EVERY else (_RESULT, 0.005)
        lines = _launch_and_kill(home, cue, rng.uniform(0, longest))
        positions = [line for line in lines if "file" in line]
        assert positions, f"the game showed no table within {_PATIENCE_SECONDS} s"
        results += [line for line in lines if "file" not in line]
        if left_off:
            first, (name, facts) = positions[0], left_off
            resumed = first["deals"], first["moves"][: len(facts["moves"])]
            assert (first["file"], *resumed) == (name, facts["deals"], facts["moves"]), "Continue went elsewhere"
        outcome, left_off = _check_game(home, positions[-1])
        outcomes[f"kills left the game {outcome}"] += 1
        stored = _honours_on_disk(home)
        assert stored >= honours, "a star, a day or an achievement is gone or has changed"
        honours = stored
    return outcomes + _check_honours(home, results)


def _check_game(home: Path, last: _Line) -> tuple[str, tuple[str, _Line] | None]:
    """Also returns what Continue must bring back."""
    if not (path := home / "games" / last["file"]).exists():
        assert not last["moves"], "a game with moves has no file"
        return "before the first deal was written", None
    record, match = load_record(path)
    kept = facts_of(record)
    shared = min(len(kept["moves"]), len(last["moves"]))
    assert (kept["deals"], kept["moves"][:shared]) == (last["deals"], last["moves"][:shared]), "the game changed"
    assert len(last["moves"]) - shared <= 1, "more than the move being written was lost"
    outcome = "whole" if shared == len(last["moves"]) else "without the move that was being written"
    return outcome, None if match.finished else (last["file"], kept)


def _honours_on_disk(home: Path) -> set[tuple[object, ...]]:
    """From a copy, so that it is the game that has to get over a half-written transaction."""
    with tempfile.TemporaryDirectory() as folder:
        for path in home.glob("history.sqlite*"):
            shutil.copy(path, folder)
        with contextlib.closing(sqlite3.connect(Path(folder, "history.sqlite"))) as db:
            tables = db.execute("SELECT name FROM sqlite_master WHERE name IN (?, ?, ?, ?)", _HONOURS)
            return {(table, *row) for (table,) in tables.fetchall() for row in db.execute(f"SELECT * FROM {table}")}


def _check_honours(home: Path, results: list[_Line]) -> Counter[str]:
    """After one quiet launch they hold all that was shown, and the records alone give the same without a bot."""
    assert not list(home.glob("**/*.damaged")), "a file was damaged"
    assert results, "no result was shown, so none was put to the test"
    kept = _after_a_quiet_launch(home)
    for table, key, stars in (line["attempt"] for line in results if "attempt" in line):
        assert kept.attempts[table].get(key) == frozenset(stars) or ALL_STARS in kept.attempts[table].values()
    assert all(kept.days[key].place == place for key, place in (line["day"] for line in results if "day" in line))
    assert all(kept.places[key] == places for key, places in (line["final"] for line in results if "final" in line))
    (home / "history.sqlite").unlink()
    shutil.rmtree(home / "backups", ignore_errors=True)
    with contextlib.closing(Career(PlayerFolder(home))) as career:
        career.read_all()
    rebuilt = career.honours
    assert rebuilt.attempts == kept.attempts, "the records give other stars"
    assert rebuilt.days == kept.days, "the records give other days"
    assert rebuilt.achievements.keys() == kept.achievements.keys(), "the records give other achievements"
    assert all(rebuilt.seasons(game) == kept.seasons(game) for game in GAMES), "the records give other seasons"
    return Counter(
        {
            "results were shown before a kill": len(results),
            "attempts have their stars": sum(map(len, kept.attempts.values())),
            "days have their place": len(kept.days),
            FINALS: sum(bool(each.final) for game in GAMES for each in kept.seasons(game)),
        }
    )


def _after_a_quiet_launch(home: Path) -> Honours:
    with hasty_thinking(), piloted(home, reviewer=InlineJobs()) as pilot:
        tracker, idle_frames = pilot.app.progress_tracker, 0
        for _ in range(_MOST_FRAMES):
            pilot.wait(0)
            if (idle_frames := 0 if tracker.busy or tracker.games_waiting else idle_frames + 1) > 2:
                return pilot.app.career.honours
    raise AssertionError("the background work never ends")


def _launch_and_kill(home: Path, cue: re.Pattern[bytes], seconds: float) -> list[_Line]:
    """The seconds count from the first line that holds the cue."""
    command, shown = [sys.executable, "-m", "tools.kills.victim", str(home)], home.with_name("shown")
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with shown.open("wb") as output, subprocess.Popen(command, stdout=output, cwd=_ROOT) as victim:
        while not cue.search(shown.read_bytes()) and victim.poll() is None and time.monotonic() < deadline:
            time.sleep(0.005)
        time.sleep(seconds)
        assert victim.poll() is None, "the game ended by itself"
        victim.kill()
    return [json.loads(line) for line in shown.read_bytes().splitlines() if line.endswith(b"]}")]
