"""The mountainside of the map: its terraces, water and woods."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tools.art.academy.props import grove
from tools.art.drawing import Art, brush, fill, glow, line, place, strands
from tools.art.geometry import Point, oval, polygon, polyline
from tools.art.paint import PALE_GOLD, WHITE, down, lighter
from tools.art.title import MOONLIGHT, roughened

_FOAM = "#d0ecff"
_ROCK = ("#242658", "#30336e", "#1b1c48", "#3d4184", "#282a60")


def _terrace(back: str, brink: list[Point], drop: float, turf: str) -> Art:
    """Turf that ends at a cliff. `back` goes on from the brink's right end, round the far side."""
    chance = Random(int(drop))
    edge = roughened(brink, chance, 1)
    feet = [(x + chance.uniform(-6, 6) * (0 < x < 800), y + drop * chance.uniform(0.94, 1.06)) for x, y in edge]
    faces, ledges = [""] * len(_ROCK), ""
    for index, (top, foot) in enumerate(zip(pairwise(edge), pairwise(feet), strict=True)):
        faces[index % len(_ROCK)] += polygon([*top, *reversed(foot)])
        (x, y), width = top[0], top[1][0] - top[0][0]
        y += drop * chance.uniform(0.25, 0.6)
        ledges += polygon(
            [(x, y), (x + width * 0.7, y - 3), (x + width * 0.9, y + 2), (x + width * 0.4, y + drop * 0.4)]
        )
    return [
        fill(polygon([*edge, *reversed(feet)]), _ROCK[0]),
        [fill(face, rock) for face, rock in zip(faces[1:], _ROCK[1:], strict=True)],
        fill(ledges, MOONLIGHT, 0.12),
        line(polyline((x, y + 4) for x, y in edge), "#0c1030", 6, 0.55),
        fill(polyline(edge) + back + "Z", turf),
        line(polyline(edge), lighter(turf, 0.22), 1.8),
    ]


def _woods(*stands: tuple[float, float, float, float, int], height: float, is_distant: bool = False) -> Art:
    """Each stand is a box and its number of trees."""
    chance = Random(int(stands[0][1]))
    trees = [
        (
            left + width * (index + chance.random()) / count,
            top + depth * chance.random(),
            height * chance.uniform(0.75, 1.2),
        )
        for left, top, width, depth, count in stands
        for index in range(count)
    ]
    return grove(trees, *(("#18244e", "#2c4c7c") if is_distant else ("#0a1c34", "#1c5460")))


def _waterfall(x: float, top: float, foot: float, width: float) -> Art:
    left, right, middle = x - width / 2, x + width / 2, (top + foot) / 2
    sides = (
        f"M{left} {top}Q{left - 3} {middle} {left - 3} {foot}",
        f"M{right} {top}Q{right + 3} {middle} {right + 3} {foot}",
    )
    spray = "".join(
        oval(x + width * share, foot - rise, size)
        for share, rise, size in ((-0.6, 0, 4), (-0.3, 2, 6), (0.05, 1, 5), (0.35, 2, 6), (0.65, 0, 4))
    )
    return [
        fill(f"{sides[0]}H{right + 3}Q{right + 3} {middle} {right} {top}Z", down("#3878c0", "#68b0e8", "#b0dcf8")),
        strands(*sides, 6, WHITE, 1.8, 0.6),
        glow(x, foot, width * 1.5, _FOAM, 0.6, 0.5),
        fill(spray, down(WHITE, "#88c0f0"), 0.9),
    ]


def _water(outline: str, ripples: Sequence[tuple[int, int, int]]) -> Art:
    return [
        line(outline, "#101c40", 5),
        fill(outline, down("#3880c4", "#2858a4", "#1e3c88")),
        line(outline, "#88c8f0", 0.9, 0.6),
        brush("".join(f"M{x} {y}q{reach / 2} 2 {reach} 0" for x, y, reach in ripples), _FOAM, 1.4, 0.6),
    ]


def _meadow(area: tuple[float, float, float, float], count: int) -> Art:
    (left, top, width, depth), chance = area, Random(count)
    spots = [(left + width * chance.random(), top + depth * chance.random()) for _ in range(count)]
    return [
        line("".join(f"M{x:.0f} {y:.0f}l-2-3m3 3v-4m1 4l2-3" for x, y in spots[::2]), "#58a0a0", 0.7, 0.55),
        fill("".join(oval(x, y, 0.9) for x, y in spots[1::2]), "#c8d8ff", 0.6),
    ]


