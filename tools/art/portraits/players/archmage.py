"""An archmage, with the five suits in orbit."""

from tools.art.costume import moustache, robe
from tools.art.drawing import Art, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, ears
from tools.art.geometry import oval, polar, star, symmetric
from tools.art.ornament import bead, gem
from tools.art.paint import BRONZE, DEEP_GOLD, FOIL, GILT, GOLD, PALE_GOLD, WHITE, domed, lit, outward
from tools.art.portraits.expression import (
    Brow,
    Expression,
    Eye,
    Mouth,
)
from tools.art.portraits.features import bare_face, brows, eyes, mouth, snout
from tools.art.portraits.hair import cast_shadow, hair
from tools.art.suits import SUITS, Suit

FACE = Face(
    "#6c4028",
    "#f0b030",
    "#e8e4f0",
    jaw=27,
    chin=47,
    nose_width=7.5,
    nose_length=17,
    eye_opening=6.8,
    brow_weight=3.8,
    blush=0.15,
    wrinkled=True,
)
LOOK = Expression((Eye(1, 1), Eye(1, 1)), (Brow(0, 1, 1), Brow(0, 1, 1)), Mouth(12, 3.4, gape=5))
BEARD = (
    "M-34 4C-30 20-22 22-14 24Q0 19 12 24C22 22 30 20 34 4C42 22 38 38 30 48"
    "C26 62 12 66 0 76C-12 66-26 62-30 48C-38 38-42 22-34 4Z"
)


def _orb(suit: Suit, angle: float) -> Art:
    glass = inked(oval(0, 0, 9.5), domed(suit.bright, suit.ink, suit.deep), 1.4, GOLD)
    return place([glow(0, 0, 18, suit.bright), glass, place(fill(suit.shape, WHITE), scale=0.13)], *polar(60, angle))


def sitter() -> Art:
    mantle = [inked("M14 44L40 30Q46 42 70 40C66 56 56 66 30 76Z", lit("#7038c8"), 1.8, FOIL)]
    cap = "M-35-16C-40-58 40-58 35-16Q0-36-35-16Z"
    circlet = symmetric("M0-52L7-37L17-47L21-33L36-38L36-18Q18-29 0-26")
    flows = ("M-35 16Q-36 40-22 54", "M-14 38Q-12 54-2 68"), ("M35 16Q36 40 22 54", "M12 38Q12 54 2 68")
    return [
        glow(0, -6, 82, "#ffc848"),
        inked(star(0, -2, 70, 24, 0.72), outward(WHITE, WHITE, PALE_GOLD, DEEP_GOLD), 0.6, DEEP_GOLD),
        line(oval(0, 0, 60), PALE_GOLD, 1.2),
        robe("#48208c"),
        mirrored(mantle),
        ears(FACE),
        bare_face(FACE, LOOK),
        hair(BEARD, "#e8e4f0", *flows, shine=WHITE),
        fill(oval(-1, 30, 14, 10), FACE.skin),
        place(mouth(FACE, LOOK), 0, 2),
        place(moustache("#e8e4f0", -1), 0, 1.5, 0.84),
        snout(FACE, LOOK),
        eyes(FACE, LOOK),
        cast_shadow(FACE, cap),
        inked(cap, lit("#582ca8")),
        inked(circlet, GILT, 1, BRONZE),
        gem(0, -34, 4, "#a050f0"),
        mirrored(bead(18, -33, 1.8), bead(30, -28, 1.8)),
        brows(FACE, LOOK, bushy=True),
        [_orb(suit, angle) for suit, angle in zip(SUITS, (-98, -56, 0, 56, 98), strict=True)],
    ]
