"""Mira, a calm young astronomer."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, neck
from tools.art.geometry import box, oval, sparkle, star
from tools.art.ornament import compass_star, gem, twinkle
from tools.art.paint import BRONZE, FOIL, GILT, GOLD, PALE_GOLD, WHITE, down
from tools.art.portraits.effects import sweat
from tools.art.portraits.expression import KNITTED, RAISED, WIDE, WORRIED, Expression, Eye, Mood, Mouth, Shut
from tools.art.portraits.features import brows, countenance
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm

FACE = Face(
    "#f0c39c",
    "#7a5030",
    "#1c1a3a",
    lips="#cf5868",
    eyeshadow="#b8869c",
    jaw=25,
    chin=44,
    nose_width=4,
    nose_length=15,
    eye_opening=7.4,
    brow_weight=2.4,
)
ARM = Arm(FACE.skin, "#c8d0f4", 5)
EXPRESSIONS = {
    Mood.RESTING: Expression(mouth=Mouth(10, 2.6), gaze=(0.5, 0), tilt=-4),
    Mood.THINKING: Expression(
        (Eye(1.2), Shut.LOWERED), (RAISED, KNITTED), Mouth(6, -0.5, 1, shift=2), (-1.5, -1), 6, -3
    ),
    Mood.PLEASED: Expression(
        (Shut.SMILING, Shut.SMILING), (RAISED, RAISED), Mouth(12, 4.5), tilt=11, turn=1, flush=0.3
    ),
    Mood.STUNG: Expression((WIDE, WIDE), (WORRIED, WORRIED), Mouth(6.5, -3, gape=10), tilt=-3, nod=2, flush=-0.25),
    Mood.TRIUMPHANT: Expression(
        (Eye(1.2), Eye(1.2)), (RAISED, RAISED), Mouth(13, 5, gape=13), (2.4, -1.4), -10, 1, -2, 0.2
    ),
}
CURTAIN = "M0-56C30-60 45-34 43-2C42 24 52 46 40 80C34 64 29 52 32 30C35 10 33-10 26-20C18-28 6-29 0-39Z"


def _diadem() -> Art:
    return [
        line("M-42-24Q-20-42 0-33Q20-42 42-24", BRONZE, 3.4),
        line("M-42-24Q-20-42 0-33Q20-42 42-24", FOIL, 2.2),
        mirrored(inked(star(19, -37, 5.5) + star(34, -30, 4), PALE_GOLD, 0.5, BRONZE)),
        glow(0, -39, 17, PALE_GOLD, 0.7),
        place(compass_star(14, 4, 0.3), 0, -39),
        gem(0, -39, 2.8, "#58c8ff"),
    ]


def _spyglass() -> Art:
    brass = down(PALE_GOLD, GOLD, BRONZE)
    return [
        inked(box(-14, -5.5, 16, 11, 2), brass),
        inked(box(-2, -8.5, 11, 17, 4), brass),
        inked(box(-30, -6.5, 18, 13, 1), brass),
        inked(box(-52, -8.5, 24, 17, 1), down("#a85868", "#702840", "#301020")),
        inked(box(-56, -10.5, 7, 21, 2), brass),
        inked(oval(-56, 0, 3.4, 9.5), down(WHITE, "#58c8ff")),
    ]


def _constellation() -> Art:
    stars = ((55, 22), (67, 2), (58, -18), (61, -34))
    return mirrored(line("M55 22L67 2L58-18L61-34", PALE_GOLD, 0.7, 0.8), [twinkle(x, y, 4) for x, y in stars])


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return _constellation()
        case Mood.THINKING:
            return [place(_spyglass(), -29, -5, 0.8, 18), place(ARM.grip(), -53, 11, 0.9, 14)]
        case Mood.PLEASED:
            return [place(ARM.spread(3, -2), 30, 65, 0.95, 20), place(ARM.spread(3, -2), 23, 62, 0.95, 24)]
        case Mood.STUNG:
            fallen = [brush("M62-36Q64-20 60-4M56-34Q58-22 55-10", PALE_GOLD, 2), inked(star(58, 2, 8), GILT, 0.8)]
            return [fallen, mirrored(place(ARM.spread(4, 2), 25, 52, 0.95, 13)), sweat(-27, -22)]
        case Mood.TRIUMPHANT:
            risen = [
                glow(0, 0, 32, "#58a8ff"),
                inked(star(0, 0, 21, 8, 0.42), WHITE, 1.4, "#2858c0"),
                compass_star(15, 4, 0.3),
                gem(0, 0, 3, "#58c8ff"),
            ]
            return [place(ARM.cupped(), 50, 36, 1, 4), place(risen, 52, -5)]


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    flows = (
        ("M3-43C20-30 37-26 36 12", "M5-53C28-55 41-34 41 4"),
        ("M36 10C35 34 32 50 39 72", "M41 4C41 30 47 46 41 70"),
    )
    return [
        look.tilted(
            hair("M0-58C34-60 50-34 48 0C47 26 60 44 56 84H-56C-60 44-47 26-48 0C-50-34-34-60 0-58Z", "#1a1a44")
        ),
        place([neck(FACE, 11), robe("#dfe4f8", 76), gem(0, 77, 3, "#58c8ff")], 0, -5),
        look.tilted(
            countenance(FACE, look),
            mirrored(cast_shadow(FACE, CURTAIN), hair(CURTAIN, "#282a5e", *flows, shine="#8494f0")),
            mirrored(line("M35 16V27", GOLD, 0.8), fill(sparkle(35, 31, 6), PALE_GOLD)),
            brows(FACE, look),
            place(_diadem(), -4, -3, 1, 11) if mood is Mood.STUNG else _diadem(),
        ),
        _gesture(mood),
    ]
