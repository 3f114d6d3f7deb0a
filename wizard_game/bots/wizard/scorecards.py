"""What Wizard's rules of thumb look at."""

from wizard_game.bots.policy.scorecard import Scorecard
from wizard_game.bots.simulation.packed.card_features import BY_HEIGHT, BY_OUTCOME, card_context
from wizard_game.bots.simulation.packed.round import TRICK, strength_scorecard
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_scorecard

TRICK_CHANCE_SCORES = trick_chance_scorecard("wizard-trick-chances")
STRENGTH_SCORES = strength_scorecard("wizard-strengths")
CARD_SCORES = Scorecard(
    "wizard-cards",
    "the points to expect from playing a card",
    card_context(kinds=4),
    (
        {"urge": 8} | BY_HEIGHT,
        {"eager": 2, "threat": 4} | BY_HEIGHT,
        {"leaning": 4, "length": 4, "rivals": 4} | BY_OUTCOME,
        {"urge": 8, "mood": 4, "needs_more": 2} | BY_OUTCOME,
        {"leaning": 4, "trumps": 4, "has_wizard": 2, "has_jester": 2} | BY_OUTCOME,
    ),
    unit=0.2,
    has_casual_twin=True,
)
BID_SCORES = Scorecard(
    "wizard-bids",
    "the points to expect from a bid",
    {"players": 4, "size": 9, "offset": 4},
    (
        {"has_trump": 2, "whole": 6, "fraction": TRICK},
        {"place": 6, "excess": 10, "quarter": 4},
        {"whole": 6, "wizards": 3, "jesters": 3, "quarter": 4},
    ),
    unit=0.4,
    has_casual_twin=True,
)
