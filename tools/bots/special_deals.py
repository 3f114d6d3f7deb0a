"""Tables of self-play with special cards. Each lane turns up a card of its own."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wizard_game.bots.codes import RANKS
from wizard_game.bots.lanes import Column, column_of
from wizard_game.bots.simulation.packed.deck import hand_columns
from wizard_game.bots.wizard.special import deck as codes
from wizard_game.bots.wizard.special.round import PackedSpecialRound
from wizard_game.bots.wizard.special.tricks import KNOWN, NEXT, TRUMP_GROUP, TURNED
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.special_cards import INSEPARABLE, SPECIAL_CARDS

_CARDS_A_ROUND = 30_000
_ALL_NINE = 0.75
_KNOWN_CARDS = 0.15
"""The share of lanes in which the special cards' holders are known, as if they had been seen to take them."""
_NAMES_NONE = 0.15


def special_round(rng: np.random.Generator) -> PackedSpecialRound:
    names = {name for name in SPECIAL_CARDS if rng.random() < 0.5} if rng.random() > _ALL_NINE else {"all"}
    names |= INSEPARABLE if names & INSEPARABLE or not names else set()
    rules = WizardRules.with_options(int(rng.choice((3, 3, 4, 4, 4, 5, 6))), {"special_cards": sorted(names)})
    deck, size = codes.special_deck(rules.deck), int(rng.choice(rules.hand_sizes))
    count = _CARDS_A_ROUND // max(rules.players * size, 10)
    piles = rng.permuted(np.tile(np.array(list(deck.cards), np.uint8), (count, 1)), axis=1)
    packed = dealt_round(deck, rules.players, size, piles, rng)
    is_known = _column(255 * (rng.random(count) < _KNOWN_CARDS))
    for tallies, hand in zip(packed.tallies, packed.hands, strict=True):
        tallies[KNOWN] = hand[codes.SPECIAL_BYTE] & is_known
    return packed


def dealt_round(
    deck: codes.SpecialDeck, players: int, size: int, piles: NDArray[np.uint8], rng: np.random.Generator
) -> PackedSpecialRound:
    """Each pile is a lane's shuffled deck: the hands by place, then the stock. Trump is named as the longest suit."""
    top, every_lane = players * size, np.arange(len(piles))
    has_werewolf = (piles[:, :top] == codes.WEREWOLF).any(axis=1)
    werewolf = (piles == codes.WEREWOLF).argmax(axis=1)
    piles[has_werewolf, werewolf[has_werewolf]] = piles[has_werewolf, top]
    piles[has_werewolf, top] = codes.WEREWOLF
    chooser = np.where(has_werewolf, werewolf // size, players - 1)
    suits = piles[:, :top].reshape(len(piles), players, size)[every_lane, chooser] // RANKS
    longest = np.argmax(
        [(suits == suit).sum(axis=1) + rng.random(len(piles)) for suit in range(codes.NO_TRUMP)], axis=0
    )
    longest[has_werewolf & (rng.random(len(piles)) < _NAMES_NONE)] = codes.NO_TRUMP
    trump = np.frombuffer(deck.trump_turned, np.uint8)[piles[:, top]]

    packed = PackedSpecialRound(deck, players, size, 0, None).repeated(len(piles))
    packed.marks[TRUMP_GROUP] = _column(np.where(trump == codes.TO_BE_NAMED, longest, trump))
    packed.marks[TURNED], packed.marks[NEXT] = _column(piles[:, top]), _column(piles[:, -1])
    packed.hands = hand_columns(deck, sorted(deck.cards), _holders(piles, size), players)
    packed.toggle(packed.marks[TURNED], packed.live)
    for hand in (*packed.hands, packed.live):
        deck.disguise_vampire(packed.lanes, hand, packed.marks[TURNED])
    return packed


def _holders(piles: NDArray[np.uint8], size: int) -> Sequence[bytes]:
    return [deal.tobytes() for deal in (piles.argsort(axis=1) // size).astype(np.uint8)]


def _column(values: NDArray[np.integer]) -> Column:
    return column_of(values.astype(np.uint8).tobytes())
