"""A vampire who raises his glass before a Gothic window."""

from tools.art.cards.frame import framed, rays
from tools.art.cards.special.anatomy import fang, pointed_ears
from tools.art.cards.special.marks import MARKS
from tools.art.costume import cloak, fist
from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place, strands
from tools.art.face import Face, neck, visage
from tools.art.geometry import oval, symmetric
from tools.art.ornament import gem, twinkle
from tools.art.paint import BRONZE, FOIL, GILT, INK, WHITE, across, down, lit

FACE = Face(
    "#e4e0ec",
    "#e81830",
    "#140c20",
    lips="#901830",
    jaw=23,
    chin=52,
    nose_width=4.2,
    nose_length=19,
    eye_opening=6,
    gaze=-1,
    brow_weight=4,
    frown=6,
    raised_brow=3,
    mouth_width=15,
    smile=3,
    smirk=1.5,
    grin=9,
    blush=0,
)
BLACK = "#241c30"
BLOOD = "#d01830"


def _window() -> Art:
    arch = symmetric("M0-124C36-110 62-80 62-34V16L30 60H0")
    return [
        fill(arch, down("#ff7050", "#ffb080", "#f03838", "#901028")),
        glow(0, -40, 64, "#ffe8c0", 0.8),
        mirrored(line("M0-60C4-76 16-88 30-94C46-82 58-62 60-40", "#b02830", 1.4)),
        line(arch, "#28040c", 6),
        line(arch, FOIL, 1.6),
    ]


def _collar() -> Art:
    """Its right half, ribbed like a bat's wing."""
    wing = "M0 70V10L30-4Q56-14 72-42Q68-12 80 2Q64 14 70 36Q52 42 48 66Z"
    return [
        inked(wing, across("#200410", "#600c20", "#a81428"), 4.4, INK),
        brush("M16 56Q46 10 71-38M18 58Q50 26 78 3M20 62Q46 44 68 36", "#200410", 2.4),
        line(wing, GILT, 1),
    ]


def _head() -> Art:
    hair = symmetric("M0-20C6-32 16-40 26-34C32-26 30-12 34 2C44-30 36-60 0-60")
    return [
        pointed_ears(FACE),
        visage(FACE),
        mirrored(brush("M31 8Q21 16 20 32", FACE.shade, 4.5, 0.7), glow(15, 2, 13, "#602050", 0.25)),
        fang(-9, 30, 11, 4.6),
        fang(7.5, 29.5, 11, 4.6),
        inked(hair, down("#443860", BLACK, INK), 1.1),
        mirrored(strands("M1-26Q3-44 6-57", "M30-30Q34-40 26-50", 6, "#9890c8", 1.2, 0.6)),
        brush("M-12-36Q-18-48-12-58", WHITE, 3.4, 0.9),
    ]


def _evening_dress() -> Art:
    ruffles = [
        inked(
            symmetric(
                f"M0 {top}H6L{half} {top + 18}Q{half / 2} {top + 16} {half / 2} {top + 22}Q2 {top + 20} 0 {top + 26}"
            ),
            down("#b8b0d0", WHITE, WHITE),
            0.7,
            "#685880",
        )
        for top, half in ((86, 10), (74, 14), (62, 17))
    ]
    return [
        place(cloak(BLACK), 0, 22),
        inked(symmetric("M0 54H26L34 190H0"), lit("#801430")),
        [gem(0, y, 2, INK) for y in (124, 138, 152)],
        neck(FACE, 11),
        inked(symmetric("M0 60L14 50L26 60L18 96L0 114"), down(WHITE, "#c8c0dc"), 0.9),
        mirrored(inked("M20 54Q38 56 52 68L42 84L47 92C36 120 32 150 40 190H26C16 140 26 100 20 54Z", lit(BLOOD), 1.1)),
        ruffles,
        gem(0, 64, 4.5, BLOOD),
    ]


def _goblet() -> Art:
    return [
        inked("M-14-2C-34 4-42 30-40 60H-4C-6 40-2 24-4 12Z", lit("#403454"), 1.2),
        inked("M-12-8Q-22-8-26 0Q-20 2-23 9Q-16 8-16 17Q-10 12-4 16Z", WHITE, 0.7),
        inked(symmetric("M0-48H17C18-30 10-22 2.5-18V14L12 19V21H0"), GILT, 0.9, BRONZE),
        inked(oval(0, -48, 17, 4.5), down("#600818", BLOOD), 1.4, GILT),
        gem(0, -33, 3.2, BLOOD),
        place(fist(FACE.skin, FACE.crease), 0, 0, 0.9),
        twinkle(-14, -47, 6),
    ]


def card() -> Art:
    dark, bright = "#30040c", "#d81828"
    bat = [fill(solid, "#18040c") for solid in MARKS["VAMPIRE"].solids]
    picture = [
        place([rays(bright), _window()], 160, 138),
        [
            place(bat, x, y, size, turn)
            for x, y, size, turn in ((160, 46, 0.32, -8), (126, 72, 0.17, -24), (195, 72, 0.17, 22))
        ],
        place([place(mirrored(_collar()), 0, 0, 0.98), _evening_dress(), _head()], 160, 134, 1.02),
        place(_goblet(), 98, 262, 1, 0),
    ]
    return framed(picture, dark, bright)
