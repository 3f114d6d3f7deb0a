"""Which mistakes are worth a warning."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wizard_game.core.moves import Move
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

if TYPE_CHECKING:
    from wizard_game.bots.advice import Option, Verdict

BLUNDER_COSTS = {WizardRules.key: 8, ExtremeRules.key: 1}
"""By game: the points that a mistake must cost."""


def is_blunder(game: str, verdict: Verdict) -> bool:
    return verdict.mistake and verdict.loss >= BLUNDER_COSTS[game]


def is_plainly_sound(game: str, move: Move, options: Sequence[Option]) -> bool:
    """By a hint's figures, so that the move need not wait for a check of its own."""
    return any(each.move == move and abs(each.points - options[0].points) < BLUNDER_COSTS[game] / 2 for each in options)
