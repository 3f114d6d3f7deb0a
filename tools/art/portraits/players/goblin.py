"""A goblin who brews potions."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, mirrored, place
from tools.art.face import Face, neck
from tools.art.geometry import box, oval
from tools.art.paint import (
    BRONZE,
    GILT,
    WHITE,
    domed,
    down,
    lit,
)
from tools.art.portraits.expression import (
    Brow,
    Expression,
    Eye,
    Mouth,
)
from tools.art.portraits.features import TEETH, brows, countenance, freckles
from tools.art.portraits.hair import hair
from tools.art.portraits.hands import Arm

FACE = Face(
    "#8cbc58",
    "#f0a818",
    "#2c3818",
    jaw=27,
    chin=41,
    nose_width=8,
    nose_length=13,
    eye_opening=8.6,
    brow_weight=3.8,
    blush=0.2,
)
LOOK = Expression((Eye(1.1), Eye(1.1)), (Brow(-2, 0, 2), Brow(1, 4, 3)), Mouth(18, 6, 1.5), (1, 0), -6)


def _flask() -> Art:
    glass = "M-4-24H4V-12C18-6 16 14 0 14C-16 14-18-6-4-12Z"
    return [
        glow(0, 2, 28, "#ff68c8", 0.9),
        inked(glass, "#e8e0ff", 1),
        fill("M-11-1Q-5-4 0-1T11-1C12 16-12 16-11-1Z", down("#ff98d8", "#d82890")),
        inked(box(-6, -27, 12, 4, 2), "#e8e0ff", 0.9),
        brush("M-9 4Q-10-4-4-8", WHITE, 2),
        inked(oval(2, -33, 2.6) + oval(-3, -41, 1.8) + oval(4, 5, 1.6), "#ffc8ec", 0.6, "#d82890"),
    ]


def sitter() -> Art:
    ear = [
        inked("M30-12C44-22 60-22 75-25C70-2 52 20 31 18Z", lit(FACE.skin), 1.1, FACE.crease),
        fill("M36-5C46-14 58-16 67-18C61-2 50 10 36 11Z", "#e08880", 0.85),
    ]
    goggle = [
        inked(oval(14, -37, 11.5), GILT, 1, BRONZE),
        inked(oval(14, -37, 8), domed("#e0ffff", "#48c0d8", "#104860"), 1),
        brush("M9-37Q9-42 14-43", WHITE, 1.8),
    ]
    crest = (
        "M-20-42C-26-52-24-60-28-66C-18-64-14-60-11-56C-12-64-6-72 2-76"
        "C2-68 6-62 8-57C12-63 20-66 27-65C22-58 24-50 20-42Z"
    )
    return [
        place(
            [
                neck(FACE, 10),
                robe("#7c4c28", 74),
                inked("M-14 52Q0 62 14 52L18 60L4 70L0 84L-6 69L-18 60Z", lit("#e8b030"), 0.9),
            ],
            0,
            -7,
        ),
        LOOK.tilted(
            mirrored(ear),
            hair(crest, "#e85828", ("M-14-44Q-18-54-22-62", "M14-44Q16-56 22-62")),
            countenance(FACE, LOOK),
            inked("M-13 24L-12 17L-7 26ZM5 26L10 16.5L11 23.5Z", TEETH, 0.7, FACE.crease),
            freckles("#48782c"),
            inked("M-30-37Q0-46 30-37L34-26Q0-36-34-26Z", lit("#5c3820")),
            mirrored(goggle),
            brows(FACE, LOOK),
        ),
        place(flipped(Arm(FACE.skin, "#7c4c28", 5).cupped()), 44, 66, 0.85, 4),
        place(_flask(), 47, 40, 0.95, 8),
    ]
