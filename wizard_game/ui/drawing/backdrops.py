"""The opaque pictures that fill the window, in pixels."""

import math
import random

import pygame

from wizard_game.ui.assets import ASSETS
from wizard_game.ui.drawing import shapes
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import DUSK, FELT, FELT_RIM, GOLD, NIGHT, TEXT, WOOD, Colour, hex_code

_GRAIN_TILE = 96


def castle(w: int, h: int) -> pygame.Surface:
    cover = max(w / 16, h / 9)
    art = shapes.rasterise((ASSETS / "scenery/title.svg").read_bytes(), math.ceil(cover * 16), math.ceil(cover * 9))
    picture = pygame.Surface((w, h))
    picture.blit(art, ((w - art.width) * 0.7, (h - art.height) * 0.4))
    return picture


def night(w: int, h: int) -> pygame.Surface:
    glow = shapes.figure(
        f'{_radial("n", DUSK, NIGHT, 80, 42, 95)}<rect width="160" height="90" fill="url(#n)"/>', 160, 90
    )
    small = pygame.Surface(glow.size)
    small.blit(glow)
    picture = pygame.transform.smoothscale(small, (w, h))
    spark = (ASSETS / "symbols/spark.svg").read_bytes()
    stars = [shapes.rasterise(spark, *[max(2, h * size // 720)] * 2) for size in (4, 5, 7, 11)]
    rng = random.Random(7)
    for _ in range(110):
        star = rng.choices(stars, (8, 5, 3, 1))[0]
        star.set_alpha(rng.randint(40, 120))
        picture.blit(star, (rng.random() * w, rng.uniform(0.08, 1) * h))
    _add_grain(picture)
    return picture


def table(w: int, h: int, felt: Box, scale: float) -> pygame.Surface:
    """The felt's box is in layout units."""
    picture = night(w, h)
    frame = felt.inset(-24)
    art = shapes.figure(_table_markup(felt.w / 2, felt.h / 2), round(frame.w * scale), round(frame.h * scale), scale)
    _add_grain(art)
    picture.blit(art, (frame.x * scale, frame.y * scale))
    return picture


def _table_markup(across: float, down: float) -> str:
    gold = hex_code(GOLD)

    def oval(grow: float, paint: str, drop: float = 0) -> str:
        return f'<ellipse cy="{drop}" rx="{across + grow}" ry="{down + grow}" {paint}/>'

    def ring(grow: float, width: float, colour: str, opacity: float, drop: float = 0) -> str:
        return oval(grow, f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"', drop)

    rays = "".join(
        f'<path d="M0 {-reach}L7 -7L0 0L-7 -7Z" transform="rotate({turn * 45})"/>'
        for turn, reach in enumerate((92, 56) * 4)
    )
    rose = (
        f'<g fill="none" stroke="{hex_code(TEXT)}" stroke-opacity=".07" stroke-width="1.5">'
        f'<circle r="104"/><circle r="112"/><circle r="64"/>{rays}</g>'
    )
    return (
        f'{_radial("t", FELT, FELT_RIM, 0, 0, down * 1.1)}<g transform="translate({across + 24} {down + 24})">'
        f"{ring(6, 20, '#000000', 0.35, 7)}{ring(6, 16, hex_code(WOOD), 1)}{ring(14, 1.5, gold, 0.55)}"
        f'<circle r="{down}" transform="scale({across / down} 1)" fill="url(#t)"/>'
        f"{ring(-4, 8, '#000000', 0.16)}{ring(0, 1.5, gold, 0.85)}{ring(-22, 1, gold, 0.16)}{rose}</g>"
    )


def _radial(name: str, inner: Colour, outer: Colour, x: float, y: float, radius: float) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}">'
        f'<stop stop-color="{hex_code(inner)}"/><stop offset="1" stop-color="{hex_code(outer)}"/></radialGradient>'
    )


def _add_grain(picture: pygame.Surface) -> None:
    """Hides the steps in a dark gradient."""
    specks = bytes(speck & 3 for speck in random.Random(3).randbytes(_GRAIN_TILE**2 * 3))
    tile = pygame.image.frombytes(specks, (_GRAIN_TILE, _GRAIN_TILE), "RGB").convert(picture)
    for x in range(0, picture.width, _GRAIN_TILE):
        for y in range(0, picture.height, _GRAIN_TILE):
            picture.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
