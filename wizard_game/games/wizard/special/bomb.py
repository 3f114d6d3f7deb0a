"""Nobody takes a trick that holds the Bomb."""

from wizard_game.core.language import tr
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.special.card import SpecialCard


class Bomb(SpecialCard):
    calls_for_trump = False

    @property
    def label(self) -> str:
        return tr("Bomb")

    @property
    def rule(self) -> str:
        return tr("Nobody takes its trick. The best card’s player leads next.")

    def judged(self, trick: Trick, place: int) -> Trick:
        return trick._replace(is_void=True)


BOMB = Bomb(None, -3)
