"""Zuri, a fortune teller."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, line, mirrored, place, strands
from tools.art.face import Face, brow_shadow, ears, neck
from tools.art.geometry import box, oval, polar
from tools.art.ornament import bead, gem, twinkle
from tools.art.paint import BRONZE, FOIL, GILT, GOLD, INK, PALE_GOLD, WHITE, darker, domed, lighter, lit
from tools.art.portraits.effects import smoke, sweat
from tools.art.portraits.expression import (
    COCKED,
    KNITTED,
    LEVEL,
    RAISED,
    WIDE,
    WORRIED,
    Expression,
    Eye,
    Mood,
    Mouth,
    Shut,
)
from tools.art.portraits.features import brows, countenance
from tools.art.portraits.hands import Arm
from tools.art.suits import MOON

FACE = Face(
    "#96593a",
    "#b87828",
    "#1c0e10",
    lips="#a82440",
    eyeshadow="#e0a838",
    jaw=26,
    chin=45,
    nose_width=6.5,
    nose_length=16,
    eye_opening=7,
    brow_weight=2.8,
    blush=0.25,
)
TEAL, ORANGE = "#14a098", "#f08c24"
ARM = Arm(FACE.skin, TEAL, 5)
EXPRESSIONS = {
    Mood.RESTING: Expression(brows=(LEVEL, RAISED), mouth=Mouth(12, 3, 1, 4.5), gaze=(-1, 0), tilt=-3),
    Mood.THINKING: Expression((Shut.LOWERED, Shut.LOWERED), (KNITTED, KNITTED), Mouth(7, -0.5), tilt=-4, nod=1),
    Mood.PLEASED: Expression(
        (Eye(0.65, 3), Eye(0.65, 3)), (RAISED, COCKED), Mouth(14, 5, 2), (-2, 0), 11, 2, flush=0.25
    ),
    Mood.STUNG: Expression((WIDE, WIDE), (WORRIED, WORRIED), Mouth(10, -5, gape=9), (1.6, 1.4), -8, -1, 1),
    Mood.TRIUMPHANT: Expression(
        (Shut.SMILING, Shut.SMILING), (RAISED, RAISED), Mouth(15, 5, gape=14), tilt=10, nod=-3, flush=0.2
    ),
}


def _turban() -> Art:
    pleat = [
        inked("M0 0C-16-14-11-27 0-33C11-27 16-14 0 0Z", lit(ORANGE), 0.9),
        brush("M0-6Q-3-18 0-28", darker(ORANGE, 0.5), 1.8),
    ]
    return [
        inked("M-34-40C-34-66 34-66 34-40Z", lit(ORANGE)),
        [place(pleat, 2, -42, 0.9, turn) for turn in (-52, 58, -24, 30, 3)],
        inked("M36 0C52-18 50-46 30-54C14-56-6-44-14-32C8-31 31-26 36 0Z", lit("#c02c60")),
        strands("M-2-35Q30-32 39-10", "M10-48Q48-58 43-20", 4, GOLD, 1.4),
        inked("M-36 0C-52-18-50-46-30-55C-12-60 8-50 14-42C2-28-31-30-36 0Z", lit(TEAL)),
        strands("M6-41Q-30-32-39-10", "M-2-51Q-50-60-43-20", 4, darker(TEAL, 0.55), 2),
        strands("M2-43Q-32-36-40-16", "M-6-51Q-44-56-43-28", 3, lighter(TEAL, 0.5), 1.6, 0.6),
        line("M-36-1C-31-30 2-28 13-41", GOLD, 1.8),
        [bead(x, y, 2.1) for x, y in ((-30, -16), (-22, -23), (-12, -27), (12, -27), (22, -22), (30, -15))],
        gem(0, -37, 6, "#9848e8"),
        inked("M0-29Q4-23 0-20Q-4-23 0-29Z", GILT, 0.4, INK),
    ]


def _crystal(x: float, y: float, radius: float, *, is_cracked: bool = False) -> Art:
    cracks = [
        fill("M2-20L12-16L6-10L10-4L1 3L2 12L-4 2L3-5L-3-11Z", "#180c30"),
        line("M1 3L8 8L9 15M-4 2L-10 3L-14 9M10-4L17-2", WHITE, 1),
    ]
    vision = [brush("M-14 6C-4 18 16 8 10-4C6-10-6-6-2 2", WHITE, 3, 0.6), twinkle(2, 0, 7, WHITE)]
    glass = domed("#e8e0f8", "#9888c8", "#483878") if is_cracked else domed(WHITE, "#a8b8ff", "#7030d0")
    ball = [
        [] if is_cracked else glow(0, 0, 38, "#b898ff"),
        inked(oval(0, 0, 20), glass, 1.2, "#301860"),
        cracks if is_cracked else vision,
        brush("M-15-5Q-13-14-4-16", WHITE, 3),
    ]
    return place(ball, x, y, radius / 20)


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return []
        case Mood.THINKING:
            return [_crystal(0, 60, 19), mirrored(place(ARM.spread(9, -5), 40, 66, 0.9, -18))]
        case Mood.PLEASED:
            tarot = [
                inked(box(-13, -20, 26, 40, 3), lit("#382880"), 2, FOIL),
                place(fill(MOON, PALE_GOLD), 0, -4, 0.19),
            ]
            return [place(tarot, -49, 14, 1, -10), place(flipped(ARM.grip()), -44, 52, 0.9, -8)]
        case Mood.STUNG:
            return [
                smoke(57, -2, 0.6),
                _crystal(46, 32, 18, is_cracked=True),
                place(ARM.cupped(), 45, 64),
                sweat(-52, -20, 30),
            ]
        case Mood.TRIUMPHANT:
            return [_crystal(-51, -6, 19), place(flipped(ARM.cupped()), -50, 27), place(ARM.spread(), 48, 58, 0.9, 20)]


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    hoop = oval(38, 27, 9, 12)
    rings = [
        [line(f"M-11 {y}Q0 {y + 8} 11 {y}", paint, width) for paint, width in ((BRONZE, 3.6), (GILT, 2.4))]
        for y in (54, 58)
    ]
    beads = [place(bead(*polar(17, angle), 2.4), 0, 57) for angle in range(120, 241, 20)]
    return [
        place([neck(FACE, 11), robe(TEAL, 90), rings, beads], 0, -4),
        look.tilted(
            ears(FACE),
            countenance(FACE, look),
            mirrored(line(hoop, BRONZE, 4), line(hoop, FOIL, 2.6)),
            brow_shadow(FACE, -36),
            place(_turban(), 0, -3),
            brows(FACE, look),
        ),
        _gesture(mood),
    ]
