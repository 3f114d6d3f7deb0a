"""An elf of the woods."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, fill, inked, line, mirrored, place
from tools.art.face import Face, neck
from tools.art.geometry import box
from tools.art.ornament import gem
from tools.art.paint import SILVER, darker, lit
from tools.art.portraits.expression import (
    Brow,
    Expression,
    Eye,
    Mouth,
)
from tools.art.portraits.features import brows, countenance, freckles
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.suits import LEAF, LEAF_VEINS

FACE = Face(
    "#f6d8bc",
    "#2c9c84",
    "#8c6428",
    lips="#d4747c",
    eyeshadow="#c8a080",
    jaw=23,
    chin=45,
    nose_width=3.6,
    nose_length=15,
    eye_opening=7,
    brow_weight=2.4,
)
LOOK = Expression((Eye(1, 0, 1), Eye(1, 0, 1)), (Brow(-1, 1, 3), Brow(0, 3, 4)), Mouth(10, 2.4, 2), (-1, 0), 4, 1)
FLAX = "#ecc868"
SWEEP = "M-10-54C22-64 46-38 36 4C33-16 20-22 10-25C0-28-8-33-12-40Z"
TRESS = "M28-20H38C44 0 48 20 44 38C41 52 48 62 36 84C34 76 30 76 26 80C16 60 24 40 24 20Z"
TUCKED = "M-10-54C-38-54-44-24-35 4C-33-16-24-30-12-40Z"


def _leaf(x: float, y: float, turn: float, scale: float) -> Art:
    return place([inked(LEAF, lit("#58b858"), 5, "#14381c"), brush(LEAF_VEINS, "#14381c", 5, 0.7)], x, y, scale, turn)


def _arrow(turn: float) -> Art:
    flight = [
        inked("M0-84C4-78 6-72 6-66L0-69L-6-66C-6-72-4-78 0-84Z", SILVER, 0.8),
        fill(box(-1.8, -66, 3.6, 5), "#e04838"),
    ]
    return place([inked(box(-1.2, -70, 2.4, 70), "#c89858", 0.6), flight], -36, 76, 0.85, turn)


def sitter() -> Art:
    ear = [
        inked("M31-4C40-12 50-16 62-25C58-6 48 14 31 17Z", lit(FACE.skin), 1, FACE.crease),
        fill("M36 2Q46-6 55-16Q49 3 36 10Z", "#d87878", 0.55),
    ]
    cape = [
        inked("M0 72C10 60 16 56 17 48C34 48 52 54 60 68C40 80 16 82 0 72Z", lit("#2c6838")),
        brush("M14 68Q32 68 46 58", "#10301c", 2.4),
    ]
    return [
        [_arrow(turn) for turn in (-31, -20)],
        LOOK.tilted(hair("M-36-20C-46 10-36 36-24 52H26C38 36 46 10 36-20Z", darker(FLAX, 0.35))),
        place([neck(FACE, 10.5), robe("#6a4424", 76), mirrored(cape)], 0, -3),
        _leaf(0, 67, -45, 0.17),
        LOOK.tilted(
            mirrored(hair(TRESS, FLAX, ("M30 10C28 34 22 50 28 74", "M38 6C46 30 36 46 38 66"), shine="#fffbe0")),
            mirrored(ear),
            countenance(FACE, LOOK),
            LOOK.turned(freckles("#d09868")),
            cast_shadow(FACE, SWEEP),
            hair(TUCKED, FLAX, ("M-14-43Q-30-32-35-8", "M-14-51Q-38-48-38-16"), shine="#fffbe0"),
            hair(SWEEP, FLAX, ("M-8-41C2-28 28-30 35-8", "M-6-53C20-58 40-38 37-12"), shine="#fffbe0"),
            line("M-38-26Q0-52 38-28", "#5c3c1c", 2),
            [
                _leaf(x, y, turn, 0.17)
                for x, y, turn in (
                    (-34, -32, -100),
                    (-23, -39, -80),
                    (-11, -43, -70),
                    (34, -34, 10),
                    (23, -40, -5),
                    (11, -43, -20),
                )
            ],
            gem(0, -40, 3, "#f8f0c0"),
            brows(FACE, LOOK),
        ),
    ]
