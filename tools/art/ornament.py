"""Motifs that recur across cards, portraits and scenery, drawn about the origin."""

from random import Random

from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.geometry import oval, polar, polygon, sparkle, star
from tools.art.paint import (
    BRONZE,
    DEEP_GOLD,
    GILT,
    GOLD,
    PALE_GOLD,
    WHITE,
    Paint,
    darker,
    domed,
    lighter,
    outward,
    sheer,
)


def sunburst(radius: float, count: int, colour: str, opacity: float) -> Art:
    step = 360 / count
    wedges = (
        polygon([(0, 0), polar(radius, step * (index - 0.25)), polar(radius, step * (index + 0.25))])
        for index in range(count)
    )
    return fill("".join(wedges), outward(colour, sheer(colour, 0.55), sheer(colour, 0)), opacity)


def starfield(area: tuple[float, float, float, float], count: int, colour: str, size: float = 1, seed: int = 1) -> Art:
    """Dots with a sparkle among every few. A larger count keeps the stars of a smaller one."""
    left, top, width, height = area
    chance = Random(seed)
    stars = []
    for index in range(count):
        x, y, radius = left + width * chance.random(), top + height * chance.random(), size * chance.uniform(0.5, 1.1)
        stars.append(fill(oval(x, y, radius), colour, 0.7) if index % 4 else fill(sparkle(x, y, radius * 4.5), colour))
    return stars


def twinkle(x: float, y: float, radius: float, colour: str = PALE_GOLD) -> Art:
    return [glow(x, y, radius * 1.5, colour, 0.7), fill(sparkle(x, y, radius), lighter(colour, 0.7))]


def gem(x: float, y: float, radius: float, colour: str) -> Art:
    """A polished stone in a gold setting."""
    return [
        inked(oval(x, y, radius * 1.35), GILT, radius * 0.16, BRONZE),
        fill(oval(x, y, radius), domed(lighter(colour, 0.45), colour, darker(colour, 0.6))),
        fill(oval(x - radius * 0.35, y - radius * 0.38, radius * 0.24), WHITE, 0.9),
    ]


def bead(x: float, y: float, radius: float) -> Art:
    return inked(oval(x, y, radius), domed(PALE_GOLD, GOLD, DEEP_GOLD), radius * 0.16, BRONZE)


def bell(x: float, y: float, radius: float) -> Art:
    slit = [line("M0 4V9M-9-2Q0 2 9-2", BRONZE, 1.2), fill(oval(0, 4, 2), BRONZE)]
    return place([bead(0, 0, 10), slit], x, y, radius / 10)


def compass_star(radius: float, points: int, waist: float, start: float = 0) -> Art:
    """A gold star whose points each have a lit and a shaded facet."""
    step = 360 / points
    facets = (
        polygon([(0, 0), polar(radius, step * n), polar(radius * waist, step * (n + 0.5))]) for n in range(points)
    )
    return place([fill(star(0, 0, radius, points, waist), PALE_GOLD), fill("".join(facets), "#c98f2e")], turn=start)


def corner_flourish(paint: Paint) -> Art:
    """Scrollwork for a top left corner."""
    return [
        brush("M3 44C2 24 8 15 16 17C22 20 17 28 12 24M44 3C24 2 15 8 17 16C20 22 28 17 24 12", paint, 2.6),
        fill("M2 2Q13 3 14 14Q3 13 2 2Z", paint),
    ]


def crown() -> Art:
    points = (
        "M-33 24L-42-17Q-28 4-21 2Q-15-2-20-22Q-12-4-8-8Q-3-14 0-32Q3-14 8-8Q12-4 20-22Q15-2 21 2Q28 4 42-17L33 24Z"
    )
    return [
        inked(points, GILT, 2, BRONZE),
        fill("M0-32Q3-14 8-8Q12-4 20-22Q15-2 21 2Q28 4 42-17L33 24H0Z", DEEP_GOLD, 0.3),
        inked("M-35 22Q0 15 35 22L34 36Q0 30-34 36Z", GILT, 2, BRONZE),
        mirrored(bead(42, -19, 5), bead(21, -24, 4.5), gem(21, 27, 2.6, "#2f7fe0")),
        bead(0, -34, 6),
        gem(0, 6, 6, "#d8283c"),
        gem(0, 25.5, 2.6, "#2fae68"),
    ]


def wizard_hat(body: Paint, trim: Paint) -> Art:
    return [
        fill(
            "M-49 32Q-42 25-25 23C-19 0-13-25 2-42C12-52 32-44 42-26C32-32 23-33 17-28"
            "C16-11 21 7 26 22Q42 24 49 30C38 48-36 48-49 32Z",
            body,
        ),
        fill("M-24 19Q0 27 25 19L28 28Q0 37-27 28Z", trim),
        fill(star(0, -1, 12), trim),
    ]


def jester_cap(left: Paint, right: Paint, trim: Paint) -> Art:
    """Two horns that hang below the brow, so that it never looks like a crown."""
    horn = "M0 26V-12C8-42 50-44 43 12C38-6 30-12 25-6C21 2 22 14 23 26Z"
    mirror_horn = "M0 26V-12C-8-42-50-44-43 12C-38-6-30-12-25-6C-21 2-22 14-23 26Z"
    return [
        fill(mirror_horn, left),
        fill(horn, right),
        fill("M-25 24Q0 16 25 24V37Q0 29-25 37Z", trim),
        mirrored(fill(oval(42, 19, 7.5), trim)),
    ]
