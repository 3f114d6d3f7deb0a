"""What the rules of thumb look at with special cards: all that plain Wizard's do, and more."""

from wizard_game.bots.policy.scorecard import Scorecard
from wizard_game.bots.simulation.packed.card_features import BY_OUTCOME, card_context
from wizard_game.bots.simulation.packed.round import SPECIAL, TRICK, strength_scorecard
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_scorecard
from wizard_game.bots.wizard import scorecards as plain

TRICK_CHANCE_SCORES = trick_chance_scorecard("special-trick-chances", kinds=SPECIAL + 1)
STRENGTH_SCORES = strength_scorecard("special-strengths")
POWER_SCORES = Scorecard(
    "special-powers",
    "the tricks that a seat's special cards will take",
    {"players": 4, "left": 9},
    (
        {"dragon": 2, "fairy": 2, "partner_out": 2, "shapeshifter": 2},
        {"juggler": 2, "cloud": 2, "has_trump": 2, "vampire": 5},
    ),
    unit=1 / TRICK,
)
CARD_SCORES = Scorecard(
    "special-cards",
    "the points ahead to expect from playing a card",
    card_context(kinds=7),
    (*plain.CARD_SCORES.terms, {"threat": 4, "need": 4, "rivals_need": 4} | BY_OUTCOME),
    unit=0.3,
)
BID_SCORES = Scorecard(
    "special-bids",
    "the points ahead to expect from a bid",
    plain.BID_SCORES.context,
    (*plain.BID_SCORES.terms, {"escapes": 3, "shapeshifter": 2, "cloud": 2, "dragon": 2, "quarter": 4}),
    unit=0.4,
)
NEW_BID_SCORES = Scorecard(
    "special-new-bids",
    "the points ahead to expect from the new bid after a Cloud",
    {"left": 10, "offset": 2},
    ({"owed": 8, "strength": 32},),
    unit=0.3,
)
EXCHANGE_SCORES = Scorecard(
    "special-exchanges",
    "the points ahead to expect from passing a card, or from giving or taking one as the Witch",
    {"players": 3, "stage": 4, "errand": 3},
    (
        {"kind": 16, "urge": 8, "needs_more": 2},
        {"role": 3, "urge": 8, "height": 8},
        {"role": 3, "leaning": 4, "length": 4, "rivals": 4},
        {"kind": 16, "neighbours_need": 4, "quarter": 4},
    ),
    unit=0.4,
)
