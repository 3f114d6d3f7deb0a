"""One plain sentence on why a move is recommended. It states only what the seat's own view shows to be true."""

from collections.abc import Callable
from typing import Any

from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.reasons import extreme, wizard

_BY_GAME: dict[str, Callable[[Any, Move], str]] = {WizardRules.key: wizard.reason, ExtremeRules.key: extreme.reason}


def reason_for(view: View, move: Move) -> str:
    return _BY_GAME[view.rules.key](view, move)
