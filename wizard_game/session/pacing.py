"""How long an opponent seems to think. A quick answer would betray a forced card, so every answer waits as long."""

from wizard_game.bots.roster import Level
from wizard_game.core.cards import Card
from wizard_game.core.view import View

_SECONDS = {Level.MASTER: (0.55, 1.3), Level.EXPERT: (0.12, 0.3)}
"""The seconds for a card and for a call: more than the level needs.

They run from the move before, beside its animation.
"""
_LEAST_SECONDS = 0.06, 0.12


def thinking_seconds(view: View, level: Level) -> float:
    """The thinking time of the seat to move, from any seat's view."""
    assert view.to_move is not None
    for_a_card, for_a_call = _SECONDS.get(level, _LEAST_SECONDS)
    if view.decision is not Card:
        return for_a_call
    return for_a_card if view.cards_held[view.to_move] > 1 else 0
