"""A seat's name: on one line, short enough, and unlike the others at its table."""

import unicodedata
from collections.abc import Container

from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr

LONGEST_NAME = 24
_MOST_TO_COMPOSE = 8 * LONGEST_NAME
"""No letter is composed of so many signs that a longer text could become a name."""
_NUMERALS = (" II", " III", " IV", " V", " VI")


def tidy_name(typed: str) -> str:
    """A name on one line, without control characters or stray spaces."""
    kept = (letter for letter in typed if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cs"))
    name = " ".join("".join(kept).split())
    # Composing takes time by the square of a run of accents.
    return unicodedata.normalize("NFC", name[:_MOST_TO_COMPOSE]) + name[_MOST_TO_COMPOSE:]


def shortened_name(typed: str, most: int = LONGEST_NAME) -> str:
    return tidy_name(typed)[:most].strip()


def checked_name(typed: str) -> str:
    """Raises RuleError."""
    name = tidy_name(typed)
    stem = name.removesuffix(_NUMERALS[0])
    if not 1 <= len(stem) <= LONGEST_NAME:
        raise RuleError(tr("a name has 1 to {most} letters, not {n}", most=LONGEST_NAME, n=len(name)))
    return name if len(name) <= LONGEST_NAME else _numbered(stem, _NUMERALS[0])  # as release 0.1.0 may have saved it


def told_apart_from(taken: Container[str], name: str) -> str:
    """The name, with a numeral if it is taken. `taken` holds case-folded names."""
    names = (name, *(_numbered(name, numeral) for numeral in _NUMERALS))
    return next((each for each in names if each.casefold() not in taken), name)


def _numbered(name: str, numeral: str) -> str:
    return shortened_name(name, LONGEST_NAME - len(numeral)) + numeral
