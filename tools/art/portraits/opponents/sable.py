"""Sable, a smirking trickster in a mask."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, fill, flipped, inked, line, mirrored, place
from tools.art.face import Face, ears, neck
from tools.art.geometry import box, sparkle
from tools.art.ornament import gem
from tools.art.paint import FOIL, GOLD, INK, STOCK, lit
from tools.art.portraits.effects import sweat
from tools.art.portraits.expression import (
    COCKED,
    KNITTED,
    LEVEL,
    RAISED,
    SLY,
    WIDE,
    WORRIED,
    Expression,
    Eye,
    Mood,
    Mouth,
    Shut,
)
from tools.art.portraits.features import bare_face, brows, eyes, mouth, snout
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm

FACE = Face("#d8a47c", "#e0a820", "#1c1424", jaw=25, chin=47, eye_opening=6.6, blush=0.2)
GLOVE = Arm("#f4f0f0", "#2c2244", 5)
ROSE = "#ec3c78"
EXPRESSIONS = {
    Mood.RESTING: Expression((Eye(0.85), Eye(0.85)), (LEVEL, RAISED), Mouth(12, 2, 4), (2, 0), 5),
    Mood.THINKING: Expression((SLY, Eye(1)), (KNITTED, COCKED), Mouth(7, -1, 2, shift=3), (3.6, -1), -8, 3),
    Mood.PLEASED: Expression(
        (Eye(1), Shut.SMILING), (COCKED, LEVEL), Mouth(15, 4, 4, 7, clenched=True), tilt=10, flush=0.2
    ),
    Mood.STUNG: Expression(
        (WIDE, Eye(1.1, 0, -2, 0.65)), (WORRIED, WORRIED), Mouth(12, -4, -2, 8, clenched=True), tilt=-5, nod=2
    ),
    Mood.TRIUMPHANT: Expression(
        (Shut.SMILING, Shut.SMILING), (COCKED, COCKED), Mouth(15, 5, 2, 14), tilt=-12, turn=-1, nod=-3
    ),
}
QUIFF = (
    "M-36-4C-48-24-42-44-28-50L-34-58C-22-58-16-62-4-63C16-66 30-58 48-62C46-54 44-52 40-48"
    "C48-36 42-16 35-4L32-28C24-30 18-33 14-39C8-30-4-25-18-26L-12-32C-22-31-28-28-32-24Z"
)


def _mask(look: Expression) -> Art:
    outline = (
        "M0-7C10-16 28-12 43-20C42-4 36 13 20 13C10 13 6 7 0 6C-6 7-10 13-20 13C-36 13-42-4-43-20C-28-12-10-16 0-7Z"
    )
    hole = inked("M4 2C6-11 24-12 28-3C24 10 10 10 4 2Z", FACE.shade, 0.8, GOLD)
    return look.turned(inked(outline, lit("#3c2c60"), 1.5, FOIL), mirrored(hole, fill(sparkle(35, -8, 4), GOLD)))


def _plume(*, is_broken: bool) -> Art:
    if is_broken:
        vane, shaft = (
            "M0 0C-8-14-4-30 8-32C22-30 26-10 20 8C16-2 12-6 12-14L7-20Q8-8 0 0Z",
            "M0 0Q-1-24 8-26Q18-20 19 0",
        )
    else:
        vane, shaft = "M0 0C-12-16-10-42 6-54C5-46 12-44 10-36L6-32L12-31C13-20 8-10 0 0Z", "M0 0Q-2-28 4-47"
    return [
        place([inked(vane, lit(ROSE), 0.8), brush(shaft, STOCK, 1.2)], 39, -16, 0.9, 14),
        gem(39, -16, 2.8, "#30c8b8"),
    ]


def _card(x: float, y: float, turn: float, pip: str = ROSE) -> Art:
    """A playing card, turned about its foot."""
    return place([inked(box(-9, -28, 18, 26, 2), STOCK, 0.9), fill(sparkle(0, -16, 8), pip)], x, y, 1, turn)


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return []
        case Mood.THINKING:
            return place(GLOVE.pondering(), -8, 69, 1.05, 8)
        case Mood.PLEASED:
            return [_card(-48, 27, -10), place(flipped(GLOVE.grip()), -44, 48, 0.95, -6)]
        case Mood.STUNG:
            return [_card(-50, 12, -35, INK), _card(-40, 56, -70), _card(46, 50, 30, INK), sweat(-44, -28, 30)]
        case Mood.TRIUMPHANT:
            fan = [_card(0, -3, turn, pip) for turn, pip in ((-42, INK), (-14, ROSE), (14, INK), (42, ROSE))]
            return [place(fan, 47, 24, 1.1, 4), place(GLOVE.grip(), 45, 45, 0.95, 4)]


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    collar = [
        inked("M0 60V30L60 18C52 42 46 58 22 76Z", lit("#b82058")),
        line("M20 26L60 18C52 42 46 58 22 76", GOLD, 1.4),
    ]
    cravat = inked("M-13 56Q0 62 13 56L10 70L13 76L6 78L0 90L-6 78L-13 76L-10 70Z", lit(STOCK), 0.8)
    goatee = place(fill("M-4 0Q-1-1 2 0L5 6L-1 15L-7 6Z", "#1c1424"), 0, 38 + look.mouth.gape * 0.7)
    return [
        mirrored(collar),
        place([neck(FACE, 12), robe("#241c38", 88), cravat, gem(0, 68, 3.2, ROSE)], 0, -4),
        look.tilted(
            ears(FACE),
            bare_face(FACE, look),
            cast_shadow(FACE, QUIFF),
            mouth(FACE, look),
            snout(FACE, look),
            look.turned(goatee),
            place(_mask(look), 0, 1, 1, 9) if mood is Mood.STUNG else _mask(look),
            eyes(FACE, look),
            hair(QUIFF, "#2c2440", ("M-38-22C-38-42-18-58 20-58", "M-12-29C4-32 14-44 40-53"), shine="#8478b8"),
            brush("M-12-28C2-34 4-50 32-57", "#e8e4f4", 5),
            place(brows(FACE, look), 0, -3),
            _plume(is_broken=mood is Mood.STUNG),
        ),
        _gesture(mood),
    ]
