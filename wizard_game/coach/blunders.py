"""Which mistakes are worth a warning, and worth practising."""

from wizard_game.coach.findings import Assessment
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

BLUNDER_COSTS = {WizardRules.key: 8, ExtremeRules.key: 1}
"""By game: the points that a mistake must cost."""


def is_blunder(game: str, assessment: Assessment) -> bool:
    return assessment.mistake and assessment.loss >= BLUNDER_COSTS[game]
