"""What sets the levels apart: how far each looks ahead, and how it misjudges."""

import random
from typing import Any, NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.bots.situation import Situation
from wizard_game.bots.trials import Care
from wizard_game.core.cards import WIZARD, Card
from wizard_game.core.moves import Move
from wizard_game.core.tricks import beats
from wizard_game.core.view import View

_OBVIOUS_HAND = 3
"""With this many cards or fewer, a slip would be plain for all to see."""
_PUZZLING_HAND = 8


class Skill(NamedTuple):
    """Flaws are in stakes. Each has a bound, so none can make a move that is far behind look best."""

    work: float = 0
    """Cards that it may play out in its head for one move."""
    care: Care = Care(sweeps=1, deals_to_read=0)
    misjudges_calls: float = 0
    misjudges_cards: float = 0
    impulse: float = 0
    """The beginner's urge to play high to win and low to lose, with no thought for later tricks."""
    forgets: bool = False

    def misjudgement(self, situation: Situation[Any, Any], move: Move, rng: random.Random) -> float:
        """The points by which it overrates the move."""
        view = situation.view
        if not isinstance(move, Card):
            return situation.stake * self.misjudges_calls * min(1, len(view.hand) / _PUZZLING_HAND) * rng.random()
        slip = self.misjudges_cards * rng.random() if len(view.hand) > _OBVIOUS_HAND else 0
        takes_trick = not view.trick.cards or beats(move, view.trick.winning_card, view.trump)
        direction = 1 if takes_trick and situation.needs_tricks else -1
        return situation.stake * (slip + self.impulse * direction * _power(view, move))


SKILLS = {
    Level.NOVICE: Skill(misjudges_calls=2.5, misjudges_cards=0.3, impulse=0.8, forgets=True),
    Level.ADEPT: Skill(misjudges_calls=2.0, misjudges_cards=0.1),
    Level.EXPERT: Skill(work=2_500, misjudges_calls=1.4),
    Level.MASTER: Skill(work=70_000, care=Care(sweeps=0.4, deals_to_read=500)),
}


def _power(view: View, card: Card) -> float:
    """From 0 for a Jester to 1 for a Wizard."""
    outranks_suits = card == WIZARD or (card.suit is not None and card.suit == view.trump)
    return (card.rank / WIZARD.rank + outranks_suits) / 2
