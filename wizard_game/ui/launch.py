"""Opens the window, and tells of a fault that leaves none to tell it in."""

import contextlib
import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import pygame

from wizard_game.core.errors import printable
from wizard_game.core.language import tr
from wizard_game.storage.folder import PlayerFolder, player_home
from wizard_game.storage.log import logging_to
from wizard_game.storage.settings import Settings
from wizard_game.ui.drawing import backdrops
from wizard_game.ui.drawing.raster_cache import RasterCache, backdrop_cache
from wizard_game.ui.system.display import Display, NoDisplayError
from wizard_game.ui.system.languages import SOURCE_LANGUAGE, use_language

if TYPE_CHECKING:
    from wizard_game.ui.shell.routes import Route

_log = logging.getLogger(__name__)


def run_window(first: "Route | None" = None, named_file: Path | None = None, transcript: TextIO | None = None) -> int:
    """`first` leads on from the title. Raises NoDisplayError."""
    folder = PlayerFolder(player_home())
    with logging_to(folder.log), contextlib.closing(folder):
        with contextlib.suppress(Exception):  # only so that a damaged settings file is reported in the right language
            use_language("")
        settings = Settings(folder)
        try:
            display, rasters = _open_window(settings)
            from wizard_game.ui.loop import run_app

            run_app(display, rasters, folder, settings, first, named_file, transcript)
        except NoDisplayError as error:
            _log.error("Cannot open a window: %s", error)
            raise
        except Exception:
            from wizard_game.ui.scenes.menus.fault import fault_report

            _log.exception("The window could not go on")
            settings.safe_start = True
            _tell_without_window(fault_report(folder))
            return 1
    return 0


def _open_window(settings: Settings) -> tuple[Display, RasterCache]:
    """A thread paints the title's backdrop while the rest of the game is imported. Each takes a third of the launch."""
    if plain := settings.safe_start:
        settings.full_screen = settings.maximised = False
        settings.window_width = settings.window_height = 0
    display = Display((settings.window_width, settings.window_height), settings.full_screen, settings.maximised)
    rasters = backdrop_cache()
    rasters.order(backdrops.scenery, *display.surface.size, "title")
    use_language(SOURCE_LANGUAGE if plain else settings.language)
    return display, rasters


def _tell_without_window(report: str) -> None:
    if sys.stderr:
        print(printable(" ".join(report.split())), file=sys.stderr)
    if not (sys.stderr and sys.stderr.isatty()):
        show_message_box(report)


def show_message_box(report: str) -> None:
    """Shows the report in a system box, which needs less to work than a window does."""
    with contextlib.suppress(pygame.error):
        pygame.display.message_box(tr("Something went wrong"), report, "error")
