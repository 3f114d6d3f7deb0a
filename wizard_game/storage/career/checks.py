"""Checks on the values of a file of progress. Each raises ValueError."""

from datetime import date
from typing import Any, TypeVar

from wizard_game.core.errors import quoted
from wizard_game.core.language import tr

LARGE = 10**6
_T = TypeVar("_T")


def day(typed: object) -> date:
    return date.fromisoformat(of_kind(str, typed).strip())


def within(typed: Any, lowest: float, highest: float) -> float:
    if not (isinstance(typed, int | float) and lowest <= typed <= highest):
        raise _unexpected(typed)
    return typed


def of_kind(kind: type[_T], typed: object) -> _T:
    if not isinstance(typed, kind):
        raise _unexpected(typed)
    return typed


def _unexpected(typed: object) -> ValueError:
    return ValueError(tr("{value} cannot stand there", value=quoted(typed)))