def heights() -> Art:
    """The two upper terraces, and the gorge between them."""
    west: list[Point] = [
        (0, 226),
        (40, 240),
        (84, 236),
        (130, 252),
        (190, 258),
        (250, 254),
        (300, 262),
        (346, 252),
        (376, 226),
    ]
    east: list[Point] = [(470, 212), (496, 226), (540, 222), (600, 232), (660, 226), (716, 216), (756, 200), (800, 208)]
    return [
        fill("M340 196H500V320H340Z", "#161a46"),
        fill("M320 182Q420 166 520 178V204H320Z", "#263c6c"),
        fill("M452 176Q414 182 409 198H435Q432 184 462 177Z", down("#384c98", "#3878c0")),
        _woods((350, 178, 66, 8, 5), (462, 180, 30, 6, 2), height=22, is_distant=True),
        _waterfall(422, 196, 300, 26),
        _terrace("Q372 196 330 184Q180 160 0 186", west, 96, "#2c4c7c"),
        _terrace("V178Q700 160 600 166Q490 172 474 196", east, 128, "#304678"),
        _woods((18, 186, 90, 40, 8), (322, 186, 30, 10, 3), height=38),
        _woods((726, 176, 58, 20, 4), (492, 184, 26, 6, 2), height=30),
        glow(700, 306, 170, MOONLIGHT, 0.4, 0.2),
        glow(120, 304, 170, MOONLIGHT, 0.35, 0.14),
    ]


def slopes() -> Art:
    """The middle terrace, with the pool under the great fall."""
    brink: list[Point] = [(0, 372), (50, 384), (110, 372), (180, 380), (250, 368), (310, 384), (360, 380), (410, 384)]
    return [
        _terrace("V440H800V318Q700 330 600 316Q500 304 420 300Q340 306 260 316Q120 326 0 308", brink, 62, "#245070"),
        _water(
            "M392 302Q420 294 456 303Q468 316 436 324Q414 334 412 356L404 384H376Q378 350 388 330Q368 312 392 302Z",
            ((396, 312, 20), (428, 314, 18), (392, 326, 18), (386, 370, 14)),
        ),
        glow(422, 298, 46, _FOAM, 0.8, 0.4),
        _meadow((130, 330, 230, 36), 30),
        _woods((18, 322, 58, 46, 6), (176, 324, 90, 30, 7), (468, 308, 46, 22, 4), height=38),
        _woods((690, 326, 90, 50, 9), height=44),
    ]


def valley() -> Art:
    """The valley's floor, the lake, and the Observatory's bluff above them."""
    bluff: list[Point] = [(428, 478), (490, 486), (550, 482), (620, 490), (690, 480), (740, 462), (800, 468)]
    lake = "M376 424H408Q404 446 420 470Q430 500 470 500H800V600H500Q470 580 448 556Q400 530 384 490Q368 456 376 424Z"
    ripples = (
        (384, 440, 16),
        (398, 498, 22),
        (420, 520, 26),
        (458, 546, 30),
        (506, 574, 36),
        (716, 548, 30),
        (540, 552, 24),
    )
    glitter = "".join(
        f"M{x} {y}q{reach / 2} 1 {reach} 0"
        for x, y, reach in ((624, 552, 44), (640, 559, 52), (616, 566, 48), (638, 574, 40), (626, 582, 34))
    )
    return [
        fill("M0 424Q120 408 250 418Q330 428 390 420L470 440V520L520 600H0Z", "#1b425a"),
        _water(lake, ripples),
        line("M446 522L490 540L620 544L690 534L740 516H800", "#101848", 12, 0.45),
        _terrace("V400H470Q420 384 408 384Q404 446 424 466", bluff, 50, "#245070"),
        _waterfall(390, 382, 426, 26),
        glow(650, 566, 70, PALE_GOLD, 0.3, 0.35),
        brush(glitter, PALE_GOLD, 2, 0.8),
        fill("M0 556Q90 532 190 560T356 572Q420 560 470 580L500 600H0Z", "#14324a"),
        _meadow((280, 430, 84, 100), 22),
        _meadow((450, 350, 300, 70), 26),
        _woods((21, 424, 40, 70, 5), (276, 424, 76, 14, 4), (716, 404, 62, 48, 5), height=46),
    ]


def _boulder(x: float, y: float, size: float) -> Art:
    return place(
        [fill("M-9 0L-7-7L0-11L7-8L10 0L1 2Z", _ROCK[1]), fill("M0-11L7-8L10 0L3-4L-3-6Z", "#6c78b0")], x, y, size
    )


def foreground() -> Art:
    boulders = (
        (410, 394, 1.2),
        (412, 408, 1.4),
        (410, 426, 1.1),
        (368, 430, 1),
        (398, 528, 0.9),
        (464, 318, 1),
        (372, 312, 1.1),
    )
    return [
        [_boulder(*boulder) for boulder in boulders],
        _woods((24, 572, 30, 18, 2), (60, 584, 220, 7, 10), (440, 584, 50, 7, 3), height=44),
    ]
