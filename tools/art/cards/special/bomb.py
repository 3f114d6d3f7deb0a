"""An iron bomb with a furnace for a grin, which blows the trick away."""

from tools.art.cards.frame import framed, rays
from tools.art.cards.special.anatomy import Limb
from tools.art.drawing import Art, brush, clip, fill, glow, inked, line, mirrored, place
from tools.art.geometry import box, oval, polar, polygon, polyline, star
from tools.art.ornament import bead, starfield, twinkle
from tools.art.paint import (
    BRONZE,
    DEEP_GOLD,
    FOIL,
    GOLD,
    INK,
    PALE_GOLD,
    STOCK,
    WHITE,
    across,
    domed,
    down,
    outward,
)
from tools.art.suits import BLUE, GREEN, RED, Suit, emblem

EMBER = down("#fff8c0", "#ffc030", "#ff6a18")
# How far each point of the blast reaches, clockwise from the top.
BLAST = (128, 104, 132, 100, 112, 96, 118, 92, 110, 126, 118, 84, 80, 92, 122, 100)


def _blast() -> Art:
    step = 360 / len(BLAST)
    points = polygon(
        point for n, reach in enumerate(BLAST) for point in (polar(reach, n * step), polar(72, (n + 0.5) * step))
    )
    return [
        inked(points, outward("#ffe060", "#ffc030", "#ff8a18", "#e83c14"), 1.2, "#701808"),
        place(fill(points, outward(WHITE, "#fffad0", "#ffe050")), 0, 0, 0.84, 4),
    ]


def _face() -> Art:
    eye = [
        glow(25, -2, 24, "#ff8020", 0.55),
        inked("M9 4L42-14C46 6 26 16 9 4Z", EMBER, 1.4),
        fill(oval(25, 1, 3.6, 5), INK),
        brush("M5 0Q24-14 48-23", "#9aa0b8", 4.5),
    ]
    grin = (
        "M-42 20L-30 25L-24 33L-16 28L-8 37L0 30L8 37L16 28L24 33L30 25L42 20Q38 36 29 44L23 40L16 52L8 46"
        "L0 55L-8 46L-16 52L-23 40L-29 44Q-38 36-42 20Z"
    )
    return [mirrored(eye), glow(0, 38, 46, "#ff7018", 0.5, 0.55), inked(grin, EMBER, 1.4)]


def _shell() -> Art:
    ball = oval(0, 0, 67)
    brass = across(DEEP_GOLD, PALE_GOLD, GOLD, DEEP_GOLD, BRONZE)
    return [
        inked("M-17-80V-60H17V-80Z", brass),
        fill(ball, domed("#7c8098", "#34364c", "#181826", "#0a0a12")),
        clip([inked("M-70-30Q0-14 70-30V-43Q0-28-70-43Z", FOIL, 1)], ball),
        [bead(x, -28.7 - x * x / 640, 2.8) for x in range(-48, 49, 16)],
        brush("M-42-44Q-30-58-10-60", WHITE, 6, 0.6),
        brush("M62-12C68 22 44 58 10 64", "#ff9a38", 4, 0.85),
        brush("M-63-8Q-64 18-50 38", "#b8c0e0", 2.4, 0.5),
        line("M24-60L20-52L28-48L24-41M20-52L13-50M52 22L58 14L54 6L62 0", "#ffb838", 1.3),
        _face(),
        line(ball, INK, 1.6),
        inked("M-23-65Q0-70 23-65L25-59Q0-53-25-59Z", brass),
        inked(box(-21, -86, 42, 9, 4), brass),
    ]


def _fuse() -> Art:
    rope = Limb("M172 122C176 96 206 100 204 76C202 56 176 70 166 52", (8, 7))
    twists = "".join(polyline([rope.at(step, -1), rope.at(step + 1, 1)]) for step in range(rope.steps))
    spark = [
        glow(0, 0, 44, "#ffb030"),
        fill(star(0, 0, 28, 9, 0.3), outward(WHITE, "#ffe060", "#ff7a18")),
        place(fill(star(0, 0, 17, 9, 0.4), WHITE), turn=20),
        [twinkle(*polar(reach, angle), 4) for reach, angle in ((34, -70), (32, 20), (36, 66), (34, -128))],
    ]
    return [inked(rope.outline(), "#d8b078"), line(twists, BRONZE, 1.1), place(spark, 163, 48)]


def _flying_card(suit: Suit) -> Art:
    return [
        inked(box(-14, -20, 28, 40, 3), down(WHITE, STOCK, "#d8b888"), 1),
        line(box(-11, -17, 22, 34, 2), GOLD, 0.8),
        place(emblem(suit, suit.ink, STOCK), scale=0.2),
    ]


def _smoke() -> Art:
    far = (
        "M60 290Q54 268 74 268Q76 248 96 254Q112 246 118 258H196Q198 246 214 250Q218 228 236 236"
        "Q244 228 252 232V300H60Z"
    )
    near = (
        "M0 272Q16 258 28 274Q44 268 50 282Q66 270 80 282Q98 266 114 280Q128 272 138 284Q156 272 172 283"
        "Q184 268 202 277Q214 256 232 268Q240 260 252 264V350H0Z"
    )
    curls = (
        "M82 272C82 258 102 258 100 270M222 256C222 242 240 242 238 253M8 284C10 272 26 276 20 286M210 286"
        "C210 270 230 272 226 284"
    )
    return [
        inked(far, down("#ffd8a0", "#c06848", "#502838"), 1, "#502028"),
        inked(near, down("#a89098", "#403848", "#201c28", "#1a1a20"), 1),
        brush(curls, "#502838", 1.8, 0.8),
    ]


def card() -> Art:
    dark, bright = "#1a1a20", "#8c8890"
    picture = [
        place(rays(bright), 158, 160),
        starfield((84, 14, 152, 120), 22, "#ffc050", 1, 7),
        place(_blast(), 160, 192),
        [
            place(_flying_card(suit), x, y, size, turn)
            for suit, x, y, size, turn in (
                (BLUE, 101, 84, 0.9, -26),
                (RED, 224, 112, 0.8, 28),
                (GREEN, 42, 244, 0.9, -58),
            )
        ],
        _fuse(),
        _smoke(),
        place(_shell(), 157, 205, 1, 10),
    ]
    return framed(picture, dark, bright)
