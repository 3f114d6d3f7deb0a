"""The bundled typefaces, and the system's fonts for letters that they lack."""

import contextlib
import functools
from collections.abc import Iterator
from enum import Enum
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame

_IN_EVERY_FACE = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) | frozenset("’“”„–−…‹›")
_WIDE_COVERAGE = ("notosans", "segoeui", "yahei", "yugothic", "malgun", "nirmala", "pingfang", "hiragino", "dejavusans")


class Face(Enum):
    PLAIN = str(Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf"))
    BOLD = str(Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf"))
    TITLE = str(Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.otf"))
    """In its .ttf, composed letters such as % and ¾ are too narrow, and run into the next."""

    __hash__ = object.__hash__  # a face is part of many cache keys, and Enum's own hash is written in Python


@functools.lru_cache(maxsize=64)
def sized_font(path: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, pixels)


@functools.lru_cache(maxsize=4096)
def font_for(letter: str, face: Face) -> str:
    """The file of a font that has the letter, if any has."""
    if letter in _IN_EVERY_FACE:
        return face.value
    return next((path for path in _candidates(face) if _has_glyph(path, letter)), face.value)


def _candidates(face: Face) -> Iterator[str]:
    yield from (face.value, Face.BOLD.value)
    yield from _system_fonts()


@functools.cache
def _system_fonts() -> list[str]:
    """Listing them is slow, so it waits for a letter that needs one."""
    pygame.font.init()
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not any(w in name for w in _WIDE_COVERAGE), len(name)))
    return [path for name in names if "lastresort" not in name and (path := pygame.font.match_font(name))]


def _has_glyph(path: str, letter: str) -> bool:
    import pygame.freetype  # `pygame.font` cannot tell a missing glyph from the box that it draws for one

    pygame.freetype.init()
    with contextlib.suppress(OSError, pygame.error, UnicodeError):
        font = pygame.freetype.Font(path, 16)
        return font.scalable and any(font.get_metrics(letter))
    return False
