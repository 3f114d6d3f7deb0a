"""A honeycomb, and two bees."""

import math
from itertools import product

from tools.art.cards.backs.border import bordered, cropped
from tools.art.drawing import Art, around, fill, inked, line, mirrored, place
from tools.art.geometry import oval, polar, polygon
from tools.art.paint import (
    INK,
    WHITE,
    outward,
)

CELL = 25
WAX = "#6a380c"


def _cell(column: int, row: int, radius: float) -> str:
    x, y = (column + row / 2) * CELL * math.sqrt(3), row * CELL * 1.5
    return polygon((x + dx, y + dy) for dx, dy in (polar(radius, angle) for angle in range(0, 360, 60)))


def _bee() -> Art:
    return [
        mirrored(
            line("M6 0L20 8L22 20M3-20Q6-32 14-33", INK, 2),
            inked("M4-6C18-4 36 6 30 14C22 20 8 6 4-6Z", "#f4f0e8", 1.6),
            inked("M4-9C20-26 50-24 48-11C46 2 18 0 4-9Z", WHITE, 1.6),
            line("M8-9Q26-16 42-14", "#b0a090", 1),
        ),
        inked("M0-2C20 0 16 28 0 38C-16 28-20 0 0-2Z", "#ffd848", 1.8),
        fill("M-12 7Q0 11 12 7L13 14Q0 18-13 14ZM-12 21Q0 25 12 21L8 28Q0 31-8 28Z", INK),
        inked(oval(0, -19, 7) + oval(0, -7, 10), "#40240c", 1.6),
    ]


def back() -> Art:
    cells = list(product(range(-5, 6), range(-5, 6)))
    ripe = [(column, row) for column, row in cells if (column - row) % 3 == 0]
    pattern = [
        fill(cropped(_cell(*cell, CELL - 2.6) for cell in cells), outward("#ffe070", "#fcc040", "#e89420")),
        fill(cropped(_cell(*cell, CELL - 8) for cell in ripe), "#c86810", 0.55),
        around(place(_bee(), -22, -76, 1.25, 32), 2),
    ]
    return bordered(WAX, pattern, "#48240c")
