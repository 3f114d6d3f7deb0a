"""Fenwick, an elderly librarian with a quill behind his ear."""

from tools.art.costume import moustache, robe
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, line, mirrored, place
from tools.art.face import Face, ears, neck
from tools.art.geometry import box, oval, sparkle, star
from tools.art.ornament import bead
from tools.art.paint import BRONZE, DEEP_GOLD, FOIL, GILT, GOLD, INK, STOCK, WHITE, across, lit
from tools.art.portraits.effects import sweat
from tools.art.portraits.expression import COCKED, KNITTED, WIDE, WORRIED, Brow, Expression, Eye, Mood, Mouth, Shut
from tools.art.portraits.features import brows, countenance
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm

FACE = Face(
    "#eab896",
    "#4a86a8",
    "#d8d4dc",
    jaw=29,
    chin=48,
    nose_width=7,
    nose_length=18,
    eye_opening=7,
    brow_weight=4.4,
    blush=0.45,
    wrinkled=True,
)
ARM = Arm(FACE.skin, "#7a4426")
EXPRESSIONS = {
    Mood.RESTING: Expression(brows=(Brow(3, 1), Brow(3, 1)), mouth=Mouth(10, 3), tilt=3),
    Mood.THINKING: Expression((Eye(0.6, -1), Eye(0.6, -1)), (KNITTED, COCKED), Mouth(6, -1), (-1, 2.6), -6, -1, 3),
    Mood.PLEASED: Expression((Shut.LOWERED, Shut.LOWERED), (Brow(5, 4), Brow(5, 4)), Mouth(13, 5), tilt=10, flush=0.3),
    Mood.STUNG: Expression((WIDE, WIDE), (WORRIED, WORRIED), Mouth(7, -3, gape=11), tilt=-5, nod=2, flush=-0.35),
    Mood.TRIUMPHANT: Expression(
        (Eye(1.25, 1), Eye(1.25, 1)), (COCKED, COCKED), Mouth(13, 4, gape=13), tilt=8, turn=1, nod=-2
    ),
}
TUFT = (
    "M29-34C38-34 42-28 50-29C49-25 47-23 45-22C48-19 50-17 53-17C51-12 47-11 44-11"
    "C45-8 46-6 48-4C42-1 37-3 34 2C32-10 32-22 29-34Z"
)
CAP = "M-32-31C-36-62 30-68 33-33Q0-43-32-31Z"


def _bookshelf(y: float, first: int, opacity: float) -> Art:
    bindings = ("#7c3030", "#284c68", "#8c6428", "#24503c")
    books = []
    for index in range(5):
        x, height = 42 + index * 8, 22 + (index + first) * 5 % 9
        spine = fill(box(x, y - height, 7.2, height), bindings[(index + first) % 4], opacity)
        books.append([spine, fill(box(x + 1.5, y - height + 4, 4, 1) + box(x + 1.5, y - 5, 4, 1), GOLD, opacity)])
    return [books, fill(box(30, y, 60, 3), "#38240f", opacity)]


def _cap() -> Art:
    return [
        inked(CAP, lit("#9c2848")),
        brush("M-20-46Q-12-54 0-53", "#f08098", 2.6, 0.6),
        line("M-32-33Q0-45 33-35", FOIL, 3.4),
        line("M0-57C-16-59-30-52-34-36", GOLD, 1.4),
        inked("M-34-39Q-42-30-41-21L-32-20Q-30-30-34-39Z", GILT, 0.6, BRONZE),
        bead(0, -57, 2.6),
    ]


def _spectacles() -> Art:
    lens = oval(15.5, 0, 12.5)
    return [
        mirrored(
            fill(lens, "#dff2ff", 0.14), line(lens, BRONZE, 2.6), line(lens + "M0-2Q2-2 3 0M28-1L34-3", GOLD, 1.3)
        ),
        brush("M-24-4Q-23-8-18-10M7-4Q8-8 13-10", WHITE, 1.4, 0.8),
    ]


