"""What the commands share: one-line refusals."""

import argparse
from typing import NoReturn

from wizard_game.core.errors import printable

PROGRAM = "wizard-game"


class CommandError(Exception):
    """Ends the command with one line on standard error."""


class Parser(argparse.ArgumentParser):
    """Refuses a bad argument in one line, without the usage text before it."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")
