"""One move's figures. They have a module of their own, so that the window can hold them without loading the bots."""

from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.core.moves import Move

Levels = Sequence[Level | None]
"""By seat, as the name plates show them."""


class Option(NamedTuple):
    move: Move
    points: float
    """The score to expect for the round, in the game's own sign."""
    chance: float
    """The chance of an exact bid, or of no penalty."""
    error: float
    """The standard error of `points`."""
