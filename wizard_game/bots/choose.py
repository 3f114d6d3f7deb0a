"""The one way to ask a bot for a move."""

from wizard_game.bots.roster import Character, Level
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Predict


def choose_move(view: View, level: Level, character: Character | None, seed: int) -> Move:
    """The move of the view's seat, which must be the one to move. The same arguments always give the same move."""
    return view.legal[0] if view.legal else Predict()
