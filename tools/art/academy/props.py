"""Things that recur on the map, in the halls' rooms and at dawn."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from tools.art.cards.landscapes import pine
from tools.art.drawing import Art, brush, fill, glow, line, place, shapes
from tools.art.geometry import Point, Run, flatten, oval, polyline
from tools.art.paint import GOLD, Paint, lighter

EMBER = "#ff8a2a"
ANVIL = "M-30-24H24V-17Q11-16 9-9Q10-4 18-3V0H-16V-3Q-7-4-6-9Q-7-14-14-15Q-25-17-30-24Z"
# Invented signs: several of the real runes have been taken up as political badges.
RUNES = ("M0-5L4 0L0 5L-4 0ZM0-.5V.5", "M-4-4H4L-4 4H4Z", "M-4-4Q0 4 4-4M0 0V5M-3 5H3", "M-4 4L0-5L4 4ZM0 1V1.5")
_LANTERN_COLOURS = ("#ffc848", "#ff6fa8", "#5ce8d4")
_RAVEN_AT_REST = (
    "M-27-50Q-21-55-14-55C-8-61 1-58 3-50C6-42 16-34 21-20L36 2L30 1L31 6L14-11Q10-10 7-11L6-2H9V0H0V-2H4L4-11L1-12"
    "L-2-2H1V0H-9V-2H-4L-2-13C-10-18-14-27-13-35L-16-36L-13-40L-16-42L-14-47Z"
)
_RAVEN_BODY = "M27-2L18-5Q14-8 9-5Q-2-5-11 0L-26 0Q-28 5-23 9L-10 5Q4 9 13 2Q20 0 27-2Z"
_RAVEN_WINGS = (
    "M-7 0Q-13-8-14-15L-23-27L-16-24L-20-34L-13-28L-14-38L-7-29L-5-37Q8-20 7-3Z",
    "M2-3Q2-16 10-31L12-24L17-31L16-22L22-26Q17-10 10-3Z",
)
_RAVEN_WINGS_SPREAD = (
    "M-6 0Q-9-8-14-12L-26-19L-19-19L-25-26L-16-23L-18-30Q4-20 8-3Z",
    "M8 2Q9 16-6 31L-6 24L-13 28L-9 20L-16 22L-8 13Q-6 8-6 3Z",
)


def flying_raven(x: float, y: float, scale: float, turn: float, colour: str, *, is_gliding: bool = False) -> Art:
    """It flies to the right."""
    wings = _RAVEN_WINGS_SPREAD if is_gliding else _RAVEN_WINGS
    return place([fill(part, colour) for part in (*wings, _RAVEN_BODY)], x, y, scale, turn)


def perched_raven(colour: str, sheen: str) -> Art:
    """It stands on the origin and looks to the left."""
    return [
        fill(_RAVEN_AT_REST, colour),
        brush(
            "M-25-51Q-19-54-13-54M-13-55Q-5-60 1-52M-4-39Q-5-22 20-12M2-35Q4-24 19-17M8-33Q11-25 18-21", sheen, 1, 0.8
        ),
        fill(oval(-9, -51, 1.2), GOLD),
    ]


def grove(trees: Iterable[tuple[float, float, float]], shade: str, light: str) -> Art:
    """Pines by their foot and height, lit from the right. They share paths, since a map has over a hundred."""
    ((outline,),) = (flatten(shape.path) for shape in shapes(pine(0, 0, 100, shade)))
    lit_side = [*outline[:8], (0, -9)]

    def stamp(run: Run, x: float, y: float, height: float) -> str:
        corners = [(round(x) + round(dx * height / 100), round(y + dy * height / 100)) for dx, dy in run]
        steps = " ".join(f"{x1 - x0} {y1 - y0}" for (x0, y0), (x1, y1) in pairwise(corners))
        return f"{polyline(corners[:1])}l{steps}z".replace(" -", "-")

    by_depth = sorted(trees, key=lambda tree: tree[1])
    rows = [by_depth[len(by_depth) * row // 3 : len(by_depth) * (row + 1) // 3] for row in range(3)]
    return [
        fill("".join(stamp(run, *tree) for tree in row), colour)
        for row in rows
        if row
        for run, colour in ((outline, shade), (lit_side, light))
    ]


def festoon(cord: str, size: float, step: int = 2) -> Art:
    """Paper lanterns on every few points of a hanging cord."""
    lanterns = [
        [glow(0, 1, 3.4, colour, 0.6), fill(oval(0, 1, 0.9, 1.1), lighter(colour, 0.4))] for colour in _LANTERN_COLOURS
    ]
    hooks = flatten(cord)[0][step:-1:step]
    return [
        line(cord, GOLD, size / 4, 0.7),
        [place(lanterns[index % 3], x, y, size) for index, (x, y) in enumerate(hooks)],
    ]


def masonry(area: tuple[float, float, float, float], stone: Point, paint: Paint, opacity: float) -> Art:
    """Some of a wall's stones, which is enough to suggest the rest."""
    (left, top, width, height), (long, high), chance = area, stone, Random(int(area[2]))
    block = f"h{long * 0.88:.0f}v{high * 0.8:.0f}h-{long * 0.88:.0f}z"
    stones = "".join(
        polyline([(left + (column + row % 2 / 2) * long, top + row * high)]) + block
        for row in range(int(height / high))
        for column in range(int(width / long - row % 2 / 2))
        if chance.random() < 0.55
    )
    return fill(stones, paint, opacity)
