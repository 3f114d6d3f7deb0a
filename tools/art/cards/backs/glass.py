"""A rose window."""

import math

from tools.art.cards.backs.border import bordered, cropped
from tools.art.drawing import Art, around, fill, line
from tools.art.geometry import oval, polar, polygon, sparkle, star
from tools.art.paint import (
    GOLD,
    darker,
    lighter,
    outward,
)

LEAD = "#140c24"
RUBY, AMBER, EMERALD, SAPPHIRE, VIOLET = "#e83050", "#ffc038", "#30c080", "#2878e8", "#9048d8"


def _pane(path: str, colour: str) -> Art:
    return fill(path, outward(lighter(colour, 0.55), colour, darker(colour, 0.15)))


def _shards(inner: float, outer: float, colours: tuple[str, str]) -> Art:
    """A ring of panes. The lead is the ground showing between them, as outlines are slow to rasterise."""

    def shard(step: int) -> str:
        corners = ((inner, -1), (outer, -1), (outer, 1), (inner, 1))
        return polygon(polar(radius, step * 15 + side * (7.5 - math.degrees(1.5 / radius))) for radius, side in corners)

    return [fill(cropped(shard(step) for step in range(first, 24, 2)), colour) for first, colour in enumerate(colours)]


def _diamond(angle: float) -> str:
    return polygon([polar(52, angle), polar(65, angle + 5), polar(79, angle), polar(65, angle - 5)])


def back() -> Art:
    petal = "M0-36C-22-52-20-76 0-91C20-76 22-52 0-36Z"
    roundel = [
        fill(oval(0, -127, 28), LEAD),
        _pane(oval(0, -127, 25), AMBER),
        fill(sparkle(0, -127, 30), LEAD),
        fill(sparkle(0, -127, 20), RUBY),
    ]
    pattern = [
        _shards(101, 129, ("#58c8f0", SAPPHIRE)),
        _shards(132, 166, ("#2850c0", EMERALD)),
        _shards(169, 220, (VIOLET, "#2850c0")),
        around(roundel, 2),
        line(oval(0, 0, 96), GOLD, 3.6),
        fill("".join(oval(*polar(80, 22.5 + step * 45), 10) for step in range(8)), EMERALD),
        fill("".join(oval(*polar(46, 22.5 + step * 45), 3) for step in range(8)), AMBER),
        around(_pane(petal, "#f84868"), 4),
        around(_pane(petal, "#ffb028"), 4, 45),
        fill("".join(_diamond(step * 45) for step in range(8)), "#fff8e8"),
        _pane(star(0, 0, 38, 8, 0.66), SAPPHIRE),
        fill(oval(0, 0, 18), LEAD),
        _pane(oval(0, 0, 15), AMBER),
    ]
    return bordered(LEAD, pattern, LEAD, RUBY)
