"""A round-faced bard with his lute."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, flipped, inked, line, mirrored, place, strands
from tools.art.face import Face, ears, neck
from tools.art.geometry import box, oval
from tools.art.ornament import gem
from tools.art.paint import BRONZE, DEEP_GOLD, FOIL, GILT, GOLD, STOCK, WHITE, down, lit
from tools.art.portraits.expression import (
    Brow,
    Expression,
    Eye,
    Mouth,
)
from tools.art.portraits.features import brows, countenance
from tools.art.portraits.hair import cast_shadow, hair

FACE = Face(
    "#b87c50", "#4a2c18", "#20141c", jaw=32, chin=47, nose_width=6.5, eye_opening=7, brow_weight=4.2, blush=0.35
)
LOOK = Expression((Eye(1, 1.5), Eye(1, 1.5)), (Brow(2, 2), Brow(3, 4)), Mouth(13, 3, gape=9), (0.8, 0), 6)
BLACK = "#2c2030"
BERET = "M-36-24C-58-26-58-52-30-59C-4-68 34-62 44-46C48-38 42-30 35-28Q0-40-36-24Z"


def _lute() -> Art:
    pegs = [inked(oval(7.5, y, 2.8, 1.8), STOCK, 0.7) for y in (-50, -44, -38)]
    return [
        inked(box(-4, -34, 8, 56), lit("#50301c"), 0.9),
        mirrored(pegs),
        inked(box(-5.5, -55, 11, 23, 3), lit("#a86830"), 0.9),
        inked("M0 12C10 14 22 34 22 50H-22C-22 34-10 14 0 12Z", lit("#e8a850")),
        line("M-4-24h8M-4-15h8M-4-6h8M-4 3h8", GOLD, 0.8),
        line("M-2-46V50M0-50V50M2-42V50", STOCK, 0.5),
    ]


def sitter() -> Art:
    curls = "M30-30C44-30 48-18 44-10C52-4 48 6 44 8C50 18 42 28 32 26Z"
    beard = "M-34 6C-31 22-24 30-17 33C-15 49 13 49 15 33C24 30 31 22 34 6C38 34 22 57 0 60C-22 57-38 34-34 6Z"
    whisker = "M0 21C8 17 14 23 20 22Q24 21 23 17C30 22 24 29 16 28Q6 28 0 25Z"
    plume = [
        inked(
            "M0 0C-8-20 6-36 34-34C44-32 48-24 46-16L41-22L38-15L33-22L27-15L24-21Q10-16 0 0Z",
            down(WHITE, "#e0d0b8"),
            0.8,
        ),
        brush("M0 0Q6-32 40-27", DEEP_GOLD, 1.2),
    ]
    return [
        LOOK.tilted(mirrored(hair(curls, BLACK, ("M36-24Q44-18 38-8", "M38 2Q46 12 36 22"), shine="#807090"))),
        place(
            [neck(FACE, 15), robe("#186878", 78), mirrored(brush("M34 66Q30 76 32 90M46 68Q42 78 44 92", GOLD, 4))],
            0,
            -16,
            1.15,
        ),
        mirrored(inked("M0 68L18 46L30 55L17 72Z", lit(STOCK), 0.9)),
        LOOK.tilted(
            ears(FACE),
            line(oval(38, 19, 4), GILT, 2),
            countenance(FACE, LOOK),
            hair(
                beard,
                BLACK,
                ("M-32 22Q-30 42-16 52", "M-20 36Q-16 50-4 56"),
                ("M32 22Q30 42 16 52", "M18 36Q15 50 4 56"),
                shine="#605070",
            ),
            place(mirrored(inked(whisker, BLACK, 0.7)), -1, -1.5),
            cast_shadow(FACE, BERET),
            inked(BERET, lit("#1c8494")),
            strands("M-44-34Q-44-50-22-56", "M30-36Q36-48 22-57", 5, "#0c3c50", 2.4, 0.7),
            line("M-35-25Q0-41 35-29", BRONZE, 5),
            line("M-35-25Q0-41 35-29", FOIL, 3.4),
            place(flipped(plume), 26, -36, 0.95, 8),
            gem(26, -33, 3.6, "#d8283c"),
            brows(FACE, LOOK),
        ),
        place(_lute(), -50, 42, 0.9, -14),
    ]
