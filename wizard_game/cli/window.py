"""`wizard-game [FILE]`. pygame is imported only once a window is needed."""

import argparse
import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_game.cli.arguments import CommandError

if TYPE_CHECKING:
    from wizard_game.ui.shell.routes import Route

SUMMARY = "Play Wizard and Wizard Extreme against computer opponents."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a game record, to play on in a copy")
    choice.add_argument("--self-test", action="store_true", help="play a short game of each kind, and report any fault")
    parser.add_argument("--transcript", action="store_true", help="print what speech says or would say, a line each")


def run(arguments: argparse.Namespace) -> int:
    first = _route_to(arguments.file) if arguments.file else None
    gc.disable()  # until the first frame: imports leave nothing to collect

    from wizard_game.ui.launch import run_window, show_message_box
    from wizard_game.ui.system.display import NoDisplayError

    try:
        if arguments.self_test:
            from wizard_game.ui.automation.self_test import run_self_test

            gc.enable()
            return run_self_test()
        return run_window(first, arguments.file, sys.stdout if arguments.transcript else None)
    except NoDisplayError as error:
        message = f"cannot open a window: {error}. The game needs a desktop display."
        if not sys.stderr:
            show_message_box(f"Wizard {message}")
        raise CommandError(message) from None
    finally:
        gc.enable()


def _route_to(path: Path) -> "Route":
    """The route that opens the file. Without a terminal, it is the window that tells of a bad file."""
    import random

    from wizard_game.session.new_games import ready_to_play
    from wizard_game.session.record import RecordError
    from wizard_game.storage.record_files import load_record
    from wizard_game.ui.shell.routes import ToCopy, ToFile

    try:
        return ToCopy(ready_to_play(load_record(path)[0], random.SystemRandom())) if sys.stderr else ToFile(path)
    except RecordError as error:
        raise CommandError(f"{path}: {error}") from None
