"""The small signs of a mood, and the magic in a sitter's hands."""

from tools.art.drawing import Art, brush, fill, glow, inked, line, place
from tools.art.geometry import oval
from tools.art.paint import INK, WHITE, darker, down, lighter
from tools.art.suits import DROP, FLAME, FLAME_CORE

CLOUD = "M-11 7C-19 6-18-5-11-5C-11-13-1-14 2-9C8-14 15-8 13-3C20 0 16 9 9 8C6 13-2 12-3 9C-6 11-10 10-11 7Z"


def thought() -> Art:
    bubble = CLOUD + oval(-2, 17, 3) + oval(-6, 24, 1.8)
    dots = "".join(oval(x, 0, 2) for x in (-6, 0.5, 7))
    return place([inked(bubble, down(WHITE, "#d4dcf4"), 1), fill(dots, "#3c3c78")], 48, -40, 0.95)


def sweat(x: float, y: float, turn: float = 0) -> Art:
    drop = [inked(DROP, down(WHITE, "#58b8f8"), 7, "#1c4880"), brush("M-16 0Q-24 18-10 32", WHITE, 10)]
    return place(drop, x, y, 0.13, turn)


def temper(x: float, y: float) -> Art:
    vein = "M-7-2Q-2-2-2-7M2-7Q2-2 7-2M7 2Q2 2 2 7M-2 7Q-2 2-7 2"
    return place([line(vein, INK, 4.4), line(vein, "#ff5048", 2.6)], x, y, 1, 15)


def smoke(x: float, y: float, scale: float = 1) -> Art:
    puff = [inked(CLOUD, down("#d0ccd8", "#78748c"), 1, "#34304a"), brush("M-7 2Q-3-5 3-1Q5 4 0 4", "#54506a", 1.6)]
    return place(puff, x, y, scale, x)


def flame(x: float, y: float, height: float, colour: str = "#ff6a1c", core: str = "#ffe870", turn: float = 0) -> Art:
    fire = [
        glow(0, 8, 85, colour, 0.7),
        inked(FLAME, down(colour, colour, core), 3, darker(colour, 0.45)),
        place(fill(FLAME, down(core, lighter(core, 0.5))), 0, 15, 0.62),
        fill(FLAME_CORE, WHITE, 0.9),
    ]
    return place(fire, x, y, height / 100, turn)


def bolt(x: float, y: float, turn: float, colour: str, scale: float = 1) -> Art:
    return place(inked("M0 0L-6-13L-1-12L-5-28L7-8L2-9Z", WHITE, 1.3, colour), x, y, scale, turn)
