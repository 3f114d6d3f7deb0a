"""The opaque pictures that fill the window, in pixels."""

import io
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pygame

from wizard_game.ui.assets import ASSETS
from wizard_game.ui.drawing import shapes
from wizard_game.ui.drawing.theme import DUSK, NIGHT, Colour, hex_code

_GRAIN_TILE = 96
_SCENERY = 1920, 1080


def scenery(w: int, h: int, name: str) -> pygame.Surface:
    """Paints the backdrop, a half on each of two threads, since the launch waits for it."""
    svg, unit = (ASSETS / f"scenery/{name}.svg").read_bytes(), min(_SCENERY[0] / w, _SCENERY[1] / h)
    left, top = (_SCENERY[0] - w * unit) * 0.7, (_SCENERY[1] - h * unit) * 0.4

    def band(y: int, height: int) -> pygame.Surface:
        view = f'width="{w}" height="{height}" viewBox="{left} {top + y * unit} {w * unit} {height * unit}"'
        painted = pygame.image.load(io.BytesIO(re.sub(b'viewBox=".*?"', view.encode(), svg, count=1)), ".svg")
        painted.set_alpha(None)  # it is opaque, and a copy is twenty times as quick as a blend
        return painted

    picture, half = pygame.Surface((w, h)), h // 2
    with ThreadPoolExecutor(1) as helper:
        lower = helper.submit(band, half, h - half)
        picture.blit(band(0, half))
        picture.blit(lower.result(), (0, half))
    return picture


def night(w: int, h: int) -> pygame.Surface:
    glow = shapes.figure(
        f'{radial("n", DUSK, NIGHT, 80, 42, 95)}<rect width="160" height="90" fill="url(#n)"/>', 160, 90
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
    add_grain(picture)
    return picture


def radial(name: str, inner: Colour, outer: Colour, x: float, y: float, radius: float) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}">'
        f'<stop stop-color="{hex_code(inner)}"/><stop offset="1" stop-color="{hex_code(outer)}"/></radialGradient>'
    )


def add_grain(picture: pygame.Surface) -> None:
    """Hides the steps in a dark gradient."""
    specks = random.Random(3).randbytes(_GRAIN_TILE**2 * 3).translate(bytes(range(4)) * 64)
    tile = pygame.image.frombytes(specks, (_GRAIN_TILE, _GRAIN_TILE), "RGB").convert(picture)
    for x in range(0, picture.width, _GRAIN_TILE):
        for y in range(0, picture.height, _GRAIN_TILE):
            picture.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
