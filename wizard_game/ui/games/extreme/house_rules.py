"""Wizard Extreme's options in a player's words."""

from wizard_game.core.language import tr, tr_n
from wizard_game.core.options import MOST_ROUNDS
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.extreme.variant import LONG_GAME_ROUNDS
from wizard_game.ui.games.house_rules import HouseRule, Preset, RuleValue


def presets(players: int) -> list[Preset]:
    return [
        Preset(tr("Classic"), {}),
        Preset(tr("Quick"), dict(ExtremeRules.quick_options)),
        Preset(tr("Extreme as boxed"), {"starter": "left"}),
        Preset(tr("Long game"), {"rounds": LONG_GAME_ROUNDS[players], "black_wizard_price": "rising"}),
    ]


def house_rules() -> list[HouseRule]:
    lengths: dict[object, RuleValue] = {
        None: RuleValue(tr("Usual"), tr("Six, four or five rounds for 3, 4 or 5 seats."))
    }
    for n in range(1, MOST_ROUNDS + 1):
        lengths[n] = RuleValue(str(n), tr_n("The game has {n} round.", "The game has {n} rounds.", n))
    starters: dict[object, RuleValue] = {
        "right": RuleValue(tr("Dealer’s right"), tr("The player before the dealer predicts and leads first.")),
        "left": RuleValue(tr("Dealer’s left"), tr("The player after the dealer predicts and leads first, as boxed.")),
    }
    whites: dict[object, RuleValue] = {
        n: RuleValue(tr("{n} points", n=n), tr("A white seal that is left over costs {n} points.", n=n))
        for n in (4, 2, 0)
    }
    roles: dict[object, RuleValue] = {
        "optional": RuleValue(
            tr("Optional"), tr("Anyone may take the Black Wizard instead of seals, and nobody must.")
        ),
        "dealer": RuleValue(tr("The dealer"), tr("The dealer is always the Black Wizard.")),
    }
    bases: dict[object, RuleValue] = {
        n: RuleValue(tr("{n} points", n=n), tr("The Black Wizard loses {n} points, less 1 for each black seal.", n=n))
        for n in (4, 5)
    }
    prices: dict[object, RuleValue] = {
        "fixed": RuleValue(tr("Fixed"), tr("The Black Wizard always costs the base.")),
        "rising": RuleValue(tr("Rising"), tr("One point more each time that you take it. It must be optional.")),
    }
    return [
        HouseRule("rounds", tr("Rounds"), lengths),
        HouseRule("starter", tr("Starter"), starters),
        HouseRule("white_penalty", tr("White seal"), whites),
        HouseRule("black_wizard", tr("Black Wizard"), roles),
        HouseRule("black_wizard_base", tr("Black Wizard’s base"), bases),
        HouseRule("black_wizard_price", tr("Black Wizard’s price"), prices),
    ]
