"""Text in pixels: measured, wrapped, fitted and rendered."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from wizard_game.ui.drawing.fonts import Face, font_for, sized_font
from wizard_game.ui.drawing.sprites import blank
from wizard_game.ui.drawing.theme import Colour

LINE_HEIGHT = 1.26
_SMALLEST_SHARE = 0.75
_BREAKS = re.compile(r" (?!\d+[.,;:]?$|\d+[.,;:] )")  # "Blue 13." stays on one line
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml"}


class Fit(NamedTuple):
    pixels: int
    lines: tuple[str, ...]


@functools.lru_cache(maxsize=4096)
def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, face, pixels))


@functools.lru_cache(maxsize=2048)
def fit_line(text: str, face: Face, pixels: int, w: int) -> int:
    """The largest size at which the text fits, or else the smallest that still reads well."""
    sizes = _sizes_from(pixels)
    return next((size for size in sizes if width_of(text, face, size) <= w), sizes[-1])


@functools.lru_cache(maxsize=512)
def fit_paragraph(text: str, face: Face, pixels: int, w: int, h: int) -> Fit:
    for size in range(pixels, 3, -1):
        lines = _wrapped(text, face, size, w)
        if len(lines) * size * LINE_HEIGHT <= h + 1:
            return Fit(size, lines)
    return Fit(4, (text,))


def ascent(face: Face, pixels: int) -> int:
    return sized_font(face.value, pixels).get_ascent()


def render(text: str, face: Face, pixels: int, colour: Colour, widest: int) -> pygame.Surface:
    """Text that is still too wide is condensed, so that nothing is ever cut off."""
    pieces = [(font.render(run, True, colour), font.get_ascent()) for font, run in _runs(text, face, pixels)]
    line = blank(sum(piece.width for piece, _ in pieces), round(pixels * 1.4))
    x = 0
    for piece, rise in pieces:
        line.blit(piece, (x, ascent(face, pixels) - rise))
        x += piece.width
    return pygame.transform.smoothscale(line, (widest, line.height)) if line.width > widest else line


def _sizes_from(pixels: int) -> range:
    return range(pixels, max(3, int(pixels * _SMALLEST_SHARE) - 1), -1) or range(pixels, pixels + 1)


def _runs(text: str, face: Face, pixels: int) -> Iterator[tuple[pygame.Font, str]]:
    """Stretches of one font, each with that font set up for its script."""
    drawable = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    runs: list[tuple[str, str]] = []
    for path, letters in itertools.groupby(drawable, lambda letter: font_for(letter, face)):
        run = "".join(letters)
        if len(runs) > 1 and runs[-1][1] == " " and runs[-2][0] == path:  # words from right to left stay together
            run = runs.pop(-2)[1] + runs.pop()[1] + run
        runs.append((path, run))
    for path, run in runs:
        font = sized_font(path, pixels)
        if path != face.value:
            font.set_script(_SCRIPTS.get(unicodedata.name(run[0], " ").split(" ")[0], "Latn"))
            leftwards = unicodedata.bidirectional(run[0]) in ("R", "AL")
            font.set_direction(pygame.DIRECTION_RTL if leftwards else pygame.DIRECTION_LTR)
        if font.size(run)[0]:
            yield font, run


def _wrapped(text: str, face: Face, pixels: int, w: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _BREAKS.split(paragraph):
            if line and width_of(f"{line} {word}", face, pixels) > w:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while width_of(line, face, pixels) > 1.3 * w and len(line) > 1:  # a path, say
                cut = max(1, len(line) * w // width_of(line, face, pixels))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
