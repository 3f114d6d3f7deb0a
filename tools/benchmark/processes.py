"""The real program, watched from outside: how soon it shows a frame, and what it uses while it waits."""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from tools.harness import played
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.record_text import write_record
from wizard_game.storage.folder import HOME_VARIABLE
from wizard_game.storage.settings import Settings

BARE_WINDOW = Path(__file__).with_name("bare_window.py")
GAME = (sys.executable, "-m", "wizard_game")
_BARE = (sys.executable, str(BARE_WINDOW))
_LAUNCHES = 11
_IDLE_SECONDS = 20
_MOST_SECONDS_TO_CATCH_UP = 120


def measure(home: Path) -> Iterator[str]:
    bare, game = launch_times((_BARE, home), (GAME, home))
    yield f"launch to first frame: {game:.0f} ms ({game / bare:.1f}× the bare window's {bare:.0f} ms)"
    position = home / "position.json"
    record = played(WizardRules(4), lambda match: match.round.size == 12 and match.round.tricks and match.to_move == 1)
    position.write_bytes(write_record(record))
    yield f"the bare window, waiting: {_idle_share(_BARE, home):.2%} of a core"
    for state, volume in (("off", 0), ("on", Settings.music_volume.default)):
        (home / "settings.json").write_text(json.dumps({"music_volume": volume}), encoding="utf-8")
        share = _idle_share((*GAME, str(position)), home, with_music=bool(volume))
        yield f"waiting for the player, music {state}: {share:.2%} of a core, workers included"


def launch_times(*programs: tuple[Sequence[str], Path]) -> list[float]:
    """Medians in milliseconds. The programs take turns, so that they meet the same weather."""
    times: list[list[float]] = [[] for _ in programs]
    for _ in range(_LAUNCHES):
        for (command, home), taken in zip(programs, times, strict=True):
            start = time.perf_counter()
            with running(command, home):
                taken.append(1000 * (time.perf_counter() - start))
    return [statistics.median(taken) for taken in times]


@contextlib.contextmanager
def running(command: Sequence[str], home: Path) -> Iterator[psutil.Process]:
    """Entered once the program has shown its first frame."""
    home.mkdir(parents=True, exist_ok=True)
    (log := home / "wizard.log").unlink(missing_ok=True)
    environment, quiet = {**os.environ, HOME_VARIABLE: str(home)}, subprocess.DEVNULL
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is not compiled at each launch
    with subprocess.Popen(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet) as program:
        try:
            while not log.exists():
                if program.poll() is not None:
                    raise RuntimeError(f"{command[-1]} did not open a window")
                time.sleep(0.002)
            yield psutil.Process(program.pid)
        finally:
            program.kill()


def _idle_share(command: Sequence[str], home: Path, *, with_music: bool = False) -> float:
    """By CPU time, which a busy machine changes less than it does the clock."""
    with running(command, home) as program:
        time.sleep(6)
        family = [program, *program.children(recursive=True)]
        for _ in range(_MOST_SECONDS_TO_CATCH_UP):  # the review of the rounds that the record brought along
            if not any(worker.cpu_percent(interval=1) > 20 for worker in family[1:]):
                break
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(_IDLE_SECONDS)
        share = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / _IDLE_SECONDS
        if any(file.path.endswith(".ogg") for file in program.open_files()) != with_music:
            raise RuntimeError("the music was not as wanted; without a device, set SDL_AUDIODRIVER=dummy")
        return share
