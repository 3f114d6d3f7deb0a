"""Red and black lozenges under a gold lattice."""

from itertools import product

from tools.art.cards.backs.border import bordered, cropped
from tools.art.drawing import Art, fill, inked, line
from tools.art.geometry import oval, polygon, sparkle
from tools.art.paint import (
    BRONZE,
    GOLD,
    PALE_GOLD,
    outward,
)

HALF_WIDTH, HALF_HEIGHT = 36, 53


def _lozenge(x: float, y: float, share: float = 1) -> str:
    across, tall = HALF_WIDTH * share, HALF_HEIGHT * share
    return polygon([(x, y - tall), (x + across, y), (x, y + tall), (x - across, y)])


def back() -> Art:
    places = list(product(range(-3, 4), repeat=2))
    red = [(column * HALF_WIDTH, row * HALF_HEIGHT) for column, row in places if column % 2 == row % 2 == 0]
    black = [(column * HALF_WIDTH, row * HALF_HEIGHT) for column, row in places if column % 2 == row % 2 == 1]
    knots = [(column * HALF_WIDTH, row * HALF_HEIGHT) for column, row in places if (column + row) % 2]
    pattern = [
        inked(cropped(_lozenge(*spot) for spot in red), outward("#ff6858", "#e03438", "#a81830"), 2.6, GOLD),
        line(cropped(_lozenge(*spot, 0.74) for spot in red), "#ffb898", 1.1, 0.8),
        fill("".join(sparkle(*spot, 15) for spot in red), PALE_GOLD),
        line(cropped(_lozenge(*spot, 0.7) for spot in black), "#68507c", 1.2),
        fill(cropped(_lozenge(*spot, 0.16) for spot in black), GOLD),
        inked("".join(oval(*spot, 5) for spot in knots), PALE_GOLD, 1.2, BRONZE),
    ]
    return bordered("#1c1228", pattern, "#500c20")
