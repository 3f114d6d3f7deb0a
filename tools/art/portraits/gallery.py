"""Every portrait by its name, against a colour of the sitter's own."""

from collections.abc import Callable

from tools.art.drawing import Art
from tools.art.portraits.expression import Mood
from tools.art.portraits.frame import framed
from tools.art.portraits.opponents import (
    automaton,
    black_wizard,
    bram,
    fenwick,
    mira,
    morwen,
    orin,
    sable,
    tamsin,
    zuri,
)
from tools.art.portraits.players import apprentice, archmage, bard, dragon, fox, goblin, herbalist, knight, ranger

OPPONENTS: dict[str, tuple[Callable[[Mood], Art], str]] = {
    "mira": (mira.sitter, "#3c7cd8"),
    "bram": (bram.sitter, "#b83424"),
    "sable": (sable.sitter, "#18a098"),
    "orin": (orin.sitter, "#50708c"),
    "tamsin": (tamsin.sitter, "#f0a428"),
    "fenwick": (fenwick.sitter, "#3c8c50"),
    "zuri": (zuri.sitter, "#8c3cb8"),
    "morwen": (morwen.sitter, "#b85488"),
    "automaton": (automaton.sitter, "#24647c"),
    "black-wizard": (black_wizard.sitter, "#1c785c"),
}


def _players() -> dict[str, Art]:
    return {
        "player": framed(apprentice.sitter(), "#d8a850"),
        "player-ranger": framed(ranger.sitter(), "#4c9058"),
        "player-knight": framed(knight.sitter(), "#4888c8"),
        "player-bard": framed(bard.sitter(), "#e07848"),
        "player-herbalist": framed(herbalist.sitter(), "#58a8a0"),
        "player-goblin": framed(goblin.sitter(), "#8858b0"),
        "player-fox": framed(fox.sitter(), "#242c80", jewel="#38b8f0"),
        "player-dragon": framed(dragon.sitter(), "#124850", jewel="#e02840"),
        "player-archmage": framed(archmage.sitter(), "#381868", jewel="#a050f0"),
    }


def portraits() -> dict[str, Art]:
    return {
        name if mood is Mood.RESTING else f"{name}-{mood}": framed(sitter(mood), colour, mood)
        for name, (sitter, colour) in OPPONENTS.items()
        for mood in Mood
    } | _players()
