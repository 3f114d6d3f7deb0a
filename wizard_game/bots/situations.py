"""Which situation reads which game's view."""

from collections.abc import Callable
from typing import Any

from wizard_game.bots.extreme.situation import ExtremeSituation
from wizard_game.bots.situation import Situation
from wizard_game.bots.wizard.clairvoyance import wizard_situation
from wizard_game.core.view import View
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

_BY_GAME: dict[str, Callable[[Any, bool], Situation[Any, Any]]] = {
    WizardRules.key: wizard_situation,
    ExtremeRules.key: ExtremeSituation,
}


def situation_of(view: View, forgetful: bool = False) -> Situation[Any, Any]:
    return _BY_GAME[view.rules.key](view, forgetful)
