"""Starts the scorecards for special cards from plain Wizard's, with each new card as the old one most like it."""

import numpy as np

from tools.bots.learner import Floats
from wizard_game.bots.policy.scorecard import TERM_CELLS, Scorecard
from wizard_game.bots.wizard import scorecards as plain
from wizard_game.bots.wizard.special import scorecards as special

_PLAIN, _TRUMP, _JESTER, _WIZARD = (0, 1), (1, 1), (2, 0), (2, 1)
_LIKE = np.array(
    [
        *([(kind, role) for role in range(4)] for kind in range(2)),
        [_JESTER, _WIZARD, _JESTER, _WIZARD],
        [_WIZARD, _JESTER, _JESTER, _JESTER],
        *[[_TRUMP, _PLAIN, _PLAIN, _PLAIN]] * 2,
        [_TRUMP, _JESTER, _JESTER, _JESTER],
    ]
)
"""By the kind and role of a play, as in `bots/wizard/special/plays.py`: those of plain Wizard."""


def from_plain_wizard() -> dict[Scorecard, Floats]:
    cards = _points(plain.CARD_SCORES)[..., _LIKE[..., 0], _LIKE[..., 1], :, :]
    strengths = np.frombuffer(plain.STRENGTH_SCORES.file.values, np.uint8).astype(np.float32)
    strengths /= plain.STRENGTH_SCORES.most_a_term
    return {
        special.CARD_SCORES: _shares(special.CARD_SCORES, cards),
        special.BID_SCORES: _shares(special.BID_SCORES, _points(plain.BID_SCORES)),
        special.STRENGTH_SCORES: strengths.reshape(-1, len(plain.STRENGTH_SCORES.terms), TERM_CELLS),
    }


def _points(scorecard: Scorecard) -> Floats:
    """From the middle of each cell's range."""
    cells = np.frombuffer(scorecard.file.values, np.uint8).reshape(*scorecard.context.values(), -1, TERM_CELLS)
    return ((cells - scorecard.most_a_term / 2) * scorecard.unit).astype(np.float32)


def _shares(scorecard: Scorecard, points: Floats) -> Floats:
    """The one further term starts in the middle."""
    rows = np.pad(points.reshape(-1, len(scorecard.terms) - 1, TERM_CELLS), ((0, 0), (0, 1), (0, 0)))
    return (0.5 + rows / (scorecard.unit * scorecard.most_a_term)).astype(np.float32)
