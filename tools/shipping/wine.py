"""Builds the real Windows executable on Linux, and tries it in a Wine prefix that has no Python.

Needs wine, NSIS, micromamba, Xvfb, openbox, xdotool and the X11 utilities.
"""

import argparse
import json
import os
import shutil
import sys
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

from PIL import ImageGrab

from tools.benchmark.processes import BARE_WINDOW, launch_times, running
from tools.harness import played
from tools.shipping.desktops import SCREENS, Screen, desktop, game_window
from tools.shipping.prefixes import TRICKS, fresh_prefix, plays_with_the_mouse, run, scaled
from tools.shipping.trials import faults_in_installing, faults_in_the_daily_field
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.record_text import write_record

ROOT = Path(__file__).resolve().parents[2]
_WINDOWS_ONLY = ("pyinstaller", "pefile", "pywin32-ctypes", "colorama")  # pip reads the markers as if for Linux
_C_RUNTIME = "python/ucrtbase.dll"
_LARGER_THAN_ANY_SCREEN = {"window_width": 3800, "window_height": 2100}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.shipping.wine", description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build/wine", help="for Python, prefixes and screenshots")
    parser.add_argument("--skip-build", action="store_true")
    arguments = parser.parse_args()
    work, dist = arguments.work.resolve(), ROOT / "dist/windows"
    folder = work / "clean/drive_c/Spiele für Zoë"
    program = folder / "Wizard/Wizard.exe"
    with desktop(Screen(1920, 1080)):
        if not arguments.skip_build:
            _build(work, dist)
        with fresh_prefix(work / "clean", work / _C_RUNTIME):
            shutil.unpack_archive(next(dist.glob("*.zip")), folder)
            _try_commands(program, work)
            faults = [*faults_in_installing(dist, work), *faults_in_the_daily_field(program, work)]
    faults += [fault for screen in SCREENS for fault in _faults_on(screen, program, work)]
    print(*faults, f"Faults found: {len(faults)}. The screenshots are in {work}.", sep="\n")
    return 1 if faults else 0


def _try_commands(program: Path, work: Path) -> None:
    """`start` gives a program no standard streams, as a double click does."""
    run("wine", "start", "/wait", "/unix", program, "--self-test")
    run("wine", "start", "/wait", "/unix", program, "arena", "novice", "novice", "novice", "--deals=1")
    print("The self-test and the arena pass in a clean prefix.")
    games, bare = (("wine", str(each)) for each in (program, work / "bare/dist/Bare/Bare.exe"))
    game, floor = launch_times((games, work / "home"), (bare, work / "home"))
    print(f"First frame: {game:.0f} ms, {game / floor:.1f}× a minimal frozen program's {floor:.0f} ms.")


def _faults_on(screen: Screen, program: Path, work: Path) -> Iterator[str]:
    """Opens the game as on its first launch, and then with a size that was saved on a larger screen."""
    home, position = work / f"home-{screen}", work / "position.json"
    position.write_bytes(write_record(played(WizardRules(4, (9,)), lambda match: len(match.round.trick.cards) == 1)))
    with desktop(screen), scaled(screen.percent):
        for launch, settings in (("first", {}), ("saved", _LARGER_THAN_ANY_SCREEN)):
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir()
            (home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
            with running(("wine", str(program), f"Z:{position}"), home):
                time.sleep(2)
                inside, framed = game_window()
                print(f"{screen}, {launch} size: {inside.w} by {inside.h}", flush=True)
                if not screen.usable.contains(framed):
                    yield f"{screen}, {launch} size: the window {framed} leaves {screen.usable}"
                elif launch == "first" and not plays_with_the_mouse(inside, home):
                    yield f"{screen}: the mouse played no {TRICKS} tricks"
                ImageGrab.grab().save(work / f"{screen}-{launch}.png")


def _build(work: Path, dist: Path) -> None:
    python = work / "python"
    if not python.exists():
        run("micromamba", "create", "-qyp", python, "--platform", "win-64", "-c", "conda-forge", "python=3.11")
        for leftover in ("lib", "bin"):  # from the Unix layout; they would hide Lib/
            shutil.rmtree(python / leftover, ignore_errors=True)
        wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
        for_windows = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:", "--no-compile")
        target = ("--target", python / "Lib/site-packages")
        pip, fonts = (sys.executable, "-m", "pip"), [each for each in wanted if each.startswith("font")]
        run(*pip, "wheel", "-q", "--no-deps", "-w", work / "wheels", *fonts)
        run(*pip, "install", "-qf", work / "wheels", *for_windows, *target, *wanted, *_WINDOWS_ONLY)
    with fresh_prefix(work / "building", work / _C_RUNTIME):
        os.environ["WINEPATH"] = f"Z:{python};Z:{python}/Library/bin"
        run("wine", python / "python.exe", f"Z:{ROOT}/tools/build_exe.py", "--no-installer", "--dist", f"Z:{dist}")
        os.environ["PYTHONPATH"] = f"Z:{ROOT}"
        run("wine", python / "python.exe", "-m", "tools.shipping.new_density")
        places = (f"--{kind}path=Z:{work}/bare/{kind}" for kind in ("work", "spec", "dist"))
        freeze = ("-m", "PyInstaller", "-ywDnBare", "--log-level=WARN")
        run("wine", python / "python.exe", *freeze, *places, f"Z:{BARE_WINDOW}")
        del os.environ["WINEPATH"], os.environ["PYTHONPATH"]
    run(sys.executable, ROOT / "tools/build_exe.py", "--only-installer", "--dist", dist)


if __name__ == "__main__":
    sys.exit(main())
