"""The ways in which the rules refuse something. Each message is one line that names the cause."""

import difflib
from collections.abc import Iterable

from wizard_game.core.language import tr

_LONGEST_QUOTE = 40


class RuleError(ValueError):
    """An option, a deal or a move that the rules do not allow."""


class UnknownWordError(RuleError):
    """An option or a value that this release does not know: a typo, or something that a later release added."""


class IllegalMoveError(RuleError):
    """A well-formed move that is not allowed in this position."""


class StockNeededError(IllegalMoveError):
    """A move that turns up a card of the stock, which the record does not give."""


def printable(text: str) -> str:
    """Spells out line breaks and terminal escapes, so that text from a file cannot act on the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(value: object) -> str:
    """A value from outside, made short and safe enough for a message."""
    text = printable(str(value)[: _LONGEST_QUOTE + 1])
    return f'"{text[:_LONGEST_QUOTE]}..."' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def suggestion(word: object, known: Iterable[str]) -> str:
    """What to write instead of an unknown word."""
    choices = list(known)
    if close := difflib.get_close_matches(str(word)[:_LONGEST_QUOTE], choices, n=1, cutoff=0.7):
        return tr("did you mean {word}?", word=quoted(close[0]))
    return tr("use one of: {words}", words=", ".join(choices))
