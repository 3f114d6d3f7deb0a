"""A silver maze with a star at its heart."""

from itertools import product
from random import Random

from tools.art.cards.backs.border import bordered
from tools.art.drawing import Art, around, glow, line, place
from tools.art.geometry import polyline
from tools.art.ornament import compass_star
from tools.art.paint import outward

COLUMNS, ROWS, CELL = 3, 5, 28
Cell = tuple[int, int]


def _walls() -> str:
    """Kruskal's maze, with every wall knocked through together with its opposite."""
    cells = list(product(range(-COLUMNS, COLUMNS + 1), range(-ROWS, ROWS + 1)))
    region = {(x, y): (0, 0) if max(abs(x), abs(y)) < 2 else (x, y) for x, y in cells}
    pairs = [((x, y), other) for x, y in cells for other in ((x + 1, y), (x, y + 1)) if other in region]
    half = [(near, far) for near, far in pairs if (near[0] + far[0], near[1] + far[1]) > (0, 0)]
    chance = Random(5)
    standing = []
    for near, far in sorted(half, key=lambda _: chance.random()):
        if region[near] != region[far]:
            for sign in (1, -1):
                joined, into = (region[x * sign, y * sign] for x, y in (near, far))
                region = {cell: into if name == joined else name for cell, name in region.items()}
        elif max(map(abs, (*near, *far))) > 1:
            standing.append(_wall(near, far))
    return "".join(standing)


def _wall(near: Cell, far: Cell) -> str:
    (x0, y0), (x1, y1) = near, far
    return polyline(
        ((x0 + x1 + side * (y1 - y0)) * CELL / 2, (y0 + y1 + side * (x1 - x0)) * CELL / 2) for side in (-1, 1)
    )


def back() -> Art:
    walls = _walls() + polyline([(0, -154), (98, -154), (98, 154), (0, 154)])
    pattern = [
        around(line(walls, "#1c0c38", 13), 2),
        around(line(walls, "#e4dcf8", 7.5), 2),
        glow(0, 0, 42, "#ffd98a", 0.8),
        compass_star(22, 4, 0.4, 45),
        compass_star(33, 4, 0.3),
    ]
    return bordered(outward("#8048c0", "#582c98", "#381c68"), place(pattern, scale=0.98), "#281050")
