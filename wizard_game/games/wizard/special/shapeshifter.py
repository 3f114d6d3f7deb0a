"""The Shapeshifter is a Wizard or a Jester."""

from collections.abc import Mapping
from typing import ClassVar

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.language import tr
from wizard_game.games.wizard.special.declaring import DeclaredCard


class Shapeshifter(DeclaredCard):
    faces: ClassVar[Mapping[Suit | Card, Card]] = {WIZARD: WIZARD, JESTER: JESTER}

    @property
    def label(self) -> str:
        return tr("Shapeshifter")

    @property
    def rule(self) -> str:
        return tr("A Wizard or a Jester, as its player says.")


SHAPESHIFTER = Shapeshifter(None, -6)
