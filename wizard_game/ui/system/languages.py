"""The translations: one `.po` file each, read as it is."""

import functools
import gettext
import io
import os

import pygame

from wizard_game.core.language import use_catalogue
from wizard_game.ui.assets import ASSETS

LOCALES = ASSETS / "locales"
SOURCE_LANGUAGE = "en"

_in_use = SOURCE_LANGUAGE


def language_codes() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def language_name(code: str) -> str:
    """The language's name in that language."""
    return _catalogue(code).pgettext("the language's own name", "English")


def use_language(code: str) -> None:
    """Without a code, or with one that has no translation, this follows the system."""
    global _in_use
    known = {each.lower(): each for each in language_codes()}
    wishes = (part for wish in (code, *_system_languages()) for part in (wish, wish.partition("_")[0]))
    _in_use = next((known[wish] for wish in wishes if wish in known), SOURCE_LANGUAGE)
    use_catalogue(_catalogue(_in_use))


def language_in_use() -> str:
    return _in_use


def system_language() -> str:
    """The system's first choice, whether or not there is a translation for it."""
    return next((each for each in _system_languages() if each not in ("c", "posix")), SOURCE_LANGUAGE)


def _system_languages() -> list[str]:
    asked = [word for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES") for word in os.environ.get(name, "").split(":")]
    asked += [f"{each['language']}_{each['country']}" for each in pygame.system.get_pref_locales()]
    return [word.partition(".")[0].lower() for word in asked if word]


@functools.cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    import polib

    text = (LOCALES / f"{code}.po").read_text(encoding="utf-8-sig")
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(text, encoding="utf-8").to_binary()))
