"""Hair, hands and clothes that several characters share, in the coordinates of a face."""

from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place, strands
from tools.art.geometry import box
from tools.art.ornament import gem
from tools.art.paint import FOIL, INK, WHITE, Paint, across, darker, down, lighter, lit, sheer


def robe(colour: str, neckline: float = 80) -> Art:
    collar = f"M-17 54Q-14 {neckline - 10} 0 {neckline}Q14 {neckline - 10} 17 54"
    return [
        inked(f"{collar}C32 62 62 60 72 100H-72C-62 60-32 62-17 54Z", lit(colour)),
        mirrored(brush("M46 68Q42 80 44 96M32 66Q30 78 24 90", darker(colour, 0.6), 2.2, 0.7)),
        line(collar, INK, 4.6),
        line(collar, FOIL, 3),
    ]


def fist(skin: str, crease: str) -> Art:
    """A hand closed around an upright staff at the origin."""
    fingers = [inked(box(-10 + abs(y) / 5, y - 3, 19, 7, 3.5), lit(skin), 0.8, crease) for y in (9, 3, -3, -9)]
    return [
        inked(box(-14, -12, 18, 26, 8), lit(skin), 0.8, crease),
        fingers,
        inked("M-14-4C-16-16-4-20 4-16C7-13 3-10-3-10Q-6-4-14-4Z", lit(skin), 0.8, crease),
    ]


def cloak(colour: str) -> Art:
    return [
        inked(
            "M0 30C30 30 58 44 68 76C76 110 84 150 90 190H-112C-104 150-84 110-70 76C-58 44-30 30 0 30Z",
            lit(colour),
            1.4,
        ),
        strands("M-56 66Q-70 120-98 184", "M54 66Q66 120 72 184", 8, darker(colour, 0.6), 4, 0.7),
        brush("M-38 42C-70 54-74 100-102 160", lighter(colour, 0.5), 3, 0.7),
    ]


def tresses(outline: str, colour: str, *flows: tuple[str, str]) -> Art:
    """A mass of hair, combed along each pair of curves."""
    combing = [
        [
            strands(first, last, 4, darker(colour, 0.55), 1.3, 0.75),
            strands(first, last, 5, lighter(colour, 0.4), 1, 0.5),
        ]
        for first, last in flows
    ]
    sheen = down(lighter(colour, 0.12), colour, darker(colour, 0.3))
    return [inked(outline, sheen, 1.1, darker(colour, 0.8)), combing]


def long_locks(colour: str) -> Art:
    """An old man's hair, falling in waves to the shoulders."""
    outline = "M26-32C44-28 40-4 46 12C51 26 48 34 58 44C54 47 51 46 49 44C50 54 52 60 48 68C30 56 30 10 26-32Z"
    return mirrored(tresses(outline, colour, ("M33-18C36 10 34 36 44 60", "M37-18C44 10 44 28 52 42")))


def moustache(colour: str, droop: float = 0) -> Art:
    half = f"M0 21C8 16 16 22 21 {26 + droop / 2}Q26 {29 + droop} 32 {25 + droop}C28 {38 + droop} 8 34 0 26Z"
    grain = brush(f"M4 23Q14 26 24 {30 + droop}", darker(colour, 0.4), 1.1)
    return place(mirrored(inked(half, down(lighter(colour, 0.3), colour), 0.9, darker(colour, 0.7)), grain), -1)


def long_beard(colour: str, length: float) -> Art:
    mid = length * 0.62
    outline = (
        f"M-34 4C-30 20-20 24-12 26Q-1 44 10 26C20 24 30 20 34 4C42 24 38 40 31 {mid - 8:.0f}L32 {mid + 2:.0f}"
        f"L25 {mid:.0f}C22 {length - 20} 8 {length - 14} 4 {length}"
        f"C-4 {length - 8}-18 {length - 14}-23 {mid + 2:.0f}L-30 {mid + 5:.0f}L-30 {mid - 6:.0f}"
        "C-38 40-42 24-34 4Z"
    )
    left = f"M-33 20C-36 44-20 {mid:.0f}-8 {length - 14}", f"M-6 40C-12 54 2 {mid:.0f} 2 {length - 6}"
    right = f"M3 40C0 54 10 {mid:.0f} 5 {length - 10}", f"M33 20C36 44 22 {mid:.0f} 13 {length - 20}"
    return tresses(outline, colour, left, right)


