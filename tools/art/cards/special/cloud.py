"""A cloud that blows where it likes, under a rainbow of the four suits."""

from collections.abc import Sequence

from tools.art.cards.frame import framed, rays
from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, brows, eyes
from tools.art.geometry import oval
from tools.art.ornament import twinkle
from tools.art.paint import PALE_GOLD, WHITE, domed, down, outward, sheer
from tools.art.suits import BLUE, GREEN, RED, YELLOW

FACE = Face("#dce8fc", "#2878d8", "#7890c8", nose_width=5.5, nose_length=13, gaze=-1.8, raised_brow=4, brow_weight=4.5)
OUTLINE = "#34508c"
SHADE = "#98b0e0"


def billows(puffs: Sequence[tuple[float, float, float]], light: str, shade: str) -> Art:
    """Round puffs inside one outline."""
    return [
        line("".join(oval(*puff) for puff in puffs), OUTLINE, 2.4),
        [fill(oval(*puff), domed(light, light, shade)) for puff in puffs],
    ]


def _rainbow() -> Art:
    return [
        line(
            f"M{-radius} 30V0A{radius} {radius} 0 0 1 {radius} 0V30",
            down(suit.bright, suit.bright, sheer(suit.bright, 0.2)),
            9.4,
        )
        for suit, radius in ((RED, 72), (YELLOW, 63), (GREEN, 54), (BLUE, 45))
    ]


def _face() -> Art:
    cheek = [glow(23, 19, 17, "#ff88a8", 0.55), brush("M20 32C34 36 44 22 35 10", SHADE, 2.2)]
    crease = "#7088c0"
    return [
        mirrored(cheek),
        eyes(FACE),
        brows(FACE),
        brush("M-6 12Q-1 19 5 12", crease, 2),
        fill(oval(-5, 27, 4.6, 4), down("#203068", "#5878c0")),
        brush("M3 21Q9 27 2 34M-11 22Q-6 18-1 21", crease, 1.8),
    ]


def _cloud() -> Art:
    behind = ((-52, 34, 24), (54, 36, 24), (-22, 50, 24), (22, 52, 25))
    crown = (
        (-30, -38, 26),
        (42, -28, 25),
        (8, -48, 30),
        (-54, -6, 25),
        (60, 4, 22),
        (-40, 26, 26),
        (40, 28, 27),
        (0, 38, 28),
    )
    curls = (
        "M-44-42C-36-56-18-50-22-38C-25-32-32-35-30-40M4-62C20-70 32-54 22-46C16-42 12-48 16-52M58-8"
        "C74-8 76 12 64 13C58 13 58 6 62 5"
    )
    return [
        billows(behind, "#a8b8e4", "#5868a8"),
        billows(crown, WHITE, SHADE),
        glow(0, 0, 66, WHITE),
        fill(oval(0, 0, 52), outward(WHITE, WHITE, WHITE, sheer(WHITE, 0))),
        brush(curls, SHADE, 2.2),
        place(_face(), 0, -8, 1.22, -4),
    ]


def _wind() -> Art:
    gusts = (
        "M150 171C122 186 104 240 52 246C26 248 26 222 42 224C52 226 50 236 43 236"
        "M152 172C128 198 122 262 70 278C46 284 42 260 56 260C64 261 63 269 58 270"
        "M154 172C138 204 150 256 124 276C110 286 100 276 108 269"
    )
    breath = "M153 169C118 184 104 236 60 246L124 278C150 250 138 204 153 169Z"
    return [
        fill(breath, down("#78b8f0", "#b8e0ffa0", "#b8e0ff00")),
        brush(gusts, OUTLINE, 6.4, 0.5),
        brush(gusts, WHITE, 4.4),
    ]


def _storm() -> Art:
    drops = ((166, 238), (158, 266), (174, 280), (228, 232), (232, 262), (218, 282))
    drop = inked("M0-8C6 0 5 5 0 5C-5 5-6 0 0-8Z", down(WHITE, "#78d0ff"), 0.6, OUTLINE)
    return [
        [place(drop, x, y, 1, 14) for x, y in drops],
        glow(198, 246, 42, "#fff0a0", 0.7),
        inked(
            "M192 200H216L203 234L218 232L186 290L195 249L180 251Z", down(WHITE, "#ffe050", "#ffb020"), 1.1, "#8c5410"
        ),
    ]


def card() -> Art:
    dark, bright = "#0c4c94", "#90dcff"
    picture = [
        place(rays(bright), 160, 130),
        place(_rainbow(), 161, 104),
        billows(((8, 300, 22), (38, 306, 22), (244, 304, 20)), "#78b0e8", "#3878c0"),
        _storm(),
        place(_cloud(), 159, 146, 0.98),
        _wind(),
        [twinkle(x, y, size, PALE_GOLD) for x, y, size in ((98, 34, 6), (120, 20, 3.5), (232, 58, 4))],
    ]
    return framed(picture, dark, bright)
