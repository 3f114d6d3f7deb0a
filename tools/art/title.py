"""The title screen's backdrop. The left stays dark and calm for the logo and the menu.

Rasterising costs by the area painted, and delays the first frame, so each layer reaches only as far as it shows.
"""

import math
from itertools import pairwise
from random import Random

from tools.art.cards.landscapes import dragon
from tools.art.drawing import Art, brush, fill, glow, line, mirrored, place
from tools.art.geometry import Point, between, box, flatten, oval, polygon, polyline
from tools.art.ornament import starfield, twinkle
from tools.art.paint import GOLD, NIGHT, PALE_GOLD, Paint, across, domed, down, outward, sheer

MOON_X, MOON_Y = 1340, 400
SHORE = 850
LAMPLIGHT = "#ffc860"
MOONLIGHT = "#a8b4f8"
SHADOW = "#0a0b24"
MOONLIT_CLOUD = down("#9890d8", "#4c4aa0", "#2c2e7800")


def roughened(corners: list[Point], chance: Random, passes: int = 2) -> list[Point]:
    for _ in range(passes):
        finer = [corners[0]]
        for start, end in pairwise(corners):
            x, y = between(start, end, chance.uniform(0.35, 0.65))
            finer += [(x, y + (end[0] - start[0]) * chance.uniform(-0.13, 0.13)), end]
        corners = finer
    return corners


def mountains(heights: list[int], top: str, mist: str, seed: int, light: str = MOONLIGHT) -> Art:
    """Mountains whose heights alternate between valley and peak, lit on the side that faces the moon."""
    chance = Random(seed)
    corners: list[Point] = [(1920 * index / (len(heights) - 1), SHORE - height) for index, height in enumerate(heights)]
    slopes = [roughened([start, end], chance) for start, end in pairwise(corners)]
    faces = []
    for rise, fall in zip(slopes[::2], slopes[1::2], strict=True):
        (x, y), slope = fall[0], fall if fall[0][0] < MOON_X else rise[::-1]
        drop = SHORE - y
        spur = [
            (x + 30, y + drop * 0.7),
            (x - 14, y + drop * 0.42),
            (x + 14, y + drop * 0.24),
            (x - 6, y + drop * 0.12),
        ]
        faces.append(fill(polygon([*slope, *spur]), down(light, sheer(light, 0)), 0.08 + 0.26 * x / 1920))
    ridge = [point for slope in slopes for point in slope]
    return [fill(polygon([*ridge, (1920, SHORE + 1), (0, SHORE + 1)]), down(top, mist)), faces]


def _fir(x: float, y: float, height: float, colour: str) -> Art:
    chance = Random(int(x))
    tiers = 7 + int(height / 36)

    def boughs(side: int) -> list[Point]:
        points = []
        for tier in range(1, tiers + 1):
            level = y - height + height * tier / tiers
            reach = side * height * 0.23 * tier / tiers * chance.uniform(0.75, 1.1)
            droop = height / tiers * 0.35
            points += [
                (x + reach * 0.7, level - droop),
                (x + reach, level - droop * 0.6),
                (x + reach * 0.75, level + droop * 0.3),
                (x + reach * 0.35, level - droop * 0.4),
            ]
        return points

    return fill(polygon([(x, y - height * 1.04), *boughs(1), (x, y + 20), *reversed(boughs(-1))]), colour)


def moon() -> Art:
    seas = (
        (-120, -110, 62, 48),
        (-160, -30, 40, 56),
        (130, -120, 44, 36),
        (170, 20, 52, 64),
        (-130, 120, 30, 24),
        (100, 150, 34, 26),
    )
    craters = ((-70, -190, 15), (-205, 60, 13), (190, -70, 11), (80, -195, 9), (-180, -120, 8), (205, 110, 10))
    return [
        fill(oval(0, 0, 470), outward(*(sheer("#8c90f0", strength) for strength in (0.8, 0.8, 0.55, 0.16, 0)))),
        fill(oval(0, 0, 262), domed("#fffbe8", "#fbeab4", "#dcb478")),
        [glow(x, y, width * 1.7, "#c09870", 0.45, height / width) for x, y, width, height in seas],
        [
            [fill(oval(x, y, size), "#c8a070", 0.3), fill(oval(x + 2, y + 2, size * 0.75), "#fff4d0", 0.4)]
            for x, y, size in craters
        ],
        line(oval(0, 0, 292), GOLD, 1.5, 0.4),
    ]


def cloud(x: float, y: float, size: float, opacity: float, paint: Paint = MOONLIT_CLOUD) -> Art:
    crest = "M-200 0C-170-4-160-20-130-16C-120-44-76-46-60-26C-44-66 24-66 36-28C60-44 96-34 102-14C140-24 160-4 220 0"
    return place(fill(crest + "C100 14-100 14-200 0Z", paint, opacity), x, y, size)


