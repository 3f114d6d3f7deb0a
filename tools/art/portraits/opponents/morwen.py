"""Morwen, the raven queen."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, fill, flipped, inked, line, mirrored, place
from tools.art.face import Face, ears, neck
from tools.art.geometry import oval, sparkle
from tools.art.ornament import gem
from tools.art.paint import SILVER, down, lit
from tools.art.portraits.effects import flame, temper
from tools.art.portraits.expression import ANGRY, COCKED, KNITTED, RAISED, SLY, Brow, Expression, Eye, Mood, Mouth, Shut
from tools.art.portraits.features import blazing_eyes, brows, countenance
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm

FACE = Face(
    "#ecd8d4",
    "#9858e0",
    "#140c20",
    lips="#8c2858",
    eyeshadow="#68388c",
    jaw=24,
    chin=46,
    nose_width=3.8,
    nose_length=16,
    eye_opening=6.6,
    brow_weight=2.6,
    blush=0.14,
)
ARM = Arm(FACE.skin, "#28204c", 4.6)
JET = "#07050e"
EXPRESSIONS = {
    Mood.RESTING: Expression(
        (Eye(0.9, 0, 1), Eye(0.9, 0, 1)), (Brow(-2, 0, 2), Brow(-1, 4, 4)), Mouth(10, 1.2, 2), tilt=2
    ),
    Mood.THINKING: Expression((SLY, SLY), (KNITTED, COCKED), Mouth(6.5, -1, shift=2), (3.6, 0.4), -8, 3),
    Mood.PLEASED: Expression(
        (Shut.LOWERED, Shut.LOWERED), (RAISED, RAISED), Mouth(12.5, 4.5, 2), tilt=9, nod=-1, flush=0.35
    ),
    Mood.STUNG: Expression(
        (Eye(1.3, 0, 5, 0.7), Eye(1.3, 0, 5, 0.7)),
        (ANGRY, ANGRY),
        Mouth(11, -4, 2, 8, clenched=True),
        tilt=-3,
        turn=-2,
        nod=4,
    ),
    Mood.TRIUMPHANT: Expression(brows=(Brow(-1, 6, 7), Brow(-1, 6, 7)), mouth=Mouth(13, 5, 1, 13), tilt=-8, nod=-3),
}
SWEPT = "M12-54C-20-64-46-42-44-6C-43 20-50 44-36 76C-34 56-27 44-32 24C-35 8-34-8-27-18C-16-27 6-26 14-38Z"


def _feather(x: float, y: float, length: float, turn: float) -> Art:
    vane = inked("M0 0C-11-14-9-36 0-52C9-36 11-14 0 0Z", down("#5c68c8", "#22204c", "#100c20"), 0.9, JET)
    return place([vane, brush("M0-2Q1-24 0-46", "#98a8f0", 1.1, 0.8)], x, y, length / 52, turn)


def _raven(*, is_cawing: bool = False) -> Art:
    body = "M-9-24C-4-33 9-31 11-20C13-12 22-4 22 14L24 40L8 26C-6 22-12 8-9-4L-12-5L-8-10L-11-12L-8-16Z"
    beak = "M-6-27Q-15-33-22-31L-8-21L-21-15Q-13-13-6-16Z" if is_cawing else "M-7-26Q-18-26-23-18L-7-17Z"
    return [
        inked(body, lit("#34346c"), 0.9, JET),
        inked(beak, lit("#a0a4bc"), 0.8, JET),
        inked("M3-8C14-8 21 8 21 30C8 22-2 6 3-8Z", lit("#24244c"), 0.8, JET),
        brush("M6-3Q5 10 14 21M11-1Q12 10 18 20M-4-27Q4-31 8-22", "#8898e8", 1.3, 0.8),
        inked(oval(-1, -22, 1.7), JET, 1.3, "#ffd870"),
    ]


def _goblet() -> Art:
    return [
        inked("M-2 10H2V34L9 38H-9L-2 34Z", SILVER, 0.8),
        inked("M-12-10C-14 20 14 20 12-10Z", SILVER, 0.9),
        inked(oval(0, -10, 12, 3), "#901840", 1.1, "#d8dcec"),
        gem(0, 2, 2.6, "#9858e0"),
    ]


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return place(_raven(), 58, 26, 0.9)
        case Mood.THINKING:
            return [place(_raven(), 54, 26, 0.95, -10), place(ARM.pondering(), -8, 68, 1, 8)]
        case Mood.PLEASED:
            return [
                place(_raven(), 60, 34, 0.85),
                place(_goblet(), -46, 14, 1, -4),
                place(flipped(ARM.grip()), -43, 50, 0.8, -4),
            ]
        case Mood.STUNG:
            shed = [_feather(x, y, 24, turn) for x, y, turn in ((-50, -14, -40), (-54, 16, -70), (44, -30, 35))]
            return [shed, place(flipped(_raven(is_cawing=True)), 47, 22, 1, -8), temper(-41, -46)]
        case Mood.TRIUMPHANT:
            return [flame(52, 14, 38, "#9038f0", "#f0d0ff"), place(ARM.cupped(), 47, 53, 0.95, 6)]


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    is_triumphant = mood is Mood.TRIUMPHANT
    ruff = [_feather(18, 60, length, turn) for length, turn in ((62, 22), (58, 40), (56, 57), (54, 74))]
    wing = [_feather(24, 30, length, turn) for length, turn in ((92, 20), (80, 33), (68, 47), (58, 63), (54, 82))]
    plumage = [_feather(x, y, 34, turn) for x, y, turn in ((34, 76, 66), (22, 80, 48), (10, 88, 28))]
    choker = [line("M-10 57Q0 63 10 57", "#140c20", 4), gem(0, 63, 3, "#9858e0")]
    flows = (
        ("M10-39C-10-26-37-30-36 16", "M6-53C-24-56-42-34-41 4"),
        ("M-36 10C-36 34-31 44-35 64", "M-41 2C-41 24-45 44-38 66"),
    )
    return [
        mirrored(wing if is_triumphant else [], ruff),
        look.tilted(fill("M-36-10C-44 20-30 40-26 62H26C30 40 44 20 36-10Z", "#1c1634")),
        place([neck(FACE, 10.5), robe("#1c1634", 92), mirrored(plumage), choker], 0, -4),
        look.tilted(
            ears(FACE),
            countenance(FACE, look),
            blazing_eyes("#a048ff", look) if is_triumphant else [],
            cast_shadow(FACE, SWEPT),
            [_feather(0, -34, length, turn) for length, turn in ((38, -52), (38, 52), (40, -27), (40, 27), (41, 0))],
            hair("M12-54C38-54 44-24 35 6C34-14 28-28 14-38Z", "#282048"),
            hair(SWEPT, "#282048", *flows, shine="#7868b8"),
            brush("M13-42C-4-31-39-35-38 10C-38 26-34 36-36 52", "#e8e8f8", 3.6),
            brush("M-40-32Q0-58 38-32", SILVER, 4.4),
            gem(0, -45, 4, "#9858e0"),
            fill(sparkle(36, 23, 6), SILVER),
            brows(FACE, look),
        ),
        _gesture(mood),
    ]
