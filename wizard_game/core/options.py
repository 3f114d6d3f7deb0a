"""House rules: the values that an option may take, and reading them as people type them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from wizard_game.core.errors import RuleError, UnknownWordError, quoted, suggestion
from wizard_game.core.language import tr

MOST_ROUNDS = 100

OptionValue = str | int | bool | tuple[int, ...] | tuple[str, ...]
OptionReader = Callable[[object], OptionValue]


@dataclass(frozen=True)
class OneOf:
    """Reads an option that has a few fixed values."""

    values: tuple[str | int | bool, ...]

    def __call__(self, typed: object) -> OptionValue:
        spellings = {str(value).lower(): value for value in self.values}
        word = _spelling(typed).lower()
        if word not in spellings:
            hint = suggestion(word, spellings)
            raise UnknownWordError(tr("{value} is not allowed; {hint}", value=quoted(typed), hint=hint))
        return spellings[word]


def whole_number(typed: object, lowest: int, highest: int) -> int:
    digits = _spelling(typed)
    if digits.isascii() and digits.isdigit() and len(digits) <= len(str(highest)) and lowest <= int(digits) <= highest:
        return int(digits)
    raise RuleError(
        tr("{value} is not a whole number from {low} to {high}", value=quoted(typed), low=lowest, high=highest)
    )


def read_options(typed: Mapping[str, object], readers: Mapping[str, OptionReader]) -> dict[str, OptionValue]:
    options = {}
    for name, value in typed.items():
        if name not in readers:
            hint = suggestion(name, readers)
            raise UnknownWordError(tr("there is no option {name}; {hint}", name=quoted(name), hint=hint))
        try:
            options[name] = readers[name](value)
        except RuleError as error:
            raise type(error)(tr("option {name}: {cause}", name=name, cause=error)) from None
    return options


def _spelling(typed: object) -> str:
    """The value as text, in which 3, 3.0 and "3" are the same."""
    return str(typed).strip().removesuffix(".0")
