"""An old herbalist, with blossom in her hair."""

from tools.art.drawing import Art, around, fill, flipped, inked, line, mirrored, place
from tools.art.face import Face, ears, neck
from tools.art.geometry import oval, sparkle
from tools.art.ornament import gem
from tools.art.paint import BRONZE, PALE_GOLD, WHITE, darker, down, lighter, lit
from tools.art.portraits.expression import Brow, Expression, Eye, Mouth
from tools.art.portraits.features import brows, countenance
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.portraits.hands import Arm

FACE = Face(
    "#e8bc90",
    "#4a3020",
    "#8c8898",
    lips="#c4706c",
    jaw=29,
    chin=43,
    nose_width=5.5,
    nose_length=15,
    eye_opening=6.4,
    brow_weight=2.6,
    blush=0.5,
    wrinkled=True,
)
LOOK = Expression((Eye(0.95, 2.5), Eye(0.95, 2.5)), (Brow(3, 2, -1), Brow(3, 2, -1)), Mouth(12, 4.5), tilt=5, nod=1)
GREY = "#d0d0e0"
WING = "M0-54C28-56 48-32 40 0L34 4C33-18 18-30 0-36Z"


def _blossom(x: float, y: float, radius: float, colour: str) -> Art:
    petals = around(inked(oval(0, -6, 4.2, 5), down(lighter(colour, 0.6), colour), 0.7, darker(colour, 0.6)), 5)
    return place([petals, fill(oval(0, 0, 2.8), "#f8c838")], x, y, radius / 10, x * 3)


def _sprig(turn: float, colour: str) -> Art:
    buds = "".join(oval(side * (3.4 - step * 0.4), -30 - step * 4.4, 2.2, 2.8) for step in range(6) for side in (-1, 1))
    return place([line("M0 0V-50", "#28582c", 1.6), inked(buds, colour, 0.6, darker(colour, 0.6))], turn=turn)


def sitter() -> Art:
    shawl = [
        inked("M-8 84C4 70 14 58 15 44C34 48 62 56 72 100H-8Z", lit("#b84838")),
        line("M-3 84C9 70 19 60 20 47", PALE_GOLD, 1.4),
        fill("".join(sparkle(x, y, 3.4) for x, y in ((28, 57), (20, 70), (38, 66))), PALE_GOLD),
    ]
    posy = [
        _sprig(-17, "#a880e8"),
        _sprig(15, "#a880e8"),
        _sprig(-1, "#c8a8ff"),
        _blossom(-7, -26, 8, WHITE),
        _blossom(8, -24, 7, "#f8c050"),
    ]
    return [
        neck(FACE, 12),
        mirrored(shawl),
        LOOK.tilted(
            line("M-25-62L10-56", BRONZE, 2.4),
            gem(-25, -62, 2.4, "#38b878"),
            hair(oval(0, -58, 18, 14), GREY, ("M-14-54Q-12-68 2-69", "M2-52Q14-56 12-66"), shine=WHITE),
            ears(FACE),
            countenance(FACE, LOOK),
            mirrored(
                cast_shadow(FACE, WING),
                hair(WING, GREY, ("M3-39Q30-30 36-4", "M4-51Q40-50 40-12"), shine=WHITE),
                gem(37, 20, 2.4, "#38b878"),
            ),
            [_blossom(x, y, radius, "#f078a0") for x, y, radius in ((38, -26, 7), (19, -48, 6.5), (30, -39, 10))],
            brows(FACE, LOOK),
        ),
        place([place(posy, 0, -6), flipped(Arm(FACE.skin, "#b84838", 5).grip())], -46, 58, 0.95, -10),
    ]
