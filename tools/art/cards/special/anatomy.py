"""Limbs, teeth and other parts that several of the special cards share."""

import math
from dataclasses import dataclass

from tools.art.drawing import Art, brush, fill, inked, mirrored
from tools.art.face import Face
from tools.art.geometry import Point, flatten, polygon
from tools.art.paint import STOCK, WHITE, down, lit, mix


@dataclass(frozen=True)
class Limb:
    """A tube along a curve, such as a neck, a horn or an arm. Its widths are evenly spaced from end to end."""

    spine: str
    widths: tuple[float, ...]

    @property
    def steps(self) -> int:
        return len(flatten(self.spine)[0]) - 1

    def at(self, step: int, side: float) -> Point:
        """`side` runs from -1 on one edge to 1 on the other."""
        (run,) = flatten(self.spine)
        (x0, y0), (x, y), (x1, y1) = run[max(step - 1, 0)], run[step], run[min(step + 1, self.steps)]
        position = step / self.steps * (len(self.widths) - 1)
        before, after = self.widths[math.floor(position)], self.widths[math.ceil(position)]
        reach = side * (before + (after - before) * (position % 1)) / 2 / math.hypot(x1 - x0, y1 - y0)
        return x + (y1 - y0) * reach, y + (x0 - x1) * reach

    def outline(self, first_side: float = -1, last_side: float = 1) -> str:
        steps = range(self.steps + 1)
        return polygon([*(self.at(n, first_side) for n in steps), *(self.at(n, last_side) for n in reversed(steps))])

    def ring(self, first_step: int, last_step: int) -> str:
        steps = range(first_step, last_step + 1)
        return polygon([*(self.at(n, -1) for n in steps), *(self.at(n, 1) for n in reversed(steps))])


def fang(x: float, y: float, length: float, width: float = 5) -> Art:
    """It hangs from its root, or rises if the length is negative."""
    half = width / 2
    tooth = (
        f"M{x - half:g} {y:g}q0 {length * 0.6:.1f} {half:g} {length:g}"
        f"q{half:g} {-length * 0.4:.1f} {half:g} {-length:g}Z"
    )
    return inked(tooth, down(WHITE, STOCK), 0.6)


def pointed_ears(face: Face) -> Art:
    return mirrored(
        inked("M31-4Q42-8 54-22C52-2 44 16 31 17Z", mix(face.skin, face.shade, 0.2), 1, face.crease),
        fill("M35 2Q42-3 48-12Q45 4 35 11Z", face.shade, 0.7),
    )


def open_hand(skin: str, crease: str) -> Art:
    """A raised hand with spread fingers, its wrist at the origin and its thumb to the left."""
    hand = (
        "M-6 2C-7-4-12-7-15-12L-21-20C-22-24-18-25-15-22L-9-16L-12-36C-12-40-7-40-6-36L-3-23L-2-40C-1-44 4-43 4-39"
        "L4-23L9-37C11-40 15-38 14-35L10-20L17-28C20-30 22-27 20-24L12-12C11-6 8-3 7 2Z"
    )
    return [inked(hand, lit(skin), 0.9, crease), brush("M-7-15Q0-12 0-4M-3-18Q4-15 9-16", crease, 1, 0.6)]
