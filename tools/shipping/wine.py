"""Builds the real Windows executable on Linux, and tries it in a Wine prefix that has no Python.

Needs wine, micromamba, xdotool and an X display of at least 2800 by 1600, such as `xvfb-run` gives.
"""

import argparse
import contextlib
import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

from PIL import ImageGrab

from tools.benchmark.processes import BARE_WINDOW, launch_times, running
from tools.harness import played
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.record_text import write_record
from wizard_game.storage.record_files import load_record

ROOT = Path(__file__).resolve().parents[2]
_WINDOWS_ONLY = ("pyinstaller", "pefile", "pywin32-ctypes", "colorama")  # pip reads the markers as if for Linux
_TRICKS = 3
_TITLE_BAR = 50


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.shipping.wine", description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build/wine", help="for Python, prefixes and screenshots")
    parser.add_argument("--skip-build", action="store_true")
    arguments = parser.parse_args()
    work, dist = arguments.work.resolve(), ROOT / "dist/windows"
    os.environ.update(WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=d")
    if not arguments.skip_build:
        _build(work, dist)
    with _fresh_prefix(work / "clean"):
        folder = work / "clean/drive_c/Spiele für Zoë"
        shutil.unpack_archive(next(dist.glob("*.zip")), folder)
        program = folder / "Wizard/Wizard.exe"
        _run("wine", "start", "/wait", "/unix", program, "--self-test")
        print("The self-test passes in a clean prefix.")
        games, bare = (("wine", str(each)) for each in (program, work / "bare/dist/Bare/Bare.exe"))
        game, floor = launch_times((games, work / "home"), (bare, work / "home"))
        print(f"First frame: {game:.0f} ms, {game / floor:.1f}× a minimal frozen program's {floor:.0f} ms.")
        for percent in (100, 200):
            _set_scaling(percent)
            _play_with_the_mouse(program, work, percent)
    return 0


def _run(*command: object) -> None:
    """Through a pipe, since Python under Wine cannot use a terminal's handles."""
    done = subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, capture_output=True, check=False)
    print((done.stdout + done.stderr).decode(errors="replace"), end="")
    done.check_returncode()


@contextlib.contextmanager
def _fresh_prefix(prefix: Path) -> Iterator[None]:
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.mkdir(parents=True)
    os.environ["WINEPREFIX"] = str(prefix)
    _start_server()
    try:
        yield
    finally:
        subprocess.run(["wineserver", "-k"], check=False)


def _start_server() -> None:
    for command in (["wineserver", "-p"], ["wineboot", "-i"]):
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def _build(work: Path, dist: Path) -> None:
    python = work / "python"
    if not python.exists():
        _run("micromamba", "create", "-qyp", python, "--platform", "win-64", "-c", "conda-forge", "python=3.11")
        for leftover in ("lib", "bin"):  # from the Unix layout; they would hide Lib/
            shutil.rmtree(python / leftover, ignore_errors=True)
        wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
        for_windows = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:", "--no-compile")
        target = ("--target", python / "Lib/site-packages")
        _run(
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "-q",
            "--no-deps",
            "-w",
            work / "wheels",
            *(each for each in wanted if each.startswith("font")),
        )
        _run(
            sys.executable,
            "-m",
            "pip",
            "install",
            "-qf",
            work / "wheels",
            *for_windows,
            *target,
            *wanted,
            *_WINDOWS_ONLY,
        )
    with _fresh_prefix(work / "building"):
        os.environ["WINEPATH"] = f"Z:{python};Z:{python}/Library/bin"
        _run("wine", python / "python.exe", f"Z:{ROOT}/tools/build_exe.py", "--dist", f"Z:{dist}")
        places = (f"--{kind}path=Z:{work}/bare/{kind}" for kind in ("work", "spec", "dist"))
        _run(
            "wine",
            python / "python.exe",
            "-m",
            "PyInstaller",
            "-ywDnBare",
            "--log-level=WARN",
            *places,
            f"Z:{BARE_WINDOW}",
        )
        del os.environ["WINEPATH"]


def _set_scaling(percent: int) -> None:
    dots = 96 * percent // 100
    _run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
    for command in ("-k", "-w"):
        subprocess.run(["wineserver", command], check=False)
    _start_server()


def _play_with_the_mouse(program: Path, work: Path, percent: int) -> None:
    """Clicks along the hand until some tricks have been played, which the saved game must then show."""
    home, position = work / f"home-{percent}", work / "position.json"
    shutil.rmtree(home, ignore_errors=True)
    position.write_bytes(write_record(played(WizardRules(4, (9,)), lambda match: len(match.round.trick.cards) == 1)))
    with running(("wine", str(program), f"Z:{position}"), home):
        time.sleep(3)
        geometry = subprocess.check_output(
            ["xdotool", "search", "--onlyvisible", "--name", "^Wizard$", "getwindowgeometry"], text=True
        )
        x, y, w, h = map(int, re.findall(r"-?\d+", re.sub(r"Window \d+|\(screen.*", "", geometry))[:4])
        for click in range(200):
            if len(load_record(next(home.glob("games/*.json")))[1].round.tricks) >= _TRICKS:
                break
            _run(
                "xdotool",
                "mousemove",
                x + w * (25 + 6 * (click % 10)) // 100,
                y + h * 9 // 10,
                "sleep",
                0.1,
                "click",
                1,
            )
            time.sleep(0.3)
        else:
            raise RuntimeError(f"the mouse played no {_TRICKS} tricks at {percent}%")
        time.sleep(5)
        ImageGrab.grab((x, y - _TITLE_BAR, x + w, y + h)).save(picture := work / f"windows-{percent}.png")
    print(f"At {percent}%, the mouse played {_TRICKS} tricks in a window of {w} by {h}: see {picture}")
    print((home / "wizard.log").read_text(), end="")


if __name__ == "__main__":
    sys.exit(main())
