"""Opens the window, runs its loop, and catches whatever goes wrong in it."""

import contextlib
import logging
import sys
import time
from pathlib import Path
from typing import TextIO

import pygame

from wizard_game import __version__
from wizard_game.core.errors import printable
from wizard_game.core.language import tr
from wizard_game.session.workers.worker import Worker
from wizard_game.storage.folder import PlayerFolder, player_home
from wizard_game.storage.log import logging_to
from wizard_game.storage.settings import Settings
from wizard_game.ui.router import follow
from wizard_game.ui.scenes.menus.fault import FaultScene, fault_report
from wizard_game.ui.shell.app import App
from wizard_game.ui.shell.routes import Route, Screen
from wizard_game.ui.system.display import Display, NoDisplayError
from wizard_game.ui.system.languages import SOURCE_LANGUAGE, use_language

FRAME_SECONDS = 1 / 60
ART_SECONDS = 0.01
_RESTING_SECONDS = 1 / 25
_LONGEST_STEP_SECONDS = 0.1  # after a stall, an animation goes on from where it was

_log = logging.getLogger(__name__)


def run_window(first: Route | None = None, named_file: Path | None = None, transcript: TextIO | None = None) -> int:
    """`first` leads on from the title. Raises NoDisplayError."""
    folder = PlayerFolder(player_home())
    with logging_to(folder.log), contextlib.closing(folder):
        with contextlib.suppress(Exception):  # only so that a damaged settings file is reported in the right language
            use_language("")
        settings = Settings(folder)
        try:
            _run_app(folder, settings, first, named_file, transcript)
        except NoDisplayError as error:
            _log.error("Cannot open a window: %s", error)
            raise
        except Exception:
            _log.exception("The window could not go on")
            settings.safe_start = True
            _tell_without_window(fault_report(folder))
            return 1
    return 0


def step_guarded(app: App, events: list[pygame.Event], seconds: float) -> None:
    """Every move is saved as it is made, so after a fault it is safe to start again from the title."""
    try:
        app.step(events, seconds)
    except Exception:
        if not app.scenes or isinstance(app.scene, FaultScene):
            raise
        _log.exception("Unexpected fault")
        while app.scenes:
            with contextlib.suppress(Exception):
                app.scenes.pop().closed()
        app.open(FaultScene(app, app.folder))


def _run_app(
    folder: PlayerFolder, settings: Settings, first: Route | None, named_file: Path | None, transcript: TextIO | None
) -> None:
    plain = settings.safe_start
    use_language(SOURCE_LANGUAGE if plain else settings.language)
    if plain:
        settings.full_screen = settings.maximised = False
        settings.window_width = settings.window_height = 0
    display = Display((settings.window_width, settings.window_height), settings.full_screen, settings.maximised)
    app = App(display, folder, settings, Worker(), Worker(gives_way=True), follow)
    app.named_file, app.narrator.transcript = named_file, transcript
    try:
        app.go(Screen.TITLE)
        if first:
            app.go(first)
        step_guarded(app, pygame.event.get(), 0)
        _log.info("Wizard %s is up on %s, at %d by %d pixels", __version__, sys.platform, *display.surface.size)
        settings.safe_start = False
        display.set_icon()
        app.narrator.look_for_screen_reader()
        app.presses.pads.start()
        app.seconds_for_art = ART_SECONDS
        _loop(app)
    finally:
        app.shut_down()


def _loop(app: App) -> None:
    """Sleeping costs a third of what `pygame.event.wait` does, which polls."""
    before = last_stir = time.perf_counter()
    while app.running:
        now, events = time.perf_counter(), pygame.event.get()
        step_guarded(app, events, min(now - before, _LONGEST_STEP_SECONDS))
        before = now
        if events or (app.busy and not app.window_state.minimised):
            last_stir = now
        period = FRAME_SECONDS if now - last_stir < 1 else _RESTING_SECONDS
        time.sleep(max(0.001, now + period - time.perf_counter()))


def _tell_without_window(report: str) -> None:
    if sys.stderr:
        print(printable(" ".join(report.split())), file=sys.stderr)
    if not (sys.stderr and sys.stderr.isatty()):
        show_message_box(report)


def show_message_box(report: str) -> None:
    """It needs less of the system than a window does."""
    with contextlib.suppress(pygame.error):
        pygame.display.message_box(tr("Something went wrong"), report, "error")
