"""`--self-test`: shows that a build has all its parts, by using each of them in a throw-away player folder."""

import logging
import os
import sys
import tempfile
import traceback
from pathlib import Path

import pygame

from wizard_game.bots.roster import Character, Level
from wizard_game.characters.moods import Mood
from wizard_game.core.language import tr
from wizard_game.games import EDITIONS, GAMES
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.record import Seat
from wizard_game.session.workers.worker import Worker
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import load_record
from wizard_game.storage.settings import CARD_BACKS, PORTRAITS, TABLES, Settings
from wizard_game.ui import wording
from wizard_game.ui.assets import ASSETS
from wizard_game.ui.automation.pilot import Pilot, PilotError
from wizard_game.ui.drawing.cards import BLACK_WIZARD
from wizard_game.ui.drawing.shapes import rasterise
from wizard_game.ui.router import follow
from wizard_game.ui.shell.app import App
from wizard_game.ui.shell.routes import Screen
from wizard_game.ui.speech.backends import backend_names
from wizard_game.ui.system.audio import SOUNDS, takes_of
from wizard_game.ui.system.display import SMALLEST_WINDOW, Display
from wizard_game.ui.system.languages import SOURCE_LANGUAGE, language_codes
from wizard_game.ui.system.music import load_piece
from wizard_game.ui.system.playlist import TABLE_PIECES, THEME


class Complaints(logging.Handler):
    """The game gets over many faults, and only logs them. Here they count."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.entries: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.entries.append(self.format(record))


def run_self_test() -> int:
    """Raises NoDisplayError."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    display, complaints = Display(SMALLEST_WINDOW), Complaints()
    logging.getLogger("wizard_game").addHandler(complaints)
    with tempfile.TemporaryDirectory(prefix="wizard-self-test-", ignore_cleanup_errors=True) as home:
        folder = PlayerFolder(Path(home))
        app = App(display, folder, Settings(folder), Worker(), Worker(gives_way=True), follow)
        try:
            _use_everything(Pilot(app))
        except Exception:
            complaints.entries.append(traceback.format_exc())
        finally:
            app.shut_down()
    if sys.stdout:
        print(*complaints.entries, "Self-test failed." if complaints.entries else "Self-test passed.", sep="\n")
    return 1 if complaints.entries else 0


def _use_everything(pilot: Pilot) -> None:
    app = pilot.app
    app.go(Screen.TITLE)
    pilot.settle()
    app.display.set_icon()
    _expect(app.jobs.submit(os.getpid).result(60) != os.getpid(), "the worker process does not start")
    _load_assets(app)
    _expect(bool(backend_names()), "the speech library knows no service")
    app.presses.pads.start()
    _expect(len(language_codes()) > 1, "there is no translation")
    for code in reversed(language_codes()):
        app.settings.language = code
        app.compose()
        _expect((tr("Settings") == "Settings") == (code == SOURCE_LANGUAGE), f"the translation {code} does not work")
        pilot.click("train", "rules", "next", "back", "back", "settings", "back")
    for game in GAMES:
        _play_short_game(pilot, game)
        if game == WizardRules.key:  # a round of Extreme takes far longer to review, and needs no other part
            pilot.click("scores", "back", "review", "step through", "next")
        app.back_to_title()
        pilot.settle()
    for edition in EDITIONS:
        pilot.click("train", "page puzzles", f"game:{edition}", "solve", "answer", "back", "back")
    pilot.click("profile", "tab:games", "tab:medals", "back", "academy", "next", "back", "back", "daily", "back")
    finished = [load_record(path)[1].finished for path in app.folder.games.glob("*.json")]
    _expect(finished == [True] * len(GAMES), "the games were not saved")


def _load_assets(app: App) -> None:
    for name in (
        *map(wording.back_file, CARD_BACKS),
        BLACK_WIZARD,
        *(str(card) for each in EDITIONS.values() for card in each.rules(5).deck),
    ):
        app.frame.cards.face(name)
    sitters = (Seat("", Level.NOVICE, character) for character in (*Character, None))
    faces = [wording.portrait_of(seat, mood) for seat in sitters for mood in Mood]
    for name in (*faces, *map(wording.portrait_file, PORTRAITS), *(f"scenery/{name}" for name in (*TABLES, "dawn"))):
        rasterise((ASSETS / f"{name}.svg").read_bytes(), 16, 16)
    for path in ASSETS.glob("symbols/*.svg"):
        rasterise(path.read_bytes(), 32, 32)
    pygame.mixer.init()
    for name in SOUNDS:
        _expect(bool(takes_of(name)), f"the sound {name} is missing")
    app.music.stop()
    for name in (THEME, *TABLE_PIECES):
        load_piece(name)


def _play_short_game(pilot: Pilot, game: str) -> None:
    settings = pilot.app.settings
    settings.game, settings.players, settings.pace = game, 3, "fastest"
    settings.levels = [Level.MASTER, Level.ADEPT]
    settings.house_rules = {game: {"schedule": [1, 3], "rounds": 1}}  # each game takes the option that it knows
    pilot.click("new game", "start")
    pilot.press_enter_until(lambda: pilot.offers("hint"))
    pilot.click("hint")
    pilot.press_enter_until(lambda: pilot.offers("rematch"))


def _expect(holds: bool, fault: str) -> None:
    if not holds:
        raise PilotError(fault)
