"""The catalogue of games."""

from wizard_game.core.rules import Rules
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

GAMES: dict[str, type[Rules]] = {game.key: game for game in (WizardRules, ExtremeRules)}
