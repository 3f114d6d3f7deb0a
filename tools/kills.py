"""Kills a running game at random moments, and checks that Continue brings back what was on the screen."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

import pygame

from tools.harness import hide_screen_and_speakers, piloted
from wizard_game.games import GAMES
from wizard_game.session.record import Record
from wizard_game.session.record_text import write_record
from wizard_game.storage.record_files import load_record
from wizard_game.ui.scenes.playing.play import PlayScene

_ROOT = Path(__file__).resolve().parent.parent


def play_until_killed(home: Path) -> None:
    """Presses Continue and then Enter, as fast as it can, and prints each position that the window has shown."""
    with piloted(home) as pilot:
        app, told, before = pilot.app, None, time.perf_counter()
        app.rng, app.settings.pace = random.Random(), "instant"
        while True:
            scene = app.scene
            if isinstance(scene, PlayScene):
                if scene.game.record is not told:
                    told = scene.game.record
                    print(json.dumps({"file": scene.saved.name, **_facts(told)}), flush=True)
            elif pilot.offers("rematch"):
                app.settings.game = app.rng.choice(list(GAMES))
                app.back_to_title()
                pilot.settle()
            now = time.perf_counter()  # the real clock, since the game waits for the real disk
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0, unicode=""))
            pilot.wait(now - before)
            before = now


def run(home: Path, kills: int, seed: int) -> Counter[str]:
    """Raises AssertionError if anything is lost but the move that was being written."""
    rng, outcomes, left_off = random.Random(seed), Counter[str](), None
    for _ in range(kills):
        first, last = _launch_and_kill(home, rng.uniform(0, 0.5))
        if left_off:
            name, facts = left_off
            resumed = first["deals"], first["moves"][: len(facts["moves"])]
            assert (first["file"], *resumed) == (name, facts["deals"], facts["moves"]), "Continue went elsewhere"
        games = {path.name: load_record(path) for path in home.glob("games/*.json")}
        json.loads((home / "settings.json").read_bytes())
        if last["file"] not in games:
            assert not last["moves"], "a game with moves has no file"
            outcomes["before the first deal was written"] += 1
            left_off = None
            continue
        record, match = games[last["file"]]
        kept = _facts(record)
        shared = min(len(kept["moves"]), len(last["moves"]))
        assert (kept["deals"], kept["moves"][:shared]) == (last["deals"], last["moves"][:shared]), "the game changed"
        assert len(last["moves"]) - shared <= 1, "more than the move being written was lost"
        outcomes["whole" if shared == len(last["moves"]) else "without the move that was being written"] += 1
        left_off = None if match.finished else (last["file"], kept)
    return outcomes


def _facts(record: Record) -> dict[str, Any]:
    rounds = json.loads(write_record(record))["rounds"]
    return {"deals": [each["hands"] for each in rounds], "moves": [move for each in rounds for move in each["moves"]]}


def _launch_and_kill(home: Path, seconds: float) -> tuple[dict[str, Any], dict[str, Any]]:
    """The first and the last position that the window showed."""
    command, shown = [sys.executable, "-m", "tools.kills", "--victim", str(home)], home.with_name("shown")
    with shown.open("wb") as output, subprocess.Popen(command, stdout=output, cwd=_ROOT) as victim:
        while b"]}" not in shown.read_bytes() and victim.poll() is None:
            time.sleep(0.01)
        time.sleep(seconds)
        assert victim.poll() is None, "the game ended by itself"
        victim.kill()
    lines = [line for line in shown.read_bytes().splitlines() if line.endswith(b"]}")]
    return json.loads(lines[0]), json.loads(lines[-1])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    hide_screen_and_speakers()
    if arguments.victim:
        play_until_killed(arguments.victim)
    with tempfile.TemporaryDirectory() as folder:
        for outcome, count in run(Path(folder, "home"), arguments.kills, arguments.seed).most_common():
            print(f"{count} kills left the game {outcome}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
