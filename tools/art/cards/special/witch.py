"""A witch who stirs her cauldron."""

from tools.art.cards.frame import framed, halo
from tools.art.cards.special.anatomy import open_hand
from tools.art.costume import fist, tresses
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, line, mirrored, place
from tools.art.face import Face, brow_shadow, visage
from tools.art.geometry import box, oval, symmetric
from tools.art.ornament import gem
from tools.art.paint import GILT, INK, WHITE, across, darker, domed, down, lighter, lit, outward

FACE = Face(
    "#a8cc70",
    "#f0a020",
    "#482838",
    lips="#782858",
    eyeshadow="#684088",
    jaw=22,
    chin=56,
    nose_length=20,
    eye_opening=7,
    gaze=-1.5,
    frown=5,
    raised_brow=3,
    mouth_width=16,
    smile=5,
    smirk=2,
    grin=13,
    blush=0.15,
    wrinkled=True,
)
FELT = "#342840"
HAIR = "#e86428"
BREW = "#c8ff48"


def _hat() -> Art:
    cone = "M-30 0C-26-22-20-38-14-52L-22-66L-44-60L-52-46L-52-68L-22-84L6-64C14-44 24-24 30 0Q0 10-30 0Z"
    return [
        inked("M-74 14C-56-10 40-18 76-4L66 2L68 8C40 18 30 8 0 10C-30 12-46 24-74 14Z", lit(FELT), 1.3),
        brush("M-72 14C-46 23-30 11 0 10C30 8 40 17 66 8", BREW, 2, 0.7),
        inked(cone, across(lighter(FELT, 0.2), FELT, darker(FELT, 0.5)), 1.3),
        brush("M-14-52Q-6-56 2-54M-22-66Q-18-72-20-80M-20-34Q-10-38-2-34", INK, 2),
        place(
            [inked(box(-7, -7, 14, 14), "#8c6c48", 0.8), line("M-9-3h4M-9 3h4M5-3h4M5 3h4M0-9v4M0 5v4", INK, 0.8)],
            4,
            -36,
            0.9,
            14,
        ),
        inked("M-27-14Q0-7 26-14L30 0Q0 10-30 0Z", lit("#9040c0"), 1),
        line(box(-8, -11, 16, 16, 2), INK, 4.6),
        line(box(-8, -11, 16, 16, 2), GILT, 3),
    ]


def _head() -> Art:
    wild = (
        "M20-34C46-34 48-12 68-10L58-2C62 8 68 12 76 12Q68 20 58 20C60 32 66 38 70 48Q58 48 52 42"
        "C52 54 50 62 52 72C36 64 24 44 20-34Z"
    )
    hooked_nose = "M-4-4C-10 2-22 10-24 24Q-24 32-19 30C-14 24-8 24-2 24C6 24 8 16 3 13"
    return [
        fill("M-34 0H34L36 52Q20 40 0 44Q-20 40-36 52Z", down(darker(HAIR, 0.8), darker(HAIR, 0.6))),
        mirrored(tresses(wild, HAIR, ("M34-16C38 14 36 40 48 64", "M40-20C50-6 52 8 68 14"))),
        visage(FACE),
        fill("M-18 29Q-8 30 3 24L-2 20Z", FACE.shade, 0.5),
        inked(hooked_nose, lit(lighter(FACE.skin, 0.1)), 1, FACE.crease),
        brush("M-7 3Q-17 11-20 22", WHITE, 2, 0.5),
        brush("M-6 22Q-2 18 2 21", FACE.crease, 2),
        inked(oval(10, 47, 2.2), FACE.shade, 0.6, FACE.crease),
        brow_shadow(FACE, -28),
        place(_hat(), 1, -32, 0.98, 4),
    ]


def _bubble(x: float, y: float, radius: float) -> Art:
    return [
        inked(oval(x, y, radius), outward("#c8ff4830", "#c8ff4870", "#e8ffa0f0"), 0.6, "#f4ffd0"),
        fill(oval(x - radius * 0.35, y - radius * 0.35, radius * 0.22), WHITE),
    ]


def _cauldron() -> Art:
    """The middle of its mouth is at the origin."""
    iron = domed("#686078", "#2c2838", "#100c18")
    return [
        inked(symmetric("M0 0H58C82 20 80 70 40 84H0"), iron, 1.4),
        mirrored(line(oval(66, 30, 8, 10), INK, 4.6), line(oval(66, 30, 8, 10), GILT, 2.8)),
        brush("M-54 22Q-62 34-58 50", WHITE, 3, 0.35),
        inked(oval(0, 3, 68, 16), across("#787088", "#383044", "#181420"), 1.3),
        inked(oval(0, 0, 59, 11), outward(WHITE, "#e8ff90", BREW, "#58b820"), 1),
        fill(
            "M-40 7Q-24 10-8 10C-14 14-12 24-17 24C-22 24-19 16-24 17C-29 18-25 36-31 36C-38 36-31 16-40 7Z",
            down(BREW, "#78d028"),
        ),
        line("M-30 0Q-10 6 20 2M-8-5Q16-7 34-2", "#68b820", 1, 0.8),
    ]


def card() -> Art:
    dark, bright = "#182c08", "#88c818"
    shawl = "#683098"
    body = [
        inked(symmetric("M0 30C30 30 56 44 66 74C74 100 76 120 70 150H0"), lit(FELT), 1.3),
        inked(symmetric("M0 34C30 34 52 42 62 66L52 66L50 78L40 75L36 88L26 83L20 96L11 90L0 102"), lit(shawl), 1.1),
        mirrored(brush("M46 54Q30 72 4 78", darker(shawl, 0.6), 2.4)),
        gem(0, 76, 4.5, "#f0a020"),
    ]
    ladle = [inked(box(-3, -34, 6, 74, 3), across("#d8a060", "#7a4a20"), 1), flipped(fist(FACE.skin, FACE.crease))]
    bubbles = (
        (140, 232, 6),
        (166, 236, 4),
        (152, 216, 3.5),
        (70, 240, 7),
        (46, 232, 4),
        (34, 262, 6),
        (56, 272, 3),
        (236, 178, 4),
        (84, 226, 3),
    )
    picture = [
        halo(bright),
        place(body, 160, 136, 0.95),
        place(_head(), 160, 127, 0.96, 3),
        place(flipped(open_hand(FACE.skin, FACE.crease)), 102, 214, 0.9, -12),
        inked("M86 250C84 236 86 224 88 212Q102 218 114 208C120 222 120 236 116 250Z", lit(FELT), 1.2),
        brush("M88 212Q102 219 114 208", shawl, 4),
        place(_cauldron(), 156, 246),
        glow(156, 236, 70, BREW, 0.55, 0.5),
        inked("M208 198C222 190 236 204 234 226Q222 232 208 224Z", lit(FELT), 1.2),
        place(ladle, 202, 210, 0.9, 18),
        fill(oval(191, 246, 9, 3.4), "#e8ff90"),
        brush("M181 244Q190 251 201 244", "#68b820", 1.4),
        [_bubble(*bubble) for bubble in bubbles],
    ]
    return framed(picture, dark, bright)
