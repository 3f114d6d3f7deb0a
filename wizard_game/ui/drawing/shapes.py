"""Smooth-edged shapes, in pixels. `pygame.draw` leaves jagged edges, so these go through SVG."""

import io
import math

import pygame

from wizard_game.ui.drawing.sprites import blank
from wizard_game.ui.drawing.theme import BLACK, WHITE, Colour, hex_code, mix


def rasterise(svg: bytes, w: int, h: int) -> pygame.Surface:
    """Renders an SVG to cover the size, in the pixel order that blits fastest."""
    return pygame.image.load_sized_svg(io.BytesIO(svg), (w, h)).convert(blank(1, 1))


def figure(markup: str, w: int, h: int, scale: float = 1) -> pygame.Surface:
    """SVG elements, whose units are `scale` pixels each."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}"><g transform="scale({scale})">'
    return rasterise(f"{svg}{markup}</g></svg>".encode(), w, h)


def rounded(w: int, h: int, radius: int, fill: Colour | None, edge: Colour | None, line: int) -> pygame.Surface:
    """A rounded box, lit slightly from above. Only the two ends are rasterised, and the middle is stretched."""
    radius = min(radius, w // 2, h // 2)
    end = max(radius, line) + 1
    narrow = min(w, 2 * end + 1)
    inset = line / 2 if edge else 0
    paint = f'stroke="{hex_code(edge)}" stroke-width="{line}"' if edge else ""
    shading = ""
    if fill:
        shading = (
            f'<linearGradient id="f" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{h}">'
            f'<stop stop-color="{hex_code(mix(fill, WHITE, 0.025))}"/>'
            f'<stop offset="1" stop-color="{hex_code(mix(fill, BLACK, 0.06))}"/></linearGradient>'
        )
    shape = (
        f'<rect x="{inset}" y="{inset}" width="{narrow - 2 * inset}" height="{h - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" fill="{"url(#f)" if fill else "none"}" {paint}/>'
    )
    return _widened(figure(shading + shape, narrow, h), w, end)


def halo(w: int, h: int, radius: int, spread: int, colour: Colour) -> pygame.Surface:
    """A blurred box with `spread` pixels of margin all round: a shadow, or a glow."""
    shrink = max(1.0, spread / 5)
    small = blank(math.ceil((w + 2 * spread) / shrink), math.ceil((h + 2 * spread) / shrink))
    small.fill((*colour, 0))
    margin = round(spread / shrink)
    pygame.draw.rect(small, colour, small.get_rect().inflate(-2 * margin, -2 * margin), 0, round(radius / shrink))
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, margin // 2))
    return pygame.transform.smoothscale(small, (w + 2 * spread, h + 2 * spread))


def _widened(sprite: pygame.Surface, w: int, end: int) -> pygame.Surface:
    if sprite.width >= w:
        return sprite
    wide = pygame.transform.scale(sprite.subsurface(end, 0, 1, sprite.height), (w, sprite.height))
    for source, target in ((0, 0), (sprite.width - end, w - end)):
        size = end, sprite.height
        pygame.transform.scale(sprite.subsurface((source, 0), size), size, wide.subsurface((target, 0), size))
    return wide
