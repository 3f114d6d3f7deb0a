"""A knight in plate, with her helmet off."""

from tools.art.drawing import Art, brush, fill, inked, line, mirrored, place
from tools.art.face import Face, ears, neck
from tools.art.geometry import box, oval, polar
from tools.art.ornament import bead, gem
from tools.art.paint import BRONZE, GILT, GOLD, INK, WHITE, across, domed, lit, slant
from tools.art.portraits.expression import Brow, Expression, Mouth
from tools.art.portraits.features import brows, countenance
from tools.art.portraits.hair import cast_shadow

FACE = Face(
    "#7c4830",
    "#6a3c18",
    "#180c10",
    lips="#8c3838",
    eyeshadow="#582c28",
    jaw=27,
    chin=45,
    nose_width=7,
    nose_length=15,
    eye_opening=7.4,
    brow_weight=3,
    blush=0.22,
)
LOOK = Expression(brows=(Brow(-1, 1, 1), Brow(-1, 1, 1)), mouth=Mouth(13, 3.6, 0.5, 5.5), tilt=-3, nod=-1)
STEEL = slant(WHITE, "#b8c4d8", "#6c7898", "#a8b4cc", "#404868")
CURLS = "#281828"


def _curls() -> Art:
    tufts = [polar(41, angle) for angle in range(-120, 121, 15)]
    outline = "".join(oval(x * 1.06, y - 20, 10) for x, y in tufts) + oval(0, -20, 42)
    coils = "".join(
        f"M{x * 1.06 - 3:.0f} {y - 19:.0f}q1-5 6-3"
        for radius, step in ((44, 15), (35, 19))
        for x, y in (polar(radius, angle) for angle in range(-118, 119, step))
    )
    return [line(outline, INK, 2), fill(outline, domed("#54384c", CURLS, "#140a18")), brush(coils, "#98708c", 1.5, 0.7)]


def sitter() -> Art:
    pauldron = [
        inked("M34 62C46 50 76 54 82 88L44 92Z", STEEL),
        inked("M27 52C42 36 70 42 78 70Q52 58 34 70Z", STEEL),
        line("M34 69Q52 57 77 69", GOLD, 2),
        bead(42, 53, 2),
    ]
    sword = [
        inked(box(-2.6, -26, 5.2, 26), lit("#782830"), 0.9),
        line("M-2-20l4 2M-2-15l4 2M-2-10l4 2", GOLD, 0.9),
        inked("M-5 0H5V50H-5Z", across(WHITE, "#b8c4d8", "#6c7898"), 0.9),
        inked("M-15-6Q0 0 15-6L14 1Q0 6-14 1Z", GILT, 0.9, BRONZE),
        gem(0, -29, 3.6, "#2f7fe0"),
    ]
    hairline = "M-35-4C-44-64 44-64 35-4C33-24 22-33 0-33C-22-33-33-24-35-4Z"
    return [
        place(sword, 56, 30, 0.95, 14),
        LOOK.tilted(_curls()),
        neck(FACE, 12),
        inked("M-46 100V60L-16 54Q0 62 16 54L46 60V100Z", STEEL),
        inked("M-16 48Q0 58 16 48L20 59Q0 72-20 59Z", STEEL),
        line("M-16 48Q0 58 16 48M-20 59Q0 72 20 59", GOLD, 1.8),
        gem(0, 69, 3.6, "#2f7fe0"),
        mirrored(pauldron),
        LOOK.tilted(
            ears(FACE),
            countenance(FACE, LOOK),
            cast_shadow(FACE, hairline),
            fill(hairline, CURLS),
            inked("M-37-17C-34-50 34-50 37-17L34-12C28-42-28-42-34-12Z", GILT, 0.8, BRONZE),
            gem(0, -38, 3.6, "#2f7fe0"),
            mirrored(bead(37, 17, 2.4)),
            brows(FACE, LOOK),
        ),
    ]
