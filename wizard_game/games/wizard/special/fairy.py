"""The Fairy ranks below a Jester, but takes any trick that holds the Dragon."""

from wizard_game.core.language import tr
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.dragon import DRAGON


class Fairy(SpecialCard):
    calls_for_trump = False

    @property
    def label(self) -> str:
        return tr("Fairy")

    @property
    def rule(self) -> str:
        return tr("Lower than a Jester, but takes any trick that holds the Dragon.")

    def judged(self, trick: Trick, place: int) -> Trick:
        return trick._replace(best=place) if DRAGON in trick.faces else trick


FAIRY = Fairy(None, -1)
