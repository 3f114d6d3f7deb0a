"""The command line: the window, and the commands that need none."""

from wizard_game.cli.main import main

__all__ = ["main"]
