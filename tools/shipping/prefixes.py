"""Running Windows programs in a Wine prefix, and playing one with the mouse."""

import contextlib
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from pygame import Rect

from wizard_game.storage.record_files import load_record

TRICKS = 3
_OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
"""Without the debugger, a crash ends the program, and does not wait for a click."""


def run(*command: object) -> None:
    """Through a pipe, since Python under Wine cannot use a terminal's handles."""
    done = subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, capture_output=True, check=False)
    print((done.stdout + done.stderr).decode(errors="replace"), end="")
    done.check_returncode()


@contextlib.contextmanager
def fresh_prefix(prefix: Path, c_runtime: Path) -> Iterator[None]:
    """`c_runtime` is Microsoft's `ucrtbase.dll`, as Windows has it. Wine 8's own lacks functions that numpy calls."""
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.mkdir(parents=True)
    os.environ["WINEPREFIX"] = str(prefix)
    os.environ.update(WINEDEBUG="-all", WINEDLLOVERRIDES=_OVERRIDES)
    _start_server()
    _stop_server()
    (library := prefix / "drive_c/windows/system32" / c_runtime.name).unlink()
    shutil.copy(c_runtime, library)
    _start_server()
    try:
        yield
    finally:
        _stop_server()


def _stop_server() -> None:
    for command in ("-k", "-w"):
        subprocess.run(["wineserver", command], check=False)


def _start_server() -> None:
    for command in (["wineserver", "-p"], ["wineboot", "-i"]):
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


@contextlib.contextmanager
def scaled(percent: int) -> Iterator[None]:
    dots = 96 * percent // 100
    run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
    _stop_server()
    _start_server()
    try:
        yield
    finally:
        _stop_server()


def plays_with_the_mouse(window: Rect, home: Path) -> bool:
    """Clicks along the hand until some tricks have been played, which the saved game must then show."""
    for click in range(200):
        if len(load_record(next(home.glob("games/*.json")))[1].round.tricks) >= TRICKS:
            time.sleep(3)
            return True
        place = window.x + window.w * (25 + 6 * (click % 10)) // 100, window.y + window.h * 9 // 10
        run("xdotool", "mousemove", *place, "sleep", 0.1, "click", 1)
        time.sleep(0.3)
    return False
