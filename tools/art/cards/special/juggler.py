"""A fairground juggler, who keeps all four suits in the air."""

import math
from itertools import cycle

from tools.art.cards.frame import framed
from tools.art.cards.special.anatomy import Limb, open_hand
from tools.art.costume import fist, tresses
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, line, mirrored, place
from tools.art.face import Face, ears, neck, visage
from tools.art.geometry import box, flatten, oval, symmetric
from tools.art.ornament import bead, sunburst, twinkle
from tools.art.paint import FOIL, GILT, GOLD, INK, PALE_GOLD, STOCK, WHITE, across, darker, domed, lighter, lit
from tools.art.suits import BLUE, GREEN, RED, YELLOW, Suit, emblem

FACE = Face(
    "#b87848",
    "#5a3018",
    "#201018",
    jaw=28,
    chin=49,
    nose_width=6,
    eye_opening=8.5,
    brow_weight=4,
    raised_brow=3,
    gaze=1.2,
    mouth_width=14,
    smile=3,
    grin=13,
    blush=0.3,
)
HAIR = "#2c1c28"
SCARLET = "#d83030"
WAISTCOAT = "#146c78"


def _ball(suit: Suit) -> Art:
    return [
        glow(0, 0, 30, PALE_GOLD, 0.7),
        inked(oval(0, 0, 16), domed(lighter(suit.bright, 0.4), suit.bright, darker(suit.ink, 0.3)), 1.2),
        place(emblem(suit, darker(suit.ink, 0.3) if suit is YELLOW else WHITE, suit.bright), scale=0.23),
        brush("M-13-4Q-11-11-4-13", WHITE, 2, 0.7),
    ]


def _club() -> Art:
    """Its handle is at the origin."""
    body = symmetric("M0-74Q5-74 7-66C14-46 8-34 3-20L2.5 16H0")
    return [
        inked(body, across(WHITE, STOCK, "#b8a080")),
        inked("M-9.5-56Q0-53 9.5-56L9.3-43Q0-40-9.3-43Z", lit(SCARLET), 0.7),
        line("M-7-35Q0-33 7-35M-7-64Q0-62 7-64", GOLD, 2),
        bead(0, 18, 4.5),
    ]


def _head() -> Art:
    waxed = "M0 21C8 16 14 24 22 23C29 22 30 15 25 13C35 11 37 28 22 30C12 31 4 28 0 25Z"
    curls = "M20-44C40-46 46-28 40-18C44-10 38-4 34 2L31-16C24-20 22-26 20-30C12-24 4-28 0-32V-48Z"
    bowler = [
        inked("M-28 0C-32-46 32-46 28 0Z", lit(SCARLET), 1.2),
        brush("M-21-14Q-18-30-2-31", WHITE, 3, 0.55),
        inked("M-28-10Q0-5 28-10V0H-28Z", GILT, 0.8),
        inked("M-42-6Q0 4 42-6C44 12-44 12-42-6Z", lit(darker(SCARLET, 0.15)), 1.2),
    ]
    return [
        ears(FACE),
        line(oval(38, 19, 4.5), GOLD, 1.8),
        visage(FACE),
        mirrored(tresses(curls, HAIR, ("M22-38Q30-32 32-20", "M28-42Q42-34 37-18"))),
        place(mirrored(inked(waxed, lit(HAIR), 0.7), brush("M4 22Q14 26 24 26", "#887080", 1, 0.8)), -1),
        place(bowler, 5, -42, 1, 9),
    ]


def _arm() -> Art:
    """The right one, raised from the elbow."""
    sleeve = Limb("M30 72Q60 74 66 114", (26, 29, 24))
    return [
        inked(sleeve.outline(), STOCK),
        [fill(sleeve.ring(step, step + 2), SCARLET) for step in (1, 5, 9)],
        line(sleeve.outline(), INK, 1.2),
        inked("M55 114C56 134 80 134 83 112C85 96 82 82 82 66H68C66 84 58 96 55 114Z", lit(FACE.skin), 1, FACE.crease),
        inked(box(66, 66, 18, 9, 2), GILT, 0.8),
    ]


def _body() -> Art:
    chest = symmetric("M0 68Q12 66 15 56L42 62C48 100 42 130 40 170H0")
    panel = "M18 56L40 59C36 84 46 96 46 110L45 162L12 170L6 128C16 104 20 80 18 56Z"
    return [
        neck(FACE),
        mirrored(_arm()),
        inked(chest, STOCK),
        [fill(box(-30, y, 60, 7), SCARLET) for y in range(80, 170, 14)],
        mirrored(inked(panel, lit(WAISTCOAT), 1.2), line("M20 59C21 82 18 104 9 128L14 168", FOIL, 2.4)),
        mirrored([bead(x, y, 2.8) for x, y in ((27, 96), (23, 112), (19, 128))]),
        mirrored(inked("M0 66L18 57Q22 67 18 77Z", lit("#f8c030"), 1)),
        bead(0, 66, 4.5),
    ]


def _bunting() -> Art:
    cord = "M0 226Q60 292 250 262"
    colours = cycle((SCARLET, STOCK, WAISTCOAT, GOLD))
    flags = [
        place(inked("M-7 0H7L0 17Z", lit(colour), 0.7), x, y, 1, math.degrees(math.atan2(y1 - y0, x1 - x0)))
        for (x0, y0), (x, y), (x1, y1), colour in zip(*(flatten(cord)[0][n:] for n in range(3)), colours, strict=False)
    ]
    return [line(cord, PALE_GOLD, 1), flags]


def card() -> Art:
    dark, bright = "#4c3004", "#ffc428"
    juggler = [
        _body(),
        place(_head(), 0, 0, 1, -5),
        place(flipped(open_hand(FACE.skin, FACE.crease)), -75, 66, 0.95, -4),
        place([_club(), fist(FACE.skin, FACE.crease)], 77, 54, 0.95, 2),
    ]
    flight = ((GREEN, 96, 118), (RED, 109, 64), (BLUE, 156, 36), (YELLOW, 206, 62))
    picture = [
        place([glow(0, 0, 150, bright), glow(0, 0, 110, bright), sunburst(190, 14, PALE_GOLD, 0.6)], 162, 140),
        _bunting(),
        brush("M97 172C88 110 100 38 156 36C204 36 226 76 229 124", WHITE, 3.4, 0.7),
        place(juggler, 162, 156, 0.9),
        [place(_ball(suit), x, y) for suit, x, y in flight],
        [twinkle(x, y, 5) for x, y in ((122, 28), (186, 24), (232, 84))],
    ]
    return framed(picture, dark, bright)
