"""Two trials of the Windows build under Wine: a life from installing to uninstalling, and the daily deal's field."""

import contextlib
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from tools.benchmark.processes import GAME, running
from tools.harness import played, save
from tools.shipping.desktops import game_window
from tools.shipping.installer import make_installer
from tools.shipping.prefixes import TRICKS, plays_with_the_mouse, run
from wizard_game.career.daily import Day
from wizard_game.games import GAMES
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.record import Result
from wizard_game.session.record_text import write_record
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import load_record

_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\wizard-game"
_NEWER = "99.0.0"
_DAYS = 2
_SECONDS_A_DAY = 600


def faults_in_installing(dist: Path, work: Path) -> Iterator[str]:
    """The newer build is the same one, with another version and one file more."""
    user = next(each for each in Path(os.environ["WINEPREFIX"], "drive_c/users").iterdir() if each.name != "Public")
    folder, home = user / "AppData/Local/Programs/Wizard", user / "AppData/Local/wizard-game"
    run("wine", next(dist.glob("*-setup.exe")), "/S")
    shortcuts = list(user.glob("**/Start Menu/Programs/Wizard.lnk"))
    yield from ["there is no Start menu entry"] * (not shortcuts)
    shutil.rmtree(home, ignore_errors=True)
    (position := work / "position.json").write_bytes(
        write_record(played(WizardRules(4, (9,)), lambda match: match.round.trick.cards))
    )
    newer = _newer_installer(dist, work)
    with subprocess.Popen(
        ["wine", "start", "/wait", "/unix", folder / "Wizard.exe", f"Z:{position}"], stderr=subprocess.DEVNULL
    ) as game:
        _wait_for(lambda: any(home.glob("games/*.json")), 60)
        time.sleep(3)
        yield from [f"the installed game played no {TRICKS} tricks"] * (
            not plays_with_the_mouse(game_window()[0], home)
        )
        subprocess.run(["wine", newer, "/S"], check=False)
        yield from ["a running game was installed over"] * (_NEWER in _listed() or not (folder / "_internal").exists())
        subprocess.run(["wine", "taskkill", "/f", "/im", "Wizard.exe"], capture_output=True, check=False)
        game.wait(30)
    games = {path: path.read_bytes() for path in home.glob("games/*.json")}
    (stale := folder / "_internal/of-the-older-build").touch()
    run("wine", newer, "/S")
    is_newer = _NEWER in _listed() and (folder / "_internal/of-the-newer-build").exists() and not stale.exists()
    yield from ["the newer build did not replace the older"] * (not is_newer)
    run("wine", "start", "/wait", "/unix", folder / "Wizard.exe", "--self-test")
    run("wine", folder / "Uninstall.exe", "/S")
    _wait_for(lambda: not (folder.exists() or _listed()), 60)
    yield from ["uninstalling left something"] * any((folder.exists(), _listed(), *map(Path.exists, shortcuts)))
    yield from ["a saved game was changed"] * any(
        not path.exists() or path.read_bytes() != kept for path, kept in games.items()
    )
    print("The game was installed, played, updated and uninstalled.")


def faults_in_the_daily_field(program: Path, work: Path) -> Iterator[str]:
    """Each build finds days that were given up, and has the characters play them. Every move and loss must be equal."""
    windows, here = (
        _fields(command, work / name) for name, command in (("days-1", ("wine", str(program))), ("days-2", GAME))
    )
    same = sum(result == windows.get(name) for name, result in here.items() if result.others)
    print(f"The characters make the same moves on Windows as here in {same} of {len(GAMES) * _DAYS} daily deals.")
    yield from ["a daily deal differs on Windows"] * (same != len(GAMES) * _DAYS)


def _fields(command: Sequence[str], home: Path) -> dict[str, Result]:
    shutil.rmtree(home, ignore_errors=True)
    days = [Day(game, date(2027, 1, 1) + timedelta(number)) for game in GAMES for number in range(_DAYS)]
    with contextlib.closing(PlayerFolder(home)) as folder:
        for day in days:
            save(folder, replace(day.match("You"), given_up=True, started=str(day.date)), day.file_name)

    def results() -> dict[str, Result]:
        records = {day.key: load_record(home / "games" / day.file_name)[0] for day in days}
        return {key: record.result for key, record in records.items() if record.result}

    with running(command, home):
        _wait_for(lambda: len(results()) == len(days), _SECONDS_A_DAY * len(days))
    return results()


def _newer_installer(dist: Path, work: Path) -> Path:
    shutil.rmtree(newer := work / "newer", ignore_errors=True)
    shutil.copytree(dist / "Wizard", newer / "Wizard")
    (newer / "Wizard/_internal/of-the-newer-build").touch()
    return make_installer(newer, _NEWER)


def _listed() -> str:
    """What Windows' list of installed programs has on it."""
    found = subprocess.run(["wine", "reg", "query", _ENTRY], capture_output=True, check=False)
    return "" if found.returncode else found.stdout.decode(errors="replace")


def _wait_for(has_happened: Callable[[], object], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not has_happened() and time.monotonic() < deadline:
        time.sleep(0.5)
