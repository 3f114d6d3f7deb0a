"""What sets the levels apart: how far each looks ahead, and how it misjudges."""

import random
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.bots.situation import Situation
from wizard_game.bots.trials import Care
from wizard_game.core.cards import WIZARD, Card
from wizard_game.core.moves import Move
from wizard_game.core.tricks import beats

_OBVIOUS_HAND = 3
"""With this many cards or fewer, a slip would be plain for all to see."""
_PUZZLING_HAND = 8


class Skill(NamedTuple):
    """Flaws are in the game's `flaw_unit`. Each has a bound, so none can make a move that is far behind look best."""

    work: float = 0
    """Cards that it may play out in its head for one move."""
    care: Care = Care(sweeps=1, deals_to_read=0)
    misjudges_calls: float = 0
    misjudges_suits: float = 0
    impulse: float = 0
    """The beginner's urge to play high to win and low to lose, with no thought for later tricks."""
    forgets: bool = False

    def misjudgements(
        self, situation: Situation[Any, Any], moves: Iterable[Move], rng: random.Random
    ) -> dict[Move, float]:
        """The points by which it overrates each move."""
        view, unit = situation.view, situation.flaw_unit
        if view.decision is not Card:
            most = self.misjudges_calls * min(1, len(view.hand) / _PUZZLING_HAND)
            return {move: unit * most * rng.random() for move in moves}
        # A slip is shared by a whole suit, since picking the wrong card within a suit is what looks silly.
        most = self.misjudges_suits if len(view.hand) > _OBVIOUS_HAND else 0
        slips: dict[Hashable, float] = defaultdict(lambda: most * rng.random())
        return {
            card: unit * (slips[card.suit or card] + self.impulse * _urge_to_play(situation, card))
            for card in moves
            if isinstance(card, Card)
        }


SKILLS = {
    Level.NOVICE: Skill(misjudges_calls=5, misjudges_suits=1, impulse=2.5, forgets=True),
    Level.ADEPT: Skill(misjudges_calls=3.5, misjudges_suits=0.5),
    Level.EXPERT: Skill(work=2_500, misjudges_calls=3, misjudges_suits=0.3),
    Level.MASTER: Skill(work=70_000, care=Care(sweeps=0.4, deals_to_read=500)),
}


def _urge_to_play(situation: Situation[Any, Any], card: Card) -> float:
    """Up to 1 for a strong card that takes a wanted trick, and down to -1 for one that does not."""
    view = situation.view
    outranks_suits = card == WIZARD or (card.suit is not None and card.suit == view.trump)
    power: float = (card.rank / WIZARD.rank + outranks_suits) / 2
    takes_trick = not view.trick.cards or beats(card, view.trick.winning_card, view.trump)
    return power if takes_trick and situation.needs_tricks else -power