def bushy_brows(colour: str, turn: float) -> Art:
    tuft = inked("M0 2C0-5 12-8 27-6L22-3L29 0L21 0L24 4C16 0 8 1 0 2Z", down(WHITE, colour), 0.7, darker(colour, 0.6))
    return mirrored(place(tuft, 4.5, -11, 1, turn))


def pointed_hat(colour: str, band: Paint) -> Art:
    cone = "M-35-30C-28-52-20-84-2-102C12-114 38-104 50-80C38-88 28-90 21-84C20-66 30-48 36-30Q0-20-35-30Z"
    return [
        inked("M-68-12C-56-40 50-48 70-22C60-10 46-14 34-18Q0-28-34-14C-46-8-60-4-68-12Z", lit(colour)),
        brush("M-67-12C-52-4-40-13-26-18Q4-28 34-19Q58-11 69-22", FOIL, 2.8),
        inked(cone, across(lighter(colour, 0.2), colour, darker(colour, 0.5), darker(colour, 0.5))),
        brush("M21-84Q12-90 4-86M22-68Q12-68 4-62M-22-56Q-14-60-6-58", darker(colour, 0.65), 2.4),
        brush("M-28-46C-20-72-14-94 4-104", lighter(colour, 0.55), 2.2, 0.8),
        inked("M-31-42Q0-34 31-43L36-30Q0-20-35-30Z", band, 0.9),
    ]


HOOD = (
    "M2-72C26-62 50-40 53 0C55 24 60 40 50 54C40 66 16 68 0 78C-16 68-40 66-50 54C-60 40-55 24-53 0C-50-36-28-58 2-72Z"
)
HOOD_OPENING = "M0-44C18-38 38-22 40 6C42 34 20 56 0 68C-20 56-42 34-40 6C-38-22-18-38 0-44Z"


def hood(colour: str, trim: Paint, inside: Art) -> Art:
    # The two outlines wind the same way, so the front of the hood is drawn in halves around the opening.
    half = "M0-71C26-62 50-40 53 0C55 24 60 40 50 54C40 66 16 68 0 78V68C20 56 42 34 40 6C38-22 18-38 0-44Z"
    cloth = down(lighter(colour, 0.12), colour, darker(colour, 0.3))
    return [
        inked(HOOD, colour, 2),
        fill(HOOD_OPENING, darker(colour, 0.85)),
        inside,
        mirrored(fill(half, cloth), brush("M10-58C34-44 46-20 46 8M50 24Q52 46 26 62", darker(colour, 0.6), 2.6, 0.8)),
        fill(half, across(sheer(INK, 0), sheer(INK, 0.5))),
        brush("M-6-65C-34-50-50-26-51 14", lighter(colour, 0.5), 2.4, 0.7),
        line(HOOD_OPENING, INK, 4.4),
        line(HOOD_OPENING, trim, 2.8),
    ]


WITCHFIRE = "#6dffc0"


def black_hood() -> Art:
    """The Black Wizard's head, of which little shows but the eyes."""
    eye = [
        glow(15, 0, 21, WITCHFIRE, 0.7, 0.6),
        fill("M6 3L26-4C24 5 15 7 6 3Z", WITCHFIRE),
        fill("M10 3L22-1C20 3 15 4.5 10 3Z", WHITE),
    ]
    underlight = down(sheer("#1c5c50", 0), "#164c44", "#3c9c80")
    shadows = "M28 14Q17 22 16 38Q22 28 28 22ZM0 24L7 19L6 23L0 27Z"
    inside = [
        fill(HOOD_OPENING, "#04030a"),
        fill("M-28 4H28C28 28 14 50 0 56C-14 50-28 28-28 4Z", underlight, 0.85),
        mirrored(fill(shadows, "#04030a", 0.85), eye),
        brush("M-13 32Q2 39 15 29M-5 41Q1 43 6 40", "#04030a", 2.4),
    ]
    return [hood("#262244", down("#d6dcec", "#7c82a0", "#4cc8a0"), inside), gem(0, 72, 5, "#20c890")]
