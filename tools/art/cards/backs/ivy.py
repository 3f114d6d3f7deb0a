"""A vine that winds from corner to corner."""

from tools.art.cards.backs.border import bordered
from tools.art.drawing import Art, around, fill, inked, line, place
from tools.art.geometry import oval
from tools.art.paint import BRONZE, GOLD, PALE_GOLD, down, outward

IVY_LEAF = (
    "M0 0C8 8 20 8 28-2C22-6 22-10 32-22C22-26 16-24 13-26C12-36 6-44 0-52"
    "C-6-44-12-36-13-26C-16-24-22-26-32-22C-22-10-22-6-28-2C-20 8-8 8 0 0Z"
)
VEINS = "M0 0V-40M-22-19L0-3L22-19"
STEM = "M0 0C50-16 80-50 66-92C54-128 0-136-30-112C-54-92-40-62-14-64"
SHOOTS = (
    "M50-26Q70-22 76-12M52-113Q66-116 72-122M-26-114Q-46-112-58-118M-42-88Q-54-76-62-72"
    "M20-8Q4-14-8-20M69-72Q80-74 88-66M16-126Q14-136 4-142M62-42Q78-44 88-36"
)


def _leaf(x: float, y: float, scale: float, turn: float) -> Art:
    blade = [
        fill(IVY_LEAF, "#e4f4b0"),
        place(fill(IVY_LEAF, down("#b0e070", "#58b050", "#2c8044")), 0, -2.4, 0.86),
        line(VEINS, "#185c34", 1.6),
    ]
    return place(blade, x, y, scale, turn)


def back() -> Art:
    leaves = (
        (-14, -64, 1.02, 66),
        (70, -121, 0.62, 40),
        (-58, -118, 0.72, -58),
        (-60, -73, 0.8, -118),
        (76, -12, 0.62, 160),
        (-6, -19, 0.62, -62),
    )
    berries = "".join(
        oval(x + dx, y + dy, 4.2)
        for x, y in ((88, -66), (4, -142), (88, -36))
        for dx, dy in ((0, -5), (-4.6, 3), (4.6, 3))
    )
    half: Art = [
        line(SHOOTS, GOLD, 2.4),
        line(STEM, GOLD, 5.4),
        [_leaf(*leaf) for leaf in leaves],
        fill(berries, "#f07048"),
    ]
    return bordered(
        outward("#1c6040", "#144830", "#0c2c24"),
        [around(half, 2), inked(oval(0, 0, 7), PALE_GOLD, 2, BRONZE)],
        "#08201c",
    )
