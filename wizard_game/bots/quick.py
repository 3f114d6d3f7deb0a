"""A sound move at once."""

from wizard_game.bots.situations import situation_of
from wizard_game.core.moves import Move
from wizard_game.core.view import View


def quick_move(view: View) -> Move:
    """The Adept's rule of thumb, without its slips."""
    return next(iter(situation_of(view).ratings))
