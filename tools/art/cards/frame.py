"""What all picture cards share: the ground, the halo, the gold frame and the empty plaque."""

from tools.art.drawing import Art, around, clip, fill, glow, inked, line, place
from tools.art.geometry import box, oval, sparkle
from tools.art.ornament import corner_flourish, starfield, sunburst
from tools.art.paint import FOIL, GILT, GOLD, PALE_GOLD, darker, down, lighter, mix, sheer


def rays(bright: str) -> Art:
    return [glow(0, 0, 135, bright, 0.95), sunburst(170, 28, lighter(bright, 0.4), 0.3)]


def halo(bright: str) -> Art:
    rings = [
        line(oval(0, 0, 76) + oval(0, 0, 70), GOLD, 0.9, 0.6),
        around(fill(sparkle(0, -73, 3), PALE_GOLD, 0.8), 24),
    ]
    return [place([rays(bright), rings], 152, 140), starfield((84, 14, 152, 220), 26, PALE_GOLD, 0.9, 2)]


def framed(picture: Art, dark: str, bright: str) -> Art:
    plaque = "M32 297H218Q220 309 232 316Q220 323 218 335H32Q30 323 18 316Q30 309 32 297Z"
    return [
        fill(box(0, 0, 250, 350, 16), down(dark, mix(dark, bright, 0.25), dark)),
        clip(picture, box(3, 3, 244, 344, 13)),
        fill(box(3, 280, 244, 67, 13), down(sheer(dark, 0), sheer(dark, 0.8), dark)),
        line(box(2.5, 2.5, 245, 345, 13.5), FOIL, 5),
        place(corner_flourish(GILT), 241, 9, 0.8, 90),
        inked(plaque, down(darker(dark, 0.1), darker(dark, 0.6)), 2, FOIL),
    ]
