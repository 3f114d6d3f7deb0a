"""Bram, a burly smith of runes."""

from tools.art.costume import moustache, robe
from tools.art.drawing import Art, brush, flipped, glow, inked, line, mirrored, place
from tools.art.face import Face, brow_shadow, ears
from tools.art.geometry import box, limb
from tools.art.ornament import bead
from tools.art.paint import BRONZE, GILT, GOLD, PALE_GOLD, WHITE, across, down, lit
from tools.art.portraits.effects import bolt, sweat
from tools.art.portraits.expression import (
    ANGRY,
    COCKED,
    KNITTED,
    RAISED,
    WIDE,
    WORRIED,
    Brow,
    Expression,
    Eye,
    Mood,
    Mouth,
    Shut,
)
from tools.art.portraits.features import bare_face, brows, eyes, mouth, snout
from tools.art.portraits.hair import hair
from tools.art.portraits.hands import Arm

FACE = Face("#d99a6c", "#3a78c0", "#5a2810", jaw=32, chin=48, nose_width=8, eye_opening=6.2, brow_weight=5.4, blush=0.5)
ARM = Arm(FACE.skin, "#5c3c24", 6)
RUNE_LIGHT = "#58e0ff"
EXPRESSIONS = {
    Mood.RESTING: Expression(brows=(Brow(-2), Brow(-2, 1, 1)), mouth=Mouth(12, 3, gape=7)),
    Mood.THINKING: Expression((Eye(0.7, 2), Eye(1.2)), (KNITTED, COCKED), Mouth(8, -2, 2), (3, -1.8), -7, 2),
    Mood.PLEASED: Expression(
        (Shut.SMILING, Shut.SMILING), (RAISED, RAISED), Mouth(15, 4, gape=9, clenched=True), tilt=8, flush=0.3
    ),
    Mood.STUNG: Expression(
        (Shut.SCREWED, WIDE), (ANGRY, WORRIED), Mouth(14, -4, gape=10, clenched=True), tilt=-5, nod=3, flush=0.4
    ),
    Mood.TRIUMPHANT: Expression(
        (Eye(1.3, 0, 2), Eye(1.3, 0, 2)),
        (Brow(-2, 4, 6), Brow(-2, 4, 6)),
        Mouth(14, 3, gape=19),
        tilt=-9,
        turn=-2,
        nod=-2,
    ),
}
BEARD = (
    "M-35 0C-30 18-22 20-15 22Q0 18 13 22C22 20 30 18 35 0C44 14 44 24 42 30L47 38L39 40"
    "C36 56 22 62 13 61L0 70L-13 61C-22 62-36 56-39 40L-47 38L-42 30C-44 24-44 14-35 0Z"
)


def _braid(colour: str) -> Art:
    link = mirrored(inked("M-1 9C-2 3 3-2 8-3C10 3 5 9-1 9Z", lit(colour), 0.8))
    return [
        inked("M-4 26L-9 37L-4 35L-3 40L1 36L5 40L5 34L9 36L4 26Z", lit(colour), 0.8),
        [place(link, 0, y, 1 - y / 110) for y in (14, 7, 0)],
        inked(box(-6, 21, 12, 6, 1), GILT, 0.8, BRONZE),
    ]


def hammer() -> Art:
    return [
        inked(box(-3, 0, 6, 74), lit("#8c5c30")),
        inked("M-19-9L-15-12H15L19-9V9L15 12H-15L-19 9Z", lit("#a4b0c4")),
        line("M-14-11V11M14-11V11", "#485068", 1),
        inked(box(-7, -13, 14, 26, 1), lit("#303850"), 1.4, GOLD),
        line("M0-8L4 0L0 8L-4 0Z", RUNE_LIGHT, 1.6),
    ]


def _helmet(*, is_lit: bool) -> Art:
    return [
        inked("M-35-18C-38-66 38-66 35-18Q0-26-35-18Z", across("#d0d8e8", "#8490a8", "#3c445c")),
        brush("M-27-34Q-24-46-12-50", WHITE, 3, 0.7),
        inked("M-37-30Q0-38 37-30V-19Q0-27-37-19Z", GILT, 1, BRONZE),
        mirrored(bead(31, -25.5, 1.8), bead(20, -27.5, 1.8)),
        inked("M0-60L11-40L8-24L0-18L-8-24L-11-40Z", lit("#303850"), 1.6, GILT),
        glow(0, -38, 15, RUNE_LIGHT, 0.8) if is_lit else [],
        line("M0-50L6-38L0-26L-6-38ZM0-40V-36", "#e0fcff" if is_lit else "#687088", 1.8),
    ]


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return [place(hammer(), 57, -6, 0.85, 9), place(ARM.grip(), 49, 46, 1.05, 9)]
        case Mood.THINKING:
            return place(ARM.pondering(), -14, 72, 1.25, 8)
        case Mood.PLEASED:
            return place(ARM.grip(thumb_up=True), -46, 52, 1.35, 4)
        case Mood.STUNG:
            # He has hit his own thumb.
            sore = [
                glow(0, 0, 20, "#ff3828"),
                inked(limb("M1 14Q3 6 0-3", 8, 16), down("#f04038", "#f05848", FACE.skin), 1, FACE.crease),
                inked(box(-4, -8, 7.5, 8, 3), "#ffd0c8", 0.7, "#981820"),
            ]
            throbs = line("M-11-10l-4-4M0-15v-6M11-10l4-4", PALE_GOLD, 2)
            return [place(ARM.grip(thumb_up=True), 55, 48, 1.15, 0), place([sore, throbs], 47, 9), sweat(-46, -12, 40)]
        case Mood.TRIUMPHANT:
            sparks = [bolt(0, 0, turn, "#1878d8") for turn in (-60, -15, 130, 195)]
            raised = [glow(0, 0, 38, RUNE_LIGHT), place(sparks, scale=1.35), hammer(), place(ARM.grip(), 0, 50, 1.15)]
            return [place(raised, 48, -32, 0.95, -6), place(flipped(ARM.fist()), -53, 48, 1.2, -6)]


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    pauldron = [
        inked("M36 46C52 28 84 38 88 74L48 84Z", lit("#8894a8")),
        line("M40 49C54 35 78 44 83 70", GILT, 2),
        bead(54, 50, 2.2),
    ]
    flows = ("M-37 12Q-42 32-31 50", "M-20 28Q-18 48-5 62"), ("M37 12Q42 32 31 50", "M18 28Q16 48 3 62")
    helmet = _helmet(is_lit=mood is not Mood.STUNG)
    return [
        place(robe("#4c3020", 66), 0, -30, 1.3),
        mirrored(pauldron),
        look.tilted(
            ears(FACE),
            bare_face(FACE, look),
            brow_shadow(FACE, -28),
            mirrored(hair("M30-30L38-26Q41-10 37 8L31 10Q33-10 30-30Z", "#92461c")),
            hair(BEARD, "#92461c", *flows, shine="#e8944c"),
            mirrored(place(_braid("#b8642c"), 24, 44, 0.85, 2)),
            place(mouth(FACE, look), 0, 4),
            look.turned(place(moustache("#b05c26", 4 - look.mouth.smile * 1.5), 0, -4.5, 1.04)),
            snout(FACE, look),
            eyes(FACE, look),
            place(helmet, 3, -1, 1.03, -9) if mood is Mood.STUNG else place(helmet, 0, -3, 1.02),
            brows(FACE, look),
        ),
        _gesture(mood),
    ]
