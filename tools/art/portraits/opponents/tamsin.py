"""Tamsin, a grinning fire witch."""

from tools.art.costume import pointed_hat, robe
from tools.art.drawing import Art, flipped, glow, line, mirrored, place
from tools.art.face import Face, brow_shadow, neck
from tools.art.ornament import gem
from tools.art.paint import GILT, down
from tools.art.portraits.effects import flame, smoke
from tools.art.portraits.expression import (
    ANGRY,
    COCKED,
    KNITTED,
    LEVEL,
    OPEN,
    RAISED,
    Brow,
    Expression,
    Eye,
    Mood,
    Mouth,
    Shut,
)
from tools.art.portraits.features import brows, countenance, freckles
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm
from tools.art.suits import RED, emblem

FACE = Face(
    "#f8cfae",
    "#3c9a54",
    "#601808",
    lips="#cc3a3c",
    eyeshadow="#d88a5c",
    jaw=25,
    chin=45,
    nose_width=4,
    nose_length=15,
    blush=0.45,
)
ARM = Arm(FACE.skin, "#4c2460", 5)
EXPRESSIONS = {
    Mood.RESTING: Expression(brows=(Brow(-1), RAISED), mouth=Mouth(12, 3.5, 1.5, 6), gaze=(-0.8, 0), tilt=-4),
    Mood.THINKING: Expression(
        (Eye(0.75, 1), Eye(0.75, 1)), (KNITTED, COCKED), Mouth(6, -1, -1, shift=-3), (-3.6, 0.6), -7, -3
    ),
    Mood.PLEASED: Expression((Shut.SMILING, OPEN), (LEVEL, RAISED), Mouth(13, 5, 2), tilt=11, flush=0.3),
    Mood.STUNG: Expression(
        (Eye(0.9, 0, 4, 0.8), Eye(0.9, 0, 4, 0.8)), (ANGRY, ANGRY), Mouth(8, -4.5), (0, -1), 2, nod=4, flush=0.2
    ),
    Mood.TRIUMPHANT: Expression(
        (Shut.SCREWED, Shut.SCREWED), (Brow(0, 5, 5), Brow(0, 5, 5)), Mouth(15, 5, gape=15), tilt=-6, nod=-3, flush=0.2
    ),
}
MANE = (
    "M0-44C30-50 48-30 50-10C52 2 62 4 70-2C70 12 62 18 58 20C62 30 68 30 74 28C72 44 60 46 58 48C62 60 54 74 40 80H0Z"
)
LOCK = "M2-36C26-44 42-26 41-2C40 16 50 26 44 44C41 54 34 56 36 68C22 58 30 44 32 34C34 22 31 12 32 0C32-16 14-20 2-36Z"


def _hat(mood: Mood) -> Art:
    hat = [pointed_hat("#48245c", down("#ffb038", "#d8501c")), place(emblem(RED, GILT, RED.ink), 0, -38, 0.24)]
    y, turn = {Mood.STUNG: (-11, 12), Mood.TRIUMPHANT: (-15, -12)}.get(mood, (-14, -9))
    return place(hat, turn / 3, y, 0.8, turn)


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return [flame(-59, -22, 15), flame(60, -22, 12)]
        case Mood.THINKING:
            return [place(flipped(ARM.fist(pointing=True)), -55, 54, 1, -2), flame(-49, 5, 24)]
        case Mood.PLEASED:
            return [flame(-49, 15, 34), place(flipped(ARM.cupped()), -44, 52, 0.95, -8)]
        case Mood.STUNG:
            return [smoke(-50, -14, 0.9), smoke(-58, -33, 0.55), smoke(53, 8, 0.75), smoke(52, -38, 0.6)]
        case Mood.TRIUMPHANT:
            return mirrored(flame(54, 8, 54, turn=6), place(ARM.fist(), 52, 38, 1, 8))


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    is_singed = mood is Mood.STUNG
    under, over = ("#782c1c", "#a8482c") if is_singed else ("#c43a14", "#e8561c")
    flows = (
        ("M10-31C30-20 35-10 35 14", "M16-36C36-32 39-14 38 12"),
        ("M35 14C38 32 28 46 32 60", "M39 12C48 34 40 46 35 58"),
    )
    soot = [glow(x, y, radius, "#302030", 0.75, 0.7) for x, y, radius in ((-19, 20, 14), (22, 14, 11), (2, 16, 7))]
    return [
        look.tilted(
            mirrored(hair(MANE, under, ("M42-14C46 10 54 18 66 6", "M36 30C46 44 58 56 46 70"), shine="#ff9840"))
        ),
        place(
            [neck(FACE, 11), robe("#3a1c48", 82), line("M-11 57Q0 64 11 57", "#24102c", 3), gem(0, 64, 3.4, "#ff7a1c")],
            0,
            -5,
        ),
        look.tilted(
            countenance(FACE, look),
            look.turned(freckles("#b8622e"), soot if is_singed else []),
            brow_shadow(FACE, -34),
            mirrored(cast_shadow(FACE, LOCK), hair(LOCK, over, *flows, shine="#ffc060")),
            _hat(mood),
            brows(FACE, look),
        ),
        _gesture(mood),
    ]