def _open_book() -> Art:
    leaf = inked("M0 2Q14-9 31-7L32 2L0 10Z", STOCK, 0.8)
    board = [
        inked("M0 6L35-4V34L0 42Z", lit("#286090")),
        line("M7 10L30 3V29L7 35Z", GOLD, 1),
        fill(sparkle(18, 18, 7), GOLD),
    ]
    return [
        mirrored(leaf, board),
        inked(box(-3, 5, 6, 38, 2), "#1c4468"),
        mirrored(place(flipped(ARM.grip()), 37, 32, 0.85)),
    ]


def _teacup() -> Art:
    return [
        brush("M-4-14C-11-21 2-25-4-35M4-14C-2-20 10-24 5-31", WHITE, 3),
        line("M-11-6C-22-8-20 5-8 4", INK, 4),
        line("M-11-6C-22-8-20 5-8 4", STOCK, 2.2),
        inked(oval(0, 10, 18, 3.4), STOCK, 0.9),
        inked("M-13-9C-13 15 13 15 13-9Z", across(WHITE, STOCK, "#b8b0c0"), 0.9),
        inked(oval(0, -9, 13, 3), "#a85824", 1.2, GOLD),
        brush("M-11-2Q0 3 11-2", "#3868b8", 2.6),
    ]


def _page(x: float, y: float, turn: float) -> Art:
    sheet = [
        inked("M-8-11Q0-8 9-11Q7 0 9 11Q0 13-8 10Q-10 0-8-11Z", STOCK, 0.8),
        line("M-5-5H5M-5-1H4M-5 3H5M-5 7H1", "#786860", 0.9),
    ]
    return place(sheet, x, y, 1, turn)


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return []
        case Mood.THINKING:
            return place(_open_book(), -2, 38, 1, -4)
        case Mood.PLEASED:
            return [place(flipped(ARM.cupped()), -40, 63, 0.9), place(_teacup(), -41, 34)]
        case Mood.STUNG:
            return [_page(-57, 8, -25), _page(56, 24, 30), _page(-42, 46, 40), sweat(-55, -22, 30)]
        case Mood.TRIUMPHANT:
            idea = [glow(0, 0, 20, WHITE), inked(star(0, 0, 13, 4, 0.35), WHITE, 1.2, DEEP_GOLD)]
            return [place(flipped(ARM.fist(pointing=True)), -54, 40, 1.15, -4), place(idea, -50, -20)]


def sitter(mood: Mood) -> Art:
    look = EXPRESSIONS[mood]
    is_startled = mood is Mood.STUNG
    quill = [inked("M0 0C-9-16-8-40 4-56C10-36 9-16 0 0Z", lit(STOCK), 0.8), brush("M0 8Q0-24 3-48", BRONZE, 1.2)]
    # The shelves fade in every mood but the first, to let its light through.
    shelves = [_bookshelf(y, first, 0.9 if mood is Mood.RESTING else 0.25) for y, first in ((-14, 0), (24, 2), (62, 1))]
    clothes = [
        neck(FACE),
        robe("#7a4426", 92),
        inked("M-15 52L0 62L15 52L13 76L0 92L-13 76Z", STOCK, 0.8),
        mirrored(inked("M0 63L17 55Q20 64 17 72Z", lit("#b82c38"), 0.9)),
        inked(box(-4, 59, 8, 9, 2), "#d03c44", 0.9),
    ]
    return [
        mirrored(shelves),
        place(clothes, 0, -3),
        look.tilted(
            place(quill, 38, -2, 0.9, 22) if mood is not Mood.THINKING else [],
            ears(FACE),
            countenance(FACE, look),
            mirrored(hair(TUFT, "#e8e6ea", ("M33-31Q39-27 47-27", "M35-12Q38-6 44-5"), shine=WHITE)),
            place(_cap(), -6, -8, 1, 14) if is_startled else [cast_shadow(FACE, CAP), _cap()],
            look.turned(place(moustache("#e8e6ea", 2 - look.mouth.smile * 1.6), 0, 4.5, 0.74)),
            look.turned(place(_spectacles(), 0, 5, 1, 13) if is_startled else _spectacles()),
            place(brows(FACE, look, bushy=True), 0, -3),
        ),
        _gesture(mood),
    ]
