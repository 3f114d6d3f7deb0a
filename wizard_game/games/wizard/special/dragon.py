"""The Dragon ranks above the Wizards."""

from wizard_game.core.cards import WIZARD
from wizard_game.core.language import tr
from wizard_game.games.wizard.special.card import SpecialCard


class Dragon(SpecialCard):
    @property
    def label(self) -> str:
        return tr("Dragon")

    @property
    def rule(self) -> str:
        return tr("Beats every card, even a Wizard. Only the Fairy takes a trick from it.")


DRAGON = Dragon(None, WIZARD.rank + 1)
