"""House rules in a player's words, and a choice of them that is always possible."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from wizard_game.core.errors import RuleError
from wizard_game.core.options import MOST_ROUNDS
from wizard_game.core.rules import Rules
from wizard_game.core.variant import Variant
from wizard_game.ui import wording

Options = dict[str, object]
OWN_LIST = "own"
"""Among a rule's values, it stands for any list that the player puts together."""


class RuleValue(NamedTuple):
    label: str
    explanation: str


class HouseRule(NamedTuple):
    option: str
    name: str
    values: Mapping[object, RuleValue]
    first_list: Callable[[Variant], tuple[object, ...]] = lambda rules: ()
    """What the player's own list starts as."""

    def value_in(self, rules: Variant) -> object:
        value = getattr(rules, self.option)
        return value if value in self.values else OWN_LIST


class Preset(NamedTuple):
    name: str
    options: Options


def summary_of(house_rules: Sequence[HouseRule], rules: Variant) -> str:
    """The house rules that are switched on."""
    return "  ·  ".join(
        wording.named(rule.name, rule.values[rule.value_in(rules)].label)
        for rule in house_rules
        if rule.option in rules.options
    )


def possible_rules(game: type[Rules], players: int, wishes: Mapping[str, object]) -> Rules:
    """Grants the wishes in order, and passes over any that the rules refuse beside the earlier ones."""
    rules = game(min(max(players, game.seat_counts[0]), game.seat_counts[-1]))
    for option in filter(game.option_readers.__contains__, wishes):
        value = wishes[option]
        with contextlib.suppress(RuleError, TypeError):
            if isinstance(value, list | tuple):  # hand sizes that were chosen for fewer seats
                value = [min(n, rules.largest_hand) if isinstance(n, int) else n for n in value[: MOST_ROUNDS + 1]]
            rules = game.with_options(rules.players, {**rules.options, option: value})
    return rules
