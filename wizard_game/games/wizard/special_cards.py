"""The choice of special cards: the option that lists them, and their say in a trick."""

from wizard_game.core.cards import Suit
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr
from wizard_game.core.options import OneOf, OptionValue
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.special.bomb import BOMB
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.cloud import CLOUD
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.special.juggler import JUGGLER
from wizard_game.games.wizard.special.shapeshifter import SHAPESHIFTER
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.games.wizard.special.witch import WITCH

SPECIAL_CARDS: dict[str, SpecialCard] = {
    str(card).lower(): card for card in (DRAGON, FAIRY, BOMB, WEREWOLF, JUGGLER, CLOUD, SHAPESHIFTER, WITCH, VAMPIRE)
}
"""By their names in the option. After a trick, they act in this order."""
INSEPARABLE = frozenset(("dragon", "fairy"))


def read_special_cards(typed: object) -> OptionValue:
    words = typed if isinstance(typed, list | tuple) else str(typed).replace(",", " ").split()
    read = OneOf((*SPECIAL_CARDS, "all"))
    chosen = {read(word) for word in words}
    return tuple(name for name in SPECIAL_CARDS if chosen & {name, "all"})


def check_choice(names: tuple[str, ...], clairvoyance: bool) -> None:
    if len(INSEPARABLE.intersection(names)) == 1:
        raise RuleError(tr('option special_cards: "dragon" and "fairy" go in together'))
    if names and clairvoyance:
        raise RuleError(tr("special_cards cannot be played with clairvoyance"))


def judged_by_special_cards(trick: Trick, trump: Suit | None) -> Trick:
    trick = trick.ranked(trump)
    for place, face in enumerate(trick.faces):
        if isinstance(face, SpecialCard):
            trick = face.judged(trick, place)
    return trick
