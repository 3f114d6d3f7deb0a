"""Orin, a gaunt old sorcerer."""

from tools.art.costume import long_locks, robe
from tools.art.drawing import Art, brush, flipped, glow, inked, line, mirrored, place
from tools.art.face import Face
from tools.art.ornament import gem
from tools.art.paint import FOIL, WHITE, across, down, lit
from tools.art.portraits.effects import flame, temper
from tools.art.portraits.expression import ANGRY, COCKED, KNITTED, Brow, Expression, Eye, Mood, Mouth, Shut
from tools.art.portraits.features import bare_face, blazing_eyes, brows, eyes, mouth, snout
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm

FACE = Face(
    "#cfa88c",
    "#58c8e0",
    "#c8c8d8",
    jaw=23,
    chin=50,
    nose_width=5.5,
    nose_length=19,
    eye_opening=6,
    brow_weight=4.6,
    blush=0.08,
    wrinkled=True,
)
ARM = Arm(FACE.skin, "#342850", 4.6)
SNOW = "#dedee8"
EXPRESSIONS = {
    Mood.RESTING: Expression((Eye(0.9, 0, 1), Eye(0.9, 0, 1)), (Brow(-5, 0, 5), Brow(-5, 0, 5)), Mouth(8, 0)),
    Mood.THINKING: Expression((Eye(0.5, 2), Eye(1.15)), (KNITTED, COCKED), Mouth(7, -2), (3, -1.6), -7, 3),
    Mood.PLEASED: Expression(
        (Shut.SMILING, Shut.SMILING),
        (Brow(0, 4, 4), Brow(0, 4, 4)),
        Mouth(13, 4, 1, 6, clenched=True),
        tilt=8,
        flush=0.35,
    ),
    Mood.STUNG: Expression(
        (Eye(1.5, -1, 4, 0.65), Eye(1.5, -1, 4, 0.65)),
        (ANGRY, ANGRY),
        Mouth(11, -5, gape=11),
        tilt=5,
        turn=-2,
        nod=3,
        flush=0.6,
    ),
    Mood.TRIUMPHANT: Expression(brows=(Brow(-2, 6, 8), Brow(-2, 6, 8)), mouth=Mouth(13, 4, gape=17), tilt=-4, nod=-4),
}
SKULLCAP = "M-35-18C-40-66 40-66 35-18Q30-35 14-34L0-25L-14-34Q-30-35-35-18Z"
BEARD = (
    "M-32 6C-28 22-20 25-12 26H10C20 25 28 22 32 6C39 24 36 40 29 50L31 60L24 57C21 74 8 80 4 94"
    "C-4 86-17 78-22 60L-29 63L-28 52C-36 40-39 24-32 6Z"
)


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return []
        case Mood.THINKING:
            return [place(ARM.pondering(), -12, 72, 1.15, 8), gem(-2, 50, 2.2, "#e02840")]
        case Mood.PLEASED:
            return place(ARM.steepled(), -3, 84)
        case Mood.STUNG:
            shaking = line("M-68 8q-3 6-2 12M-62-2q4-3 9-3", WHITE, 1.4, 0.8)
            return [place(flipped(ARM.fist()), -50, 34, 1.15, -8), shaking, temper(44, -40)]
        case Mood.TRIUMPHANT:
            return mirrored(flame(54, 6, 42, "#10b878", "#c8ffe0"), place(ARM.cupped(), 49, 47, 1, 6))


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    collar = [
        inked("M0 60V10L44-4L66-30C70 10 62 44 44 68Z", across("#30081c", "#a02038"), 1.8, FOIL),
        brush("M62-18Q58 20 44 50", "#40081c", 3, 0.6),
    ]
    flows = (
        ("M-32 20C-34 44-20 58-8 80", "M-6 40C-12 54 2 60 2 86"),
        ("M3 40C0 54 10 60 5 84", "M32 20C34 44 22 58 13 74"),
    )
    tip = 56 - look.mouth.smile * 3
    whisker = f"M-1 22C12 19 {22 + look.mouth.smile} 24 {21 + look.mouth.smile * 2} {tip}C18 36 14 29-1 28Z"
    return [
        mirrored(collar),
        robe("#241c34"),
        look.tilted(
            long_locks(SNOW),
            bare_face(FACE, look),
            mirrored(brush("M31 6Q22 12 21 26", FACE.shade, 5, 0.8), glow(15, 2, 14, "#402040", 0.3)),
            cast_shadow(FACE, SKULLCAP),
            inked(SKULLCAP, lit("#382c54")),
            brush("M-27-38Q-22-49-8-51", "#9888c8", 3, 0.6),
            line("M35-18Q30-35 14-34L0-25L-14-34Q-30-35-35-18", FOIL, 2),
            gem(0, -38, 4.4, "#e02840"),
            hair(BEARD, SNOW, *flows, shine=WHITE),
            place(mouth(FACE, look), 1, 3),
            look.turned(mirrored(inked(whisker, down(WHITE, SNOW), 0.8, "#585068"))),
            snout(FACE, look),
            blazing_eyes("#20d890", look) if mood is Mood.TRIUMPHANT else eyes(FACE, look),
            place(brows(FACE, look, bushy=True), 0, 1),
        ),
        _gesture(mood),
    ]
