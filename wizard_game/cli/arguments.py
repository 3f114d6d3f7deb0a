"""What the commands share: one-line refusals."""

import argparse
import logging
import sys
from typing import Any, NoReturn

from wizard_game.core.errors import printable
from wizard_game.storage.folder import PlayerFolder, player_home
from wizard_game.storage.log import logging_to

PROGRAM = "wizard-game"


class CommandError(Exception):
    """Ends the command with one line on standard error."""


def complain(line: str) -> None:
    """A windowed executable has no standard error, so there the line goes to the log."""
    if sys.stderr:
        print(printable(line), file=sys.stderr)
    else:
        with logging_to(PlayerFolder(player_home()).log):
            logging.getLogger(__name__).error("%s", printable(line))


class Parser(argparse.ArgumentParser):
    """Refuses a bad argument in one line, without the usage text before it."""

    def error(self, message: str) -> NoReturn:
        complain(f"{self.prog}: {message} (see --help)")
        self.exit(2)

    def _print_message(self, message: str, file: Any = None) -> None:
        if file:  # argparse would fall back on standard error, which may be missing too
            super()._print_message(message, file)
