"""A werewolf in the rags of a shirt, under the full moon."""

from tools.art.cards.frame import framed, rays
from tools.art.cards.special.anatomy import Limb, fang
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, mirrored, place, strands
from tools.art.geometry import oval, symmetric
from tools.art.ornament import starfield
from tools.art.paint import INK, STOCK, WHITE, across, darker, domed, down, lighter, lit, sheer

FUR = "#74605c"
PALE_FUR = "#dcd0c4"
DARK_FUR = darker(FUR, 0.65)
MOONLIGHT = "#d8ecff"


def _moon() -> Art:
    craters = ((-52, -30, 11), (-62, 4, 6), (0, -56, 10), (16, -66, 4), (58, -22, 8), (62, 10, 5), (-14, -68, 4))
    return [
        glow(0, 0, 112, MOONLIGHT, 0.9),
        fill(oval(0, 0, 78), domed(WHITE, "#f0f4f0", "#b4cce4")),
        [fill(oval(*crater), "#98b0d0", 0.4) for crater in craters],
    ]


def _pine(x: float, y: float, size: float) -> Art:
    tree = symmetric("M0-60L8-40L4-41L14-22L8-24L20-2L11-5L26 20H3V50H0")
    return place(fill(tree, down("#284c74", "#0c1c34")), x, y, size)


def _ear() -> Art:
    return [
        inked("M14-38C24-56 38-72 50-78C58-58 56-36 46-16Z", lit(FUR), 1.3),
        fill("M26-38Q36-56 47-66Q51-46 44-28Z", down("#301828", "#a86068")),
        fill("M24-36L36-48L34-40L43-44L39-35L47-35L42-24Z", PALE_FUR),
    ]


def _eye() -> Art:
    return [
        fill("M6 4C10-12 26-18 42-18C36 0 24 8 6 4Z", DARK_FUR),
        glow(21, -4, 18, "#ffc020", 0.5, 0.6),
        inked("M10 1L33-11C32 0 22 5 10 1Z", down("#ff9810", "#fff080"), 1),
        fill(oval(22, -3.4, 2.6, 3.8), INK),
        fill(oval(23, -4.2, 0.9), WHITE),
        inked("M5 1C10-13 22-22 40-26L35-20L42-18C28-13 16-7 5 1Z", down(PALE_FUR, FUR), 0.8),
    ]


def _jaws() -> Art:
    muzzle = "M0-6C8-4 8 6 14 12C24 18 29 28 27 40C20 34 14 36 8 37Q3 37 0 35"
    return [
        inked(symmetric("M0 30H28C28 50 24 66 15 76L12 74L7 84L4 80L0 88"), down(PALE_FUR, PALE_FUR, FUR), 1.1),
        inked(symmetric("M0 30H24C24 50 18 70 0 71"), down("#200610", "#601020"), 1.4),
        fill(symmetric("M0 53Q12 48 11 60Q8 68 0 68"), down("#a83048", "#f07888")),
        brush("M0 53Q.5 58 0 64", "#701828", 1.4),
        mirrored(fang(13, 66, -15, 6), fang(7, 69, -6, 4.5), fang(2.3, 70, -5, 4.5)),
        mirrored(fang(3, 34, 8), fang(9, 35, 8), fang(17.5, 33, 23, 8)),
        inked(
            symmetric(muzzle),
            down(sheer(FUR, 0), lighter(FUR, 0.45), PALE_FUR, STOCK),
            1.1,
            down(sheer(INK, 0), INK, INK),
        ),
        brush("M-9 4Q0-1 9 4M-12 10Q0 4 12 10", DARK_FUR, 1.8),
        mirrored(brush("M15 16Q22 20 23 28", FUR, 1.6), fill(oval(13, 30, 0.8) + oval(17, 28, 0.8), DARK_FUR)),
        brush("M0 24Q.3 31 0 38", INK, 1.8),
        inked(symmetric("M0 13C8 13 13 15 12 20C11 25 4 29 0 29"), down("#585068", INK, INK), 1),
        brush("M-7 17Q-2 14 4 16", WHITE, 2, 0.7),
    ]


