"""The levels and the named opponents."""

from enum import StrEnum

from wizard_game.core.language import tr

ENGINE = 4
"""Goes up whenever the bots or the coach change their answers. Results and reviews name the one that gave them."""


class Level(StrEnum):
    NOVICE = "novice"
    ADEPT = "adept"
    EXPERT = "expert"
    MASTER = "master"

    @property
    def label(self) -> str:
        return {"novice": tr("Novice"), "adept": tr("Adept"), "expert": tr("Expert"), "master": tr("Master")}[self]


class Character(StrEnum):
    MIRA = "mira"
    BRAM = "bram"
    SABLE = "sable"
    ORIN = "orin"
    TAMSIN = "tamsin"
    FENWICK = "fenwick"
    ZURI = "zuri"
    MORWEN = "morwen"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def description(self) -> str:
        return {
            "mira": tr("An astronomer who promises only what the stars confirm."),
            "bram": tr("A rune smith who always reaches for one more trick."),
            "sable": tr("A trickster who lives to spoil your plans."),
            "orin": tr("An old sorcerer with a weakness for the Black Wizard."),
            "tamsin": tr("A fire witch who aims high and plays to match."),
            "fenwick": tr("A librarian who would rather aim too low than too high."),
            "zuri": tr("A fortune teller who makes sure that yours goes wrong."),
            "morwen": tr("A raven queen, happiest in the Black Wizard’s robes."),
        }[self]