def lit_window(x: float, y: float, size: float) -> Art:
    pane = fill("M-6 10V-4Q-6-10 0-15Q6-10 6-4V10Z", down("#fff4c0", "#ffa838"))
    return place([glow(0, 0, 28, LAMPLIGHT, 0.5), pane, line("M0-14V10M-6-1H6", "#603010", 1)], x, y, size)


def _turret(x: float, top: float, foot: float, radius: float) -> Art:
    """A round tower with a jettied chamber and a swept roof, whose eaves are at `top`."""
    stone = across("#4c4c94", "#222458", "#14153c", SHADOW, "#26285c")
    height = foot - top
    courses = "".join(f"M{-radius} {y}q{radius} -7 {2 * radius} 0" for y in range(int(radius * 2.2), int(height), 34))
    chamber = [
        fill("M-50 0H50V52L40 72H-40L-50 52Z", stone),
        line("M-51 52Q0 44 51 52", "#6868b0", 2.5),
        line("M-34 54V66M-12 52V64M12 52V64M34 54V66", SHADOW, 6),
        fill(
            "M-66 6C-30-30-14-90 0-160C14-90 30-30 66 6Q0-8-66 6Z", across("#7858c0", "#3c2884", "#1a1248", "#2c2068")
        ),
        line("M-42-23Q0-34 42-23M-27-56Q0-63 27-56M-16-92Q0-96 16-92", SHADOW, 1.5, 0.5),
        line("M-66 6Q0-8 66 6M0-156V-186", "#c89a48", 2.6),
        fill("M1-186Q20-192 44-178Q22-178 1-170Z", "#c03458"),
        lit_window(0, 28, 1.3),
        mirrored(lit_window(30, 29, 1)) if radius > 30 else [],
    ]
    art = [
        fill(polygon([(-radius, 0), (radius, 0), (radius * 1.12, height), (-radius * 1.12, height)]), stone),
        line(courses, SHADOW, 1.5, 0.5),
        place(chamber, scale=radius / 40),
        [
            lit_window((index % 2 - 0.5) * radius * 0.6, y, 0.5 + radius / 80)
            for index, y in enumerate(range(int(radius * 2.9), int(height) - 30, 78))
        ],
    ]
    return place(art, x, top)


def _castle() -> Art:
    battlements = "M-128 10V-62" + "h12v9h10v-9" * 11 + "h12V10Z"
    art = [
        line("M20-250Q70-260 104-216M-20-170Q-60-186-96-150", "#181a48", 13),
        _turret(106, -246, 0, 25),
        _turret(-98, -178, 0, 27),
        _turret(0, -338, 0, 42),
        _turret(-58, -322, -262, 14),
        fill("M-74-263H-42V-222Z", "#2a2c68"),
        _turret(58, -128, 0, 20),
        fill(battlements, across("#3c3c80", "#181a48", SHADOW)),
        _turret(146, -84, 40, 19),
        lit_window(-30, -14, 2.3),
        [lit_window(x, -26, 0.7) for x in (-96, 34, 84)],
    ]
    return place(art, MOON_X, 694)


def _crag() -> Art:
    outline: list[Point] = [
        (1010, 930),
        (1090, 858),
        (1130, 842),
        (1166, 760),
        (1196, 742),
        (1200, 696),
        (1480, 694),
        (1520, 724),
        (1530, 770),
        (1580, 806),
        (1610, 870),
        (1730, 934),
    ]
    # Each ledge is the top of a buttress whose lit face fades on the way down.
    ledges = (
        (1200, 700, 50),
        (1400, 712, 44),
        (1464, 730, 50),
        (1166, 762, 54),
        (1356, 768, 48),
        (1450, 796, 60),
        (1520, 812, 50),
        (1128, 842, 50),
        (1380, 838, 54),
        (1556, 850, 44),
    )
    buttress = [
        fill("M0 2L18-3L50 0L44 40L52 96L-22 100L-8 52Z", down("#30347c", "#14163c", "#0e103000")),
        fill("M0 2L18-3L14 34L20 52L4 96L-22 100L-8 52Z", down("#5c60b0", "#282c6880", "#20245800")),
        line("M0 2L18-3L50 0", MOONLIGHT, 1.6, 0.55),
    ]
    stair = "M1310 700C1300 730 1250 740 1262 766S1340 790 1316 826S1220 850 1196 916"
    lamps = ((1276, 730), (1282, 772), (1330, 808), (1268, 842), (1212, 878))
    return [
        fill(polygon(roughened(outline, Random(3))), down("#1c1e50", "#0e1030", SHADOW)),
        [place(buttress, x, y, width / 60) for x, y, width in ledges],
        line(stair, down("#80603c", "#302850"), 11, 0.7),
        line("".join(f"M{x - 8:.0f} {y:.0f}h16" for x, y in flatten(stair)[0]), down(LAMPLIGHT, "#60507c"), 2, 0.8),
        [[glow(x, y, 24, LAMPLIGHT, 0.6), fill(oval(x, y, 3), "#fff4c0")] for x, y in lamps],
        [
            _fir(x, y, height, SHADOW)
            for x, y, height in ((1150, 822, 70), (1108, 862, 60), (1560, 806, 76), (1596, 856, 84), (1640, 900, 70))
        ],
    ]


