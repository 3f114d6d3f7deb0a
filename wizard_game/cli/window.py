"""`wizard-game [FILE]`. pygame is imported only once a window is needed."""

import argparse
import random
import sys
from pathlib import Path

from wizard_game.cli.arguments import CommandError
from wizard_game.session.new_games import ready_to_play
from wizard_game.session.record import Record, RecordError
from wizard_game.storage.record_files import load_record

SUMMARY = "Play Wizard and Wizard Extreme against computer opponents."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a game record, to play on in a copy")
    choice.add_argument("--self-test", action="store_true", help="play a short game of each kind, and report any fault")
    parser.add_argument("--transcript", action="store_true", help="print what speech says or would say, a line each")


def run(arguments: argparse.Namespace) -> int:
    path = arguments.file
    record = _checked(path) if path and sys.stderr else None  # without a terminal, the window tells of a bad file

    from wizard_game.ui.launch import run_window, show_message_box
    from wizard_game.ui.shell.routes import ToCopy, ToFile
    from wizard_game.ui.system.display import NoDisplayError

    try:
        if arguments.self_test:
            from wizard_game.ui.automation.self_test import run_self_test

            return run_self_test()
        first = ToCopy(record) if record else ToFile(path) if path else None
        return run_window(first, path, sys.stdout if arguments.transcript else None)
    except NoDisplayError as error:
        message = f"cannot open a window: {error}. The game needs a desktop display."
        if not sys.stderr:
            show_message_box(f"Wizard {message}")
        raise CommandError(message) from None


def _checked(path: Path) -> Record:
    try:
        return ready_to_play(load_record(path)[0], random.SystemRandom())
    except RecordError as error:
        raise CommandError(f"{path}: {error}") from None
