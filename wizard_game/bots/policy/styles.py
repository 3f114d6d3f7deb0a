"""The characters' styles: small likings that tip a close decision, and leave a clear one alone."""

from typing import NamedTuple

from wizard_game.bots.policy.prior import Traits
from wizard_game.bots.roster import Character


class Style(NamedTuple):
    """What each trait of a move is worth to the character, in stakes."""

    tricks: float = 0
    spoils: float = 0
    black_wizard: float = 0

    def taste_for(self, traits: Traits) -> float:
        return sum(liking * trait for liking, trait in zip(self, traits, strict=True))


_CAUTIOUS, _BOLD, _SPOILER, _DARK = Style(tricks=-0.4), Style(tricks=0.4), Style(spoils=0.12), Style(black_wizard=0.7)

STYLES: dict[Character | None, Style] = {
    None: Style(),
    Character.MIRA: _CAUTIOUS,
    Character.FENWICK: _CAUTIOUS,
    Character.BRAM: _BOLD,
    Character.TAMSIN: _BOLD,
    Character.SABLE: _SPOILER,
    Character.ZURI: _SPOILER,
    Character.ORIN: _DARK,
    Character.MORWEN: _DARK,
}
