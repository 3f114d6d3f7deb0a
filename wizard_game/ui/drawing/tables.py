"""The backdrop of a game: a table under a lamp, and the room behind it."""

import math
from typing import NamedTuple

import pygame

from wizard_game.ui.assets import ASSETS
from wizard_game.ui.drawing import shapes
from wizard_game.ui.drawing.backdrops import add_grain, radial
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BLACK, GOLD, WHITE, Colour, hex_code, mix

_SOFT_SCALE = 0.4
"""Pixels to a layout unit for whatever has no sharp edge. It puts the room out of focus too."""
_ROOM_WIDTH, _ROOM_HEIGHT, _ROOM_HORIZON = 1600, 400, 236
_SHADOW = (6, 6, 15)
_SQUARENESS = 0.72
_SOLID = 'stroke-linecap="square"'
"""It makes half a ring reach past the middle, so that no seam shows where it is mirrored."""


class Finish(NamedTuple):
    felt: Colour
    """The colour where the light falls."""
    rim: Colour
    inlay: Colour = GOLD


FINISHES = {
    "observatory": Finish((30, 96, 108), (84, 52, 32)),
    "tavern": Finish((118, 36, 50), (104, 66, 34)),
    "library": Finish((34, 100, 62), (78, 38, 28)),
    "grotto": Finish((72, 62, 138), (58, 58, 78), (190, 206, 232)),
    "forge": Finish((122, 64, 26), (54, 52, 60), (255, 176, 96)),
    "theatre": Finish((112, 36, 108), (122, 84, 34)),
    "rookery": Finish((60, 68, 84), (34, 30, 46), (190, 206, 232)),
}


def table(w: int, h: int, felt: Box, scale: float, name: str) -> pygame.Surface:
    """The felt's box is in layout units. It lies midway between the window's sides, and may reach beyond them."""
    finish, soft = FINISHES[name], pygame.Surface((round(w / scale * _SOFT_SCALE), round(h / scale * _SOFT_SCALE)))
    soft.fill(_SHADOW)
    zoom = max(_SOFT_SCALE, soft.width / _ROOM_WIDTH)
    svg = (ASSETS / f"scenery/{name}.svg").read_bytes()
    room = shapes.rasterise(svg, math.ceil(_ROOM_WIDTH * zoom), math.ceil(_ROOM_HEIGHT * zoom))
    soft.blit(room, ((soft.width - room.width) / 2, felt.y * _SOFT_SCALE - _ROOM_HORIZON * zoom))
    soft.blit(shapes.figure(_cloth(felt, finish), *soft.size, _SOFT_SCALE))
    picture = pygame.transform.smoothscale(soft, (w, h))
    left = shapes.figure(_rim(felt, finish) + _emblem(felt), w - w // 2, h, scale)
    picture.blit(left, (0, 0), (0, 0, w // 2, h))
    picture.blit(pygame.transform.flip(left, True, False), (w // 2, 0))
    add_grain(picture)
    return picture


def _outline(felt: Box, grow: float, *, is_whole: bool) -> str:
    """The felt's SVG path, or its left half.

    SDL paints every pixel between a shape's sides, so a half is far quicker.
    """
    (x, y), across, down = felt.centre, felt.w / 2 + grow, felt.h / 2 + grow
    left, right, top, bottom = x - across, x + across, y - down, y + down
    dx, dy = across * _SQUARENESS, down * _SQUARENESS
    half = f"M{x} {top}C{x - dx} {top} {left} {y - dy} {left} {y}S{x - dx} {bottom} {x} {bottom}"
    return f"{half}S{right} {y + dy} {right} {y}S{x + dx} {top} {x} {top}Z" if is_whole else half


def _ring(
    felt: Box,
    grow: float,
    width: float,
    colour: Colour,
    opacity: float = 1,
    more: str = _SOLID,
    *,
    is_whole: bool = False,
) -> str:
    paint = f'stroke="{hex_code(colour)}" stroke-width="{width}" stroke-opacity="{opacity}"'
    return f'<path d="{_outline(felt, grow, is_whole=is_whole)}" fill="none" {paint} {more}/>'


def _lit_spot(felt: Box) -> tuple[float, float]:
    return felt.centre[0], felt.y + felt.h * 0.295


def _cloth(felt: Box, finish: Finish) -> str:
    (x, y), stretch = _lit_spot(felt), 1.45
    light = radial("l", finish.felt, mix(finish.felt, _SHADOW, 0.78), x / stretch, y, felt.h * 0.68)
    light = light.replace("<radialGradient", f'<radialGradient gradientTransform="scale({stretch} 1)"')
    cast = "".join(_ring(felt, 30, width, BLACK, 0.14, is_whole=True) for width in (16, 40, 70))
    shade = "".join(_ring(felt, 0, width, BLACK, 0.11, is_whole=True) for width in (14, 28, 48, 76))
    return f'{light}{cast}<path d="{_outline(felt, 8, is_whole=True)}" fill="url(#l)"/>{shade}'


def _rim(felt: Box, finish: Finish) -> str:
    """The left half of a rounded rail, shaded band by band, between two lines of inlay."""
    bands = ((14, 28, -0.55), (14.5, 23, -0.25), (15.5, 17, 0), (16.5, 10, 0.07), (17.5, 4, 0.17))
    rail = "".join(
        _ring(felt, grow, width, mix(finish.rim, WHITE if light > 0 else BLACK, abs(light)))
        for grow, width, light in bands
    )
    studs = _ring(felt, 9, 3.6, finish.inlay, 0.8, 'stroke-linecap="round" stroke-dasharray="0.2 34"')
    stitches = _ring(felt, -92, 1.3, finish.inlay, 0.2, 'stroke-dasharray="7 6"')
    return f"{rail}{studs}{_ring(felt, 0, 2, finish.inlay, 0.9)}{_ring(felt, 28, 1.2, finish.inlay, 0.4)}{stitches}"


def _emblem(felt: Box) -> str:
    x, y = _lit_spot(felt)
    rays = "".join(
        f'<path d="M0 {-reach}L9 -9L0 0Z" fill="#fff" fill-opacity=".05" transform="rotate({turn * 45})"/>'
        f'<path d="M0 {-reach}L-9 -9L0 0" transform="rotate({turn * 45})"/>'
        for turn, reach in enumerate((124, 76) * 4)
    )
    return (
        f'<g transform="translate({x} {y}) scale(1.25 0.92)" fill="none" stroke="#fff" stroke-opacity=".08" '
        f'stroke-width="1.4"><circle r="88"/><circle r="132"/><circle r="148"/>'
        f'<circle r="140" stroke-width="9" stroke-dasharray="1.4 10.8"/>{rays}</g>'
    )
