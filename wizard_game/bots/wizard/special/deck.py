"""The special cards as bytes.

A play is one byte, its *face*: a card's code, or a spare code in the group that it is declared into. A hand holds the
Vampire under the code of the card that it would copy, unless that is a number card, which would have to follow suit.
"""

from collections.abc import Callable
from functools import cache

from wizard_game.bots.codes import RANKS, SPECIAL_CODES, SPECIALS, group_of
from wizard_game.bots.lanes import YES, Column, Lanes, Lookup, lookup
from wizard_game.bots.simulation.packed.deck import FREE, OPEN, PackedDeck, PackedHand, place_of
from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.games.wizard.special.card import SUITS
from wizard_game.games.wizard.special.turning import calls_for_trump
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS

DRAGON, FAIRY, BOMB, WEREWOLF, JUGGLER, CLOUD, SHAPESHIFTER, WITCH, VAMPIRE = map(
    SPECIAL_CODES.__getitem__, SPECIAL_CARDS.values()
)
NO_TRUMP, TO_BE_NAMED = len(SUITS), len(SUITS) + 1
"""In place of the trump suit's group."""
SPECIAL_BYTE = 2 * SPECIALS
"""The byte of a hand that holds all the special cards but the Werewolf."""
SPARE_RANKS = {JUGGLER: 14, CLOUD: 15, SHAPESHIFTER: 5}
_NAMES: tuple[Suit | Card, ...] = (*SUITS, JESTER, WIZARD)
_GROUPS = {name: group for group, name in enumerate(_NAMES)}
_PRINTED = {code: card for card, code in SPECIAL_CODES.items()}
_DECLARED = {
    _GROUPS[name] * RANKS + SPARE_RANKS[SPECIAL_CODES[card]]: (SPECIAL_CODES[card], face)
    for card in SPECIAL_CARDS.values()
    for name, face in card.faces.items()
}


def bit_of(code: int) -> int:
    byte, bit = place_of(code)
    return bit if byte == SPECIAL_BYTE else 0


CARD_OF = lookup(lambda face: _DECLARED[face][0] if face in _DECLARED else face)
HAS_SUIT = lookup(lambda face: YES * (face > 0 and group_of(face) < len(SUITS)))
MUST_DECLARE = lookup(lambda code: YES * (code in SPARE_RANKS))
GROUP = lookup(group_of)
EFFECT = lookup(lambda face: bit_of(CARD_OF[face]) if CARD_OF[face] in _PRINTED else 0)
"""A face's bit among the special cards of a trick."""
FOLLOWING, TRUMPING, TAMING = 32, 64, 250
"""What a face's power gains in the suit to follow, and in trump; and the Fairy's power over the Dragon."""


def face_code(code: int, face: Card) -> int:
    """For the card of this code, when it counts as that."""
    return declared_code(code, face.suit or face) if code in SPARE_RANKS else code


def declared_code(code: int, named: Suit | Card) -> int:
    return _GROUPS[named] * RANKS + SPARE_RANKS[code]


class SpecialDeck(PackedDeck):
    def __init__(self, deck: tuple[Card, ...]) -> None:
        super().__init__(deck, ((code, face) for code, (_, face) in _DECLARED.items()))
        self.power = self._by_face(_power)
        self.suit_set = self._by_face(lambda face: OPEN if face.is_low else _group_of(face.suit, FREE))
        """The group to follow, if the face comes first."""
        self.trump_turned = self._by_face(
            lambda card: TO_BE_NAMED if calls_for_trump(card) else _group_of(card.suit, NO_TRUMP)
        )

    def disguise_vampire(self, lanes: Lanes, hand: PackedHand, turned: Column) -> None:
        byte, bit = place_of(VAMPIRE)
        holds = lanes.nonzero(hand[byte] & lanes.every(bit)) & (lanes.look_up(HAS_SUIT, turned) ^ lanes.all)
        hand[byte] ^= holds & lanes.every(bit)
        for byte, bits in enumerate(lanes.look_up_each(self.bits, turned & holds)):
            hand[byte] |= bits

    def _by_face(self, value_of: Callable[[Card], int]) -> Lookup:
        return lookup(lambda code: value_of(self.faces[code]) if code in self.faces else 0)


def _group_of(suit: Suit | None, without: int) -> int:
    return _GROUPS[suit] if suit else without


def _power(face: Card) -> int:
    """Keeps the order of the ranks, with room above the numbers for following and trumping."""
    return int(2 * (face.rank + 9)) + (FOLLOWING + TRUMPING if face.rank >= WIZARD.rank else 0)


special_deck = cache(SpecialDeck)