def _head() -> Art:
    skull = (
        "M0-54Q3-48 6-45L14-51L15-43C30-42 42-32 48-18Q54-12 62-10L53-6Q60 4 70 9Q63 12 57 11Q64 20 67 32"
        "Q59 31 54 27Q58 38 56 48Q49 46 44 40Q45 50 41 58L30 50L0 66"
    )
    cheek = "M16 10C28 10 40 2 46-6L45 4L56 12L47 15L56 27L43 25L47 39L36 35L35 47L24 40Z"
    return [
        mirrored(_ear()),
        inked(symmetric(skull), domed(lighter(FUR, 0.3), FUR, darker(FUR, 0.45)), 1.4),
        mirrored(
            fill(cheek, down(PALE_FUR, lighter(FUR, 0.3))),
            strands("M24 14Q36 14 46 10", "M28 26Q32 32 36 40", 4, FUR, 1.4),
        ),
        fill(symmetric("M0-44L6-36L12-40L11-28L16-29L8-14L0 0"), DARK_FUR, 0.55),
        mirrored(strands("M14-22Q18-32 22-40", "M30-24Q38-26 42-24", 4, DARK_FUR, 1.5, 0.7), _eye()),
        _jaws(),
    ]


def _body() -> Art:
    mane = "M0 0H46L64 36L58 38L76 52L68 55C86 66 94 96 96 180H0"
    ruff = "M0 30H30Q44 56 42 80L32 75Q36 88 33 100L23 91Q25 104 20 116L12 106Q8 122 0 132"
    shirt = (
        "M52 60L72 58C90 68 98 96 102 126L94 118L90 132L82 120L76 130L74 180H18L26 150L20 142L34 128L30 116"
        "L44 104L40 92L52 82Z"
    )
    return [
        inked(symmetric(mane), across(FUR, darker(FUR, 0.3), DARK_FUR), 1.4),
        inked(symmetric(ruff), down(FUR, PALE_FUR, lighter(FUR, 0.4)), 0.9, DARK_FUR),
        mirrored(
            strands("M3 92Q5 106 2 122", "M26 70Q32 78 30 90", 5, FUR, 1.5),
            inked(shirt, lit("#a83830"), 1.2),
            brush("M74 76Q70 100 75 126M58 92Q54 120 44 150", "#400c18", 2.6, 0.7),
            brush("M58 62Q84 62 93 96", MOONLIGHT, 2, 0.6),
        ),
    ]


def _paw() -> Art:
    """The right one, raised to strike, with its wrist at the origin."""

    def finger(x: float, y: float, turn: float) -> Art:
        claw = Limb("M0-18Q1-28-6-36", (7, 5, 0)).outline()
        digit = "M-5 6C-7-6-6-14-4-20Q0-24 4-20C7-12 6-4 5 6"
        return place(
            [inked(claw, across(WHITE, "#c8c0a8"), 0.8), inked(digit, lit(lighter(FUR, 0.2)), 1)], x, y, 1, turn
        )

    forearm = (
        "M-18-20Q0-34 19-18Q18-6 13 2Q22 6 26 16L19 14Q28 24 28 44H-16Q-18 28-14 18L-20 20Q-16 8-12 2Q-18-6-18-20Z"
    )
    return [
        [finger(*root) for root in ((-14, -10, -58), (-11, -23, -20), (15, -18, 30), (3, -26, 4))],
        inked(forearm, lit(lighter(FUR, 0.15)), 1.2),
        fill("M-9-8C-10-20 10-20 10-8Q6-2 0-5Q-5-2-9-8Z", domed("#a88088", "#684858", DARK_FUR)),
        strands("M-8 8Q-10 20-8 34", "M10 8Q16 20 18 34", 4, DARK_FUR, 1.5, 0.7),
    ]


def card() -> Art:
    dark, bright = "#0c1c34", "#5080b8"
    picture = [
        place([rays(bright), _moon()], 160, 104),
        starfield((84, 12, 152, 200), 16, MOONLIGHT, 0.9, 3),
        [_pine(*tree) for tree in ((20, 268, 0.8), (44, 284, 0.9), (236, 206, 0.9))],
        place(_body(), 160, 146, 0.92),
        place(_head(), 160, 130, 1.08, -5),
        place(flipped(_paw()), 82, 276, 0.98, -14),
        place(_paw(), 212, 276, 0.9, 2),
    ]
    return framed(picture, dark, bright)
