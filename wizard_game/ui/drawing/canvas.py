"""What scenes draw on. A frame is a list of items, in pixels; the calls take boxes, in layout units."""

import math
import time
from collections.abc import Hashable, Iterable, Mapping
from concurrent.futures import Future
from typing import NamedTuple

import pygame

from wizard_game.ui.assets import ASSETS
from wizard_game.ui.drawing import lettering, shapes
from wizard_game.ui.drawing.cards import CardFaces
from wizard_game.ui.drawing.compositor import Item
from wizard_game.ui.drawing.fonts import Face, sized_font
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.raster_cache import Make, RasterCache, backdrop_cache
from wizard_game.ui.drawing.script import Script
from wizard_game.ui.drawing.sprites import Sprites, blank, return_freed_memory
from wizard_game.ui.drawing.theme import BLACK, EDGE, PANEL, TEXT, Colour

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMALLEST_LAYOUT = 1280, 720

_LARGEST_STAGE = 1560, 900
_SCALE_STEPS = 40  # the scale moves in steps, so that most resizes keep their sprites
_EDGE_STEPS = 8
_LARGE_TEXT = 1.18
_CAPITAL_HEIGHT = 0.66


class Lettered(NamedTuple):
    """A line of text as it was drawn. Below 1, `share` tells how far it had to shrink to fit."""

    text: str
    item: Item
    colour: Colour
    share: float


