"""A hooded apprentice, with a first spark on the wand."""

from tools.art.costume import hood, robe
from tools.art.drawing import Art, clip, inked, place
from tools.art.face import Face, neck
from tools.art.geometry import box, limb
from tools.art.ornament import compass_star, twinkle
from tools.art.paint import FOIL, lit
from tools.art.portraits.expression import (
    Brow,
    Expression,
    Mouth,
)
from tools.art.portraits.features import brows, countenance
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm

FACE = Face("#d6a078", "#5a7a48", "#3c2216", chin=44, nose_length=15, eye_opening=7.8, brow_weight=3)
LOOK = Expression(brows=(Brow(1), Brow(1, 2)), mouth=Mouth(11, 3.4, 1.2), tilt=-3)
FRINGE = (
    "M-38 8C-44-30-20-48 0-48C20-48 44-30 38 8C35-6 32-16 26-25L21-21"
    "C18-26 13-29 9-31C3-24-6-22-14-22L-11-28C-24-24-33-12-38 8Z"
)


def sitter() -> Art:
    flows = ("M-4-42Q-28-34-35-8", "M10-42Q6-31-8-25"), ("M12-40Q18-32 20-24", "M18-38Q32-26 36-6")
    inside = [
        neck(FACE, 12),
        countenance(FACE, LOOK),
        cast_shadow(FACE, FRINGE),
        hair(FRINGE, "#5a3420", *flows, shine="#c88850"),
        brows(FACE, LOOK),
    ]
    wand = [
        inked(limb("M0 6Q1-20 0-52", 4.6, 2.6), lit("#8c5c30"), 0.9),
        Arm(FACE.skin, "#34409c", 5).grip(),
        twinkle(0, -55, 13, "#78d8ff"),
    ]
    return [
        robe("#34409c"),
        LOOK.tilted(
            hood("#4454c0", FOIL, clip(inside, box(-38, -50, 76, 118, 30))), place(compass_star(10, 4, 0.4), 0, 69)
        ),
        place(wand, 45, 56, 0.9, 12),
    ]
