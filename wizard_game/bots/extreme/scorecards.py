"""What Wizard Extreme's rules of thumb look at."""

from wizard_game.bots.policy.scorecard import Scorecard
from wizard_game.bots.simulation.packed.card_features import BY_HEIGHT, BY_OUTCOME, card_context
from wizard_game.bots.simulation.packed.round import strength_scorecard
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_scorecard

TRICK_CHANCE_SCORES = trick_chance_scorecard("extreme-trick-chances")
STRENGTH_SCORES = strength_scorecard("extreme-strengths")

CARD_SCORES = Scorecard(
    "extreme-cards",
    "the points to expect from playing a card",
    card_context(kinds=2),
    (
        {"urge": 8} | BY_HEIGHT,
        {"eager": 2, "threat": 4} | BY_HEIGHT,
        {"leaning": 4, "length": 4, "rivals": 4} | BY_OUTCOME,
        {"urge": 8, "balance": 8} | BY_OUTCOME,
        {"leaning": 4, "fit": 4, "reds": 4} | BY_OUTCOME,
    ),
    unit=0.015,
    has_casual_twin=True,
)

SEAL_SCORES = Scorecard(
    "extreme-seals",
    "the points to expect from a number of seals in one colour",
    {"players": 3, "red": 2, "count": 6},
    (
        {"strength": 32, "pool": 6},
        {"top": 8, "length": 8, "bottom": 4},
        {"after": 5, "demand": 8, "black_wizard": 2},
        {"red_strength": 8, "length": 8, "total": 4},
    ),
    unit=0.06,
    has_casual_twin=True,
)

BLACK_SCORES = Scorecard(
    "extreme-black",
    "the points to expect from taking the Black Wizard",
    {"players": 3, "base": 2, "taken": 2},
    ({"total": 16, "exposed": 16}, {"after": 5, "demand": 8, "red_strength": 6}),
    unit=0.04,
)

PAYMENT_SCORES = Scorecard(
    "extreme-payments",
    "the points to expect from returning a seal",
    {"white_price": 3, "stage": 5, "kind": 3},
    ({"count": 3, "strength": 16, "reds": 4}, {"balance": 8, "length": 4, "rivals": 4}),
    unit=0.04,
)