def _lake() -> Art:
    chance = Random(4)
    ripples = ""
    for y in range(SHORE + 30, 1076, 5):
        x, reach = MOON_X + chance.uniform(-230, 230), chance.uniform(24, 110)
        ripples += f"M{x - reach:.0f} {y}q{reach:.0f} 1 {2 * reach:.0f} 0"
    return [
        fill(box(0, SHORE, 1920, 1080 - SHORE), down("#2c3078", "#141844", NIGHT)),
        glow(MOON_X, 985, 380, "#f0d8a0", 0.3, 0.24),
        brush("M300 884q130 1 260 0M520 906q150 1 300 0M700 872q110 1 220 0", MOONLIGHT, 2, 0.2),
        brush(ripples, down(PALE_GOLD, "#7c78c8"), 3.4, 0.55),
    ]


def _far_woods() -> Art:
    chance = Random(6)
    tops: list[Point] = []
    for x in range(0, 1920, 9):
        height = (34 + 10 * math.sin(x / 90)) * chance.uniform(0.5, 1.4)
        tops += [(x, SHORE - height * 0.35), (x + 4.5, SHORE - height)]
    woods = polygon([*tops, (1920, SHORE + 40), (0, SHORE + 40)])
    return [
        fill(woods, down("#181a4c", "#181a4c", "#14163f", "#1c205800")),
        line(f"M0 {SHORE}H1920", MOONLIGHT, 1.5, 0.16),
    ]


def _traveller() -> Art:
    """A wizard on the near shore, looking up at the tower."""
    return [
        fill(
            "M-52 4C-30-20-26-60-12-86L-14-96L-34-96L-14-106C-10-124-14-136-28-146"
            "C-6-144 6-124 12-108L32-102L12-95L14-84L38-70L42-78L46-66L34-46L22-52L26 4Z",
            "#05061a",
        ),
        brush("M12-108C6-124-6-144-26-146M14-80Q22-40 26 0", MOONLIGHT, 2, 0.7),
        line("M38 4L46-128", "#05061a", 4),
        twinkle(46, -136, 26, "#7ce4ff"),
    ]


def _near_shore() -> Art:
    chance = Random(9)
    bank = roughened([(0, 900), (300, 950), (700, 975), (900, 940), (1020, 944), (1100, 1020), (1300, 1080)], chance)
    trees = ((30, 950, 500), (140, 970, 370), (226, 975, 220), (1890, 1110, 600), (1790, 1110, 390), (1710, 1110, 220))
    return [
        fill(polyline(bank) + "H0Z", "#05061a"),
        [_fir(x, y, height, "#05061a") for x, y, height in trees],
        glow(990, 850, 130, "#7ca4ff", 0.3),
        place(_traveller(), 960, 950, 1.2),
    ]


def title_backdrop() -> Art:
    return [
        fill(box(0, 0, 1920, 760), down(NIGHT, "#10133a", "#1c2058", "#34307c")),
        starfield((0, 0, 1920, 620), 170, "#8c94d0", 1.3, 11),
        starfield((900, 20, 1020, 520), 60, PALE_GOLD, 2.2, 12),
        brush("M1120 120Q1050 156 980 204", across(PALE_GOLD, sheer(PALE_GOLD, 0)), 3.5),
        place(moon(), MOON_X, MOON_Y),
        cloud(1610, 500, 1.15, 0.9),
        cloud(1090, 580, 1.05, 0.85),
        cloud(1700, 250, 0.6, 0.45),
        mountains([130, 230, 130, 200, 110, 190, 120, 260, 150, 220, 170, 330, 190, 290, 200], "#20245e", "#3c3c88", 2),
        mountains([90, 170, 60, 110, 40, 130, 50, 100, 70, 190, 110], "#101338", "#2a2c70", 5),
        _lake(),
        _far_woods(),
        _castle(),
        _crag(),
        glow(1090, 890, 300, MOONLIGHT, 0.3, 0.12),
        glow(1600, 915, 300, MOONLIGHT, 0.25, 0.12),
        place(dragon("#1c1848"), 1510, 300, 1.5, 10),
        _near_shore(),
    ]
