"""A fairy in a dress of petals, between wings of glass."""

from tools.art.cards.frame import framed, halo
from tools.art.cards.special.anatomy import pointed_ears
from tools.art.costume import fist, tresses
from tools.art.drawing import Art, around, brush, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, visage
from tools.art.geometry import oval, star, symmetric
from tools.art.ornament import bead, gem, starfield, twinkle
from tools.art.paint import DEEP_GOLD, GILT, PALE_GOLD, WHITE, across, darker, down, lighter, lit, outward, slant

FACE = Face(
    "#fcdcc4",
    "#20a878",
    "#68307c",
    lips="#ec6488",
    eyeshadow="#e8a0c8",
    jaw=23,
    chin=43,
    nose_width=3.2,
    nose_length=15,
    eye_opening=9,
    gaze=-1,
    brow_weight=2,
    raised_brow=1,
    mouth_width=9.5,
    smile=3,
    blush=0.55,
)
HAIR = "#a04cb8"
ROSE = "#ff88b8"


def _wing() -> Art:
    """The right pair, from between the shoulders."""
    upper = "M4 0C6-60 40-118 78-140C90-96 88-30 44-6Q24 4 4 0Z"
    lower = "M4 2C40-10 78 6 80 44C80 62 72 74 76 92C52 78 14 50 4 2Z"
    veins = (
        "M6-2C24-50 50-96 76-134M8-2C40-30 66-62 81-100M10-1C40-12 62-28 76-52"
        "M8 4C40 6 64 20 78 42M8 5C36 22 60 50 73 86"
    )
    return [
        inked(lower, slant("#ffffffe0", "#a8f0f0d0", "#f0a0e8e0"), 1.4, WHITE),
        inked(upper, down("#ffb8e8f0", "#c0c8ffe0", "#a8f8ecd8", "#ffffffe0"), 1.4, WHITE),
        brush(veins, "#3888a8", 1.4, 0.65),
        [
            fill(oval(x, y, size), WHITE, 0.9)
            for x, y, size in ((75, -112, 3), (75, -72, 3.4), (64, -28, 2.6), (69, 54, 3.4), (64, 18, 2.4))
        ],
    ]


def _blossom(x: float, y: float, size: float, colour: str) -> Art:
    petals = around(inked(oval(0, -6, 4.2, 5.5), down(colour, WHITE), 0.6, darker(colour, 0.5)), 5)
    return place([petals, bead(0, 0, 3)], x, y, size, x * 3)


def _petal(colour: str) -> Art:
    return [
        inked(
            "M0 0C-18 14-18 44 0 64C18 44 18 14 0 0Z",
            down(darker(colour, 0.25), colour, lighter(colour, 0.6)),
            0.9,
            darker(colour, 0.65),
        ),
        brush("M0 6Q-1 30 0 54", darker(colour, 0.4), 1.4, 0.6),
    ]


def _head() -> Art:
    parted = "M-6-52C22-62 46-40 38-4C36 8 40 18 34 30C34 14 32 4 29-8C22-20 4-22-8-38Z"
    tucked = "M-4-52C-30-58-46-30-37 0C-36 10-40 20-34 30C-33 12-32 0-29-10C-24-22-12-26-6-38Z"
    garland = (
        (-33, -33, 0.75, WHITE),
        (33, -37, 0.75, WHITE),
        (-19, -48, 0.9, ROSE),
        (19, -51, 0.9, ROSE),
        (0, -55, 1.1, WHITE),
    )
    return [
        mirrored(brush("M8-54C10-74 22-84 30-78", PALE_GOLD, 2.4), twinkle(30, -78, 5)),
        pointed_ears(FACE),
        visage(FACE),
        tresses(tucked, HAIR, ("M-8-42Q-28-30-32-4", "M-10-51Q-40-46-37-6")),
        tresses(parted, HAIR, ("M-4-38Q22-28 31-6", "M-2-52Q40-52 36-6")),
        [_blossom(*flower) for flower in garland],
    ]


def _long_hair() -> Art:
    waves = "M0-50C44-52 46-10 44 14C42 32 56 40 52 54C50 60 44 62 40 60Q42 66 36 72L0 70Z"
    return mirrored(tresses(waves, darker(HAIR, 0.15), ("M22 24C16 44 30 50 26 66", "M41 0C36 30 52 40 47 56")))


def _body() -> Art:
    skin = across(lighter(FACE.skin, 0.2), FACE.skin, FACE.shade)
    bodice = "#fff0c8"
    return [
        inked(
            "M24 68L38 64C46 82 56 100 60 112C60 122 40 134 22 140L19 130Q36 122 45 112Q34 96 24 68Z",
            lit(FACE.skin),
            1,
            FACE.crease,
        ),
        [place(_petal("#e858a0"), 0, 128, 1.25, turn) for turn in (-62, 62, -28, 28, 0)],
        [place(_petal(ROSE), 0, 126, 0.95, turn) for turn in (-48, 48, -17, 17)],
        inked(symmetric("M0 30H9V48C10 58 30 56 36 68L26 100H0"), skin, 1, FACE.crease),
        fill("M-9 38V46Q0 54 9 52V38Z", FACE.shade, 0.7),
        inked(
            symmetric("M0 88Q12 72 28 80C30 102 18 116 17 130L0 140"), down(WHITE, bodice, "#e8b878"), 1, FACE.crease
        ),
        mirrored(brush("M2 132Q6 104 22 84M6 114Q14 108 21 106", DEEP_GOLD, 1.4, 0.7)),
        _wand_arm(),
        mirrored([place(_petal(ROSE), 26, 60, 0.42, turn) for turn in (-74, -10, -42)]),
        line("M-10 54Q0 74 10 54", GILT, 1.2),
        gem(0, 67, 2.8, "#40d8e8"),
        _blossom(0, 134, 0.9, WHITE),
    ]


def _wand_arm() -> Art:
    arm = "M-24 70L-37 66Q-44 88-50 103Q-54 94-60 84L-70 88C-66 104-62 120-54 122C-44 122-32 94-24 70Z"
    wand = [inked("M-1.5 18V-56H1.5V18Z", GILT, 0.6), place(fist(FACE.skin, FACE.crease), scale=0.62)]
    return [
        inked(arm, lit(FACE.skin), 1, FACE.crease),
        place(wand, -65, 80, 1, -4),
        glow(-69, 18, 26, "#fff0a0"),
        inked(star(-69, 18, 14), outward(WHITE, PALE_GOLD, "#f8b830"), 1, DEEP_GOLD),
    ]


def card() -> Art:
    dark, bright = "#04383c", "#20d0b8"
    fairy = [place(mirrored(_wing()), 0, 66), _long_hair(), _body(), place(_head(), 0, 0, 1, -6)]
    picture = [
        halo(bright),
        place(fairy, 160, 112, 0.96),
        starfield((16, 228, 76, 60), 14, PALE_GOLD, 1.1, 5),
        [twinkle(x, y, size) for x, y, size in ((84, 196, 5), (78, 228, 7), (50, 254, 8), (130, 30, 6), (192, 28, 5))],
    ]
    return framed(picture, dark, bright)
