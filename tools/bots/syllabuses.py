"""For each game: what is fitted, and the tables at which it is learned."""

from collections.abc import Callable

import numpy as np

from tools.bots.self_play import Syllabus
from wizard_game.bots.dealer import hand_columns
from wizard_game.bots.extreme import scorecards as extreme
from wizard_game.bots.extreme.table import ExtremeTable
from wizard_game.bots.pack import pack_of
from wizard_game.bots.table import Table
from wizard_game.bots.wizard import table as wizard
from wizard_game.core.cards import JESTER
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

_CARDS_A_ROUND = 24_000
"""Over all the lanes of one table."""
_WITHOUT_TRUMP = 0.3
"""More than in play, since such rounds have cells of their own to fill."""


def _dealt(table: Table, codes: list[int], rng: np.random.Generator) -> Table:
    in_hands = table.players * table.left
    places = np.minimum(np.arange(len(codes)) // table.left, table.players).astype(np.uint8)
    deals = rng.permuted(np.tile(places, (_CARDS_A_ROUND // max(in_hands, 10), 1)), axis=1)
    table.live = table.pack.hand_of(codes)
    table = table.repeated(len(deals))
    table.hands = hand_columns(table.pack, codes, [deal.tobytes() for deal in deals], table.players)
    return table


def wizard_table(rng: np.random.Generator) -> Table:
    rules = WizardRules(int(rng.choice((3, 3, 4, 4, 4, 5, 6))))
    pack, size = pack_of(rules.deck), int(rng.choice(rules.hand_sizes))
    codes, trump = list(pack.cards), None
    if size < rules.largest_hand:
        has_trump = rng.random() > _WITHOUT_TRUMP
        turned_up = rules.deck[rng.integers(len(pack.suits) * pack.top_rank)] if has_trump else JESTER
        pack.draw(codes, [turned_up])
        trump = turned_up.suit
    return _dealt(wizard.WizardTable(pack, rules.players, size, 0, trump), codes, rng)


def extreme_table(rng: np.random.Generator) -> Table:
    rules = ExtremeRules(
        int(rng.choice((3, 4, 4, 5))),
        white_penalty=int(rng.choice((4, 2, 0), p=(0.86, 0.07, 0.07))),
        black_wizard_base=int(rng.choice((4, 4, 4, 5))),
    )
    pack = pack_of(rules.deck)
    return _dealt(ExtremeTable(pack, rules, 0), list(pack.cards), rng)


SYLLABUSES: dict[str, tuple[Syllabus, Callable[[np.random.Generator], Table]]] = {
    WizardRules.key: (
        Syllabus(
            WizardRules.point_sign,
            {wizard.CARD_SCORES: 0.8, wizard.BID_SCORES: 2.5},
            wizard.WizardTable.strength_scores,
            wizard.WORTH_SCORES,
        ),
        wizard_table,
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
            extreme.WORTH_SCORES,
        ),
        extreme_table,
    ),
}