class Canvas:
    def __init__(self, backdrops: RasterCache | None = None) -> None:
        """It may take over a raster cache that is at its first backdrop already."""
        self.scale = 0.0
        self.pixels = 0, 0
        self.items: list[Item] = []
        self.texts: list[Lettered] = []
        self.script = Script()
        self.aliases: Mapping[str, str] = {}
        """The files behind the pictures that a player may choose."""
        self.spare_seconds = math.inf
        """The time left for making sprites.

        Once they are spent, the frame stays unfinished, and the next one goes on with it.
        """
        self.unfinished = False
        self._backdrops, self._rasters = backdrops or backdrop_cache(), RasterCache()

    @property
    def is_timed(self) -> bool:
        """Whether a frame's time is limited. If not, nothing is gained by making art ahead."""
        return self.spare_seconds < math.inf

    def begin(self, pixels: tuple[int, int], large_text: bool) -> None:
        exact = min(have / need for have, need in zip(pixels, SMALLEST_LAYOUT, strict=True))
        scale = max(8, math.floor(exact * _SCALE_STEPS + 1e-6)) / _SCALE_STEPS
        if pixels != self.pixels:
            if any(self.pixels):
                return_freed_memory()
                self._backdrops.clear()
            self.pixels = pixels
        if scale != self.scale:
            self.scale = scale
            self.forget_sprites()
        self.window = Box(0, 0, pixels[0] / scale, pixels[1] / scale)
        self.stage = self.window.centred(min(self.window.w, _LARGEST_STAGE[0]), min(self.window.h, _LARGEST_STAGE[1]))
        """The part of the window that scenes fill. In a very wide or tall window, the rest is backdrop."""
        self.large_text = large_text
        self._text_scale = scale * (_LARGE_TEXT if large_text else 1)
        self.items, self.texts, self.script.phrases, self.unfinished = [], [], [], False

    def forget_sprites(self) -> None:
        sized_font.cache_clear()  # each holds its glyphs
        self._rasters.clear()
        self.cards = CardFaces(self.scale)
        self._sprites = Sprites(round(4.5e6 * max(1.0, self.scale**2)))

    def close(self) -> None:
        self._backdrops.clear()
        self._rasters.clear()

    def prepare_backdrop(self, make: Make, *details: Hashable) -> Future[pygame.Surface]:
        return self._backdrops.order(make, *self.pixels, *details)

    def prepare(self, cards: Iterable[str], pictures: Iterable[tuple[str, Box]]) -> None:
        """Has these rasterised ahead on a thread, since each takes most of a frame."""
        if not self.is_timed:
            return
        for name in cards:
            self._rasters.order(self.cards.art_of, self.aliases.get(name, name))
        for name, box in pictures:
            self._rasters.order(_load_picture, name, *self._area(box)[2:])

    def backdrop(self, make: Make, *details: Hashable) -> None:
        """Puts the backdrop beneath whatever has been drawn."""
        if (order := self.prepare_backdrop(make, *details)).done() or not self.is_timed:
            self.items.insert(0, (order.result(), (0, 0, *self.pixels), 255))
        else:
            self.unfinished, self.spare_seconds = True, 0  # the threads have the processor meanwhile

    def veil(self, darkness: float) -> None:
        self.items.append((None, (0, 0, *self.pixels), round(255 * darkness)))

    def rule(self, box: Box, colour: Colour = EDGE) -> None:
        self.items.append((colour, self._area(box), 255))

    def panel(
        self,
        box: Box,
        fill: Colour | None = PANEL,
        edge: Colour | None = EDGE,
        radius: float = 12,
        line: float = 1,
        opacity: float = 1,
    ) -> None:
        x, y, w, h = self._area(box)
        thickness = max(1, round(line * self.scale))
        sprite = self._sprite(shapes.rounded, w, h, round(radius * self.scale), fill, edge, thickness)
        self._put(sprite, x, y, opacity)

    def halo(
        self, box: Box, colour: Colour = BLACK, spread: float = 12, opacity: float = 0.6, radius: float = 10
    ) -> None:
        x, y, w, h = self._area(box)
        margin = round(spread * self.scale)
        sprite = self._sprite(shapes.halo, w, h, round(radius * self.scale), margin, colour)
        self._put(sprite, x - margin, y - margin, opacity)

    def figure(self, box: Box, markup: str) -> None:
        """SVG elements, in layout units from the box's corner."""
        x, y, w, h = self._area(box)
        self._put(self._sprite(shapes.figure, markup, w, h, self.scale), x, y, 1)

    def picture(self, name: str, box: Box, opacity: float = 1, zoom: float = 1) -> None:
        """An SVG file among the assets. To animate its size, keep the box's and change the zoom."""
        _, _, w, h = self._area(box)
        self._put_centred(
            self._sprite(self._rasters.made, _load_picture, self.aliases.get(name, name), w, h), box, opacity, zoom
        )

    def card(self, name: str, box: Box, *, dimmed: bool = False, opacity: float = 1, passing: bool = False) -> None:
        """Draws an upright card. One that is `passing` will not come again at this size, so its sprite is not kept."""
        name, (x, y, w, h) = self.aliases.get(name, name), self._area(box)
        if (w, h) == self.cards.size and not dimmed:
            sprite = self._sprite(self.cards.face, name)
        elif passing:
            sprite = self.cards.upright(name, w, h, dimmed)
        else:
            sprite = self._sprite(self.cards.upright, name, w, h, dimmed)
        self._put(sprite, x, y, opacity)

    def card_edge(self, name: str, box: Box, share: float) -> None:
        """Draws only the left part of a card in the hand, where the next one covers the rest."""
        x, y, _, _ = self._area(box)
        self._put(self._sprite(self.cards.left_part, name, math.ceil(share * _EDGE_STEPS) / _EDGE_STEPS), x, y, 1)

    def turned_card(self, name: str, box: Box, angle: float, *, opacity: float = 1, passing: bool = False) -> None:
        """Draws a card with its shadow. The angle is in degrees, anticlockwise."""
        name, size = self.aliases.get(name, name), round(box.w * self.scale) / self.cards.size[0]
        sprite = self._turned(name, angle, size) if passing else self._sprite(self._turned, name, angle, size)
        self._put_centred(sprite, box, opacity, 1)

    def text(
        self,
        text: str,
        box: Box,
        size: float = 18,
        colour: Colour = TEXT,
        face: Face = Face.PLAIN,
        align: float = LEFT,
        opacity: float = 1,
    ) -> None:
        """One line, fitted into the box."""
        self.script.note(text, box)
        wanted = max(4, round(min(size * self._text_scale, box.h * self.scale * 0.95)))
        pixels = lettering.fit_line(text, face, wanted, round(box.w * self.scale))
        self._line(text, box, pixels, size, colour, face, align, opacity)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 18,
        colour: Colour = TEXT,
        face: Face = Face.PLAIN,
        align: float = LEFT,
        drop: float = 0,
    ) -> None:
        """Wrapped and fitted into the box. `drop` places it from the top (0) to the bottom (1)."""
        self.script.note(text, box)
        _, _, w, h = self._area(box)
        pixels, lines = lettering.fit_paragraph(text, face, round(size * self._text_scale), w, h)
        pitch = pixels * lettering.LINE_HEIGHT / self.scale
        top = box.y + (box.h - pitch * len(lines)) * drop
        for index, line in enumerate(lines):
            self._line(line, Box(box.x, top + index * pitch, box.w, pitch), pixels, size, colour, face, align, 1)

    def text_width(self, text: str, size: float = 18, face: Face = Face.PLAIN) -> float:
        return (lettering.width_of(text, face, round(size * self._text_scale)) + 1) / self.scale

    def paragraph_height(self, text: str, w: float, size: float = 18) -> float:
        pixels, lines = lettering.fit_paragraph(
            text, Face.PLAIN, round(size * self._text_scale), round(w * self.scale), 9999
        )
        return (len(lines) * pixels * lettering.LINE_HEIGHT + 1) / self.scale

    def _line(
        self, text: str, box: Box, pixels: int, size: float, colour: Colour, face: Face, align: float, opacity: float
    ) -> None:
        if not text:
            return
        x, y, w, h = self._area(box)
        natural = lettering.width_of(text, face, pixels)
        sprite = self._sprite(lettering.render, text, face, pixels, colour, min(w, natural) or 1)
        baseline = y + (h + pixels * _CAPITAL_HEIGHT) / 2
        self._put(
            sprite, round(x + (w - sprite.width) * align), round(baseline) - lettering.ascent(face, pixels), opacity
        )
        share = pixels / (size * self.scale) * min(1.0, w / max(1, natural))
        self.texts.append(Lettered(text, self.items[-1], colour, share))

    def _sprite(self, make: Make, *details: Hashable) -> pygame.Surface:
        if (sprite := self._sprites.kept(make, *details)) is not None:
            return sprite
        if self.spare_seconds <= 0:
            self.unfinished = True
            return blank(1, 1)
        start, sprite = time.perf_counter(), self._sprites.get(make, *details)
        self.spare_seconds -= time.perf_counter() - start
        return sprite

    def _turned(self, name: str, angle: float, zoom: float) -> pygame.Surface:
        sprite = self._sprites.get(self.cards.shadowed, name)
        if zoom < 0.7:  # `rotozoom` skips pixels as it shrinks
            sprite, zoom = pygame.transform.smoothscale_by(sprite, zoom), 1
        return pygame.transform.rotozoom(sprite, angle, zoom)

    def _area(self, box: Box) -> tuple[int, int, int, int]:
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), max(1, round(box.w * scale)), max(1, round(box.h * scale))

    def _put(self, sprite: pygame.Surface, x: int, y: int, opacity: float) -> None:
        self.items.append((sprite, (x, y, *sprite.size), 255 if opacity >= 1 else max(0, round(255 * opacity))))

    def _put_centred(self, sprite: pygame.Surface, box: Box, opacity: float, zoom: float) -> None:
        if zoom != 1:
            sprite = pygame.transform.smoothscale_by(sprite, max(0.0, zoom))
        x, y = box.centre
        self._put(sprite, round(x * self.scale - sprite.width / 2), round(y * self.scale - sprite.height / 2), opacity)


def _load_picture(name: str, w: int, h: int) -> pygame.Surface:
    return shapes.rasterise((ASSETS / f"{name}.svg").read_bytes(), w, h)
