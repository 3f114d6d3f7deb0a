"""One plain sentence on why a move is recommended. It states only what the seat's own view shows to be true."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from wizard_game.coach.reasons import extreme, wizard
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

if TYPE_CHECKING:
    from wizard_game.bots.advice import Option

_BY_GAME: dict[str, Callable[[Any, Move], str]] = {WizardRules.key: wizard.reason, ExtremeRules.key: extreme.reason}


def reason_for(view: View, move: Move) -> str:
    return _BY_GAME[view.rules.key](view, move)


def reason_for_hint(view: View, options: Sequence[Option]) -> str:
    """A hint puts a move ahead of one with better points only in order to win the game."""
    if any(view.rules.point_sign * (other.points - options[0].points) > 0 for other in options):
        return tr("This is the last round: another choice scores better on average, but this one wins more games.")
    return reason_for(view, options[0].move)
