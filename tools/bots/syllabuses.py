"""For each game: what is fitted, and the tables at which it is learned."""

from collections.abc import Callable

import numpy as np

from tools.bots.head_start import from_plain_wizard
from tools.bots.self_play import Syllabus
from tools.bots.special_deals import special_round
from wizard_game.bots.extreme import scorecards as extreme
from wizard_game.bots.extreme.position import EXTREME_TUNING
from wizard_game.bots.extreme.round import PackedExtremeRound
from wizard_game.bots.simulation.packed.deck import hand_columns, packed_deck
from wizard_game.bots.simulation.packed.round import PackedRound
from wizard_game.bots.wizard import scorecards as wizard
from wizard_game.bots.wizard.position import SPECIAL_TUNING, WIZARD_TUNING
from wizard_game.bots.wizard.round import PackedWizardRound
from wizard_game.bots.wizard.special import scorecards as special
from wizard_game.core.cards import JESTER
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.variant import SPECIAL_EDITION

_CARDS_A_ROUND = 24_000
"""Over all the lanes of one table."""
_WITHOUT_TRUMP = 0.3
"""More than in play, since such rounds have cells of their own to fill."""


def _dealt(packed: PackedRound, codes: list[int], rng: np.random.Generator) -> PackedRound:
    in_hands = packed.players * packed.left
    places = np.minimum(np.arange(len(codes)) // packed.left, packed.players).astype(np.uint8)
    deals = rng.permuted(np.tile(places, (_CARDS_A_ROUND // max(in_hands, 10), 1)), axis=1)
    packed.live = packed.deck.hand_of(codes)
    packed = packed.repeated(len(deals))
    packed.hands = hand_columns(packed.deck, codes, [deal.tobytes() for deal in deals], packed.players)
    return packed


def wizard_round(rng: np.random.Generator) -> PackedRound:
    rules = WizardRules(int(rng.choice((3, 3, 4, 4, 4, 5, 6))))
    deck, size = packed_deck(rules.deck), int(rng.choice(rules.hand_sizes))
    codes, trump = list(deck.cards), None
    if size < rules.largest_hand:
        has_trump = rng.random() > _WITHOUT_TRUMP
        turned_up = rules.deck[rng.integers(len(deck.suits) * deck.top_rank)] if has_trump else JESTER
        deck.draw(codes, [turned_up])
        trump = turned_up.suit
    return _dealt(PackedWizardRound(deck, rules.players, size, 0, trump), codes, rng)


def extreme_round(rng: np.random.Generator) -> PackedRound:
    rules = ExtremeRules(
        int(rng.choice((3, 4, 4, 5))),
        white_penalty=int(rng.choice((4, 2, 0), p=(0.86, 0.07, 0.07))),
        black_wizard_base=int(rng.choice((4, 4, 4, 5))),
    )
    deck = packed_deck(rules.deck)
    return _dealt(PackedExtremeRound(deck, rules, 0), list(deck.cards), rng)


SYLLABUSES: dict[str, tuple[Syllabus, Callable[[np.random.Generator], PackedRound]]] = {
    WizardRules.key: (
        Syllabus(
            WizardRules.point_sign,
            {wizard.CARD_SCORES: 0.8, wizard.BID_SCORES: 2.5},
            wizard.STRENGTH_SCORES,
            wizard.TRICK_CHANCE_SCORES,
            WIZARD_TUNING,
        ),
        wizard_round,
    ),
    SPECIAL_EDITION: (
        Syllabus(
            WizardRules.point_sign,
            {
                special.CARD_SCORES: 0.8,
                special.BID_SCORES: 2.5,
                special.NEW_BID_SCORES: 2,
                special.EXCHANGE_SCORES: 1.2,
            },
            special.STRENGTH_SCORES,
            special.TRICK_CHANCE_SCORES,
            SPECIAL_TUNING,
            (special.POWER_SCORES,),
            rivalry=0.75,
            head_start=from_plain_wizard,
            first_rate=0.35,
        ),
        special_round,
    ),
    ExtremeRules.key: (
        Syllabus(
            ExtremeRules.point_sign,
            {
                extreme.CARD_SCORES: 0.06,
                extreme.SEAL_SCORES: 0.15,
                extreme.BLACK_SCORES: 0.5,
                extreme.PAYMENT_SCORES: 0.1,
            },
            extreme.STRENGTH_SCORES,
            extreme.TRICK_CHANCE_SCORES,
            EXTREME_TUNING,
        ),
        extreme_round,
    ),
}
