"""First light from the top of the Raven Tower. The game covers the upper middle and the lower third."""

from random import Random

from tools.art.academy import halls
from tools.art.academy.props import flying_raven, grove, masonry, perched_raven
from tools.art.drawing import Art, brush, clip, fill, flipped, glow, line, place
from tools.art.geometry import box, oval, star
from tools.art.ornament import starfield, sunburst, twinkle
from tools.art.paint import GILT, GOLD, PALE_GOLD, WHITE, across, down
from tools.art.title import cloud, mountains

_SUN_X, _SUN_Y = 1700, 486
_SUNLIGHT = "#ffd098"
_PLUMAGE = "#1a1030"
_ROSY_CLOUD = down("#a868a8", "#f898a0", "#ffd0a0", "#ffd0a000")


def _sky() -> Art:
    clouds = (
        (1760, 250, 1.3, 0.9),
        (1480, 400, 1.2, 0.8),
        (1880, 390, 0.8, 0.8),
        (200, 380, 1.3, 0.65),
        (520, 270, 0.9, 0.4),
        (900, 440, 1.5, 0.6),
        (1300, 130, 0.9, 0.35),
    )
    return [
        fill(box(0, 0, 1920, 660), down("#181c58", "#3c3488", "#8450a0", "#e07c90", "#ffb888", "#ffdca0")),
        starfield((0, 0, 1100, 220), 44, "#e0d8ff", 1.3, 4),
        fill("M330 70A40 40 0 1 0 366 130A36 36 0 0 1 330 70Z", PALE_GOLD, 0.9),
        twinkle(420, 96, 11, WHITE),
        clip(
            place([sunburst(700, 22, "#fff0c0", 0.3), glow(0, 0, 400, "#ffe8a0")], _SUN_X, _SUN_Y), box(0, 0, 1920, 620)
        ),
        fill(oval(_SUN_X, _SUN_Y, 84), down("#fffef0", "#fff0b0")),
        [cloud(x, y, size, opacity, _ROSY_CLOUD) for x, y, size, opacity in clouds],
    ]


def _hill(ridge: str) -> Art:
    return [fill(ridge + "V1000H-100Z", down("#48387c", "#2c245c", "#1c1844")), line(ridge, "#f0a898", 2.5, 0.7)]


def _treeline(left: int) -> list[tuple[float, float, float]]:
    chance = Random(left)
    return [(left + 24 * index, chance.uniform(900, 980), chance.uniform(70, 116)) for index in range(26)]


def _country() -> Art:
    mist = down("#ffd8c0", "#d898b8", "#8860a800")
    west = (
        (24, 668, 96),
        (62, 660, 66),
        (350, 668, 70),
        (384, 690, 84),
        (12, 740, 110),
        (372, 806, 70),
        (96, 800, 90),
        (132, 816, 66),
        (640, 790, 70),
        (676, 806, 56),
    )
    east = ((1420, 750, 70), (1456, 730, 60), (1716, 722, 74), (1752, 740, 92), (1380, 776, 56), (1700, 800, 96))
    return [
        place(
            mountains(
                [150, 290, 170, 240, 130, 220, 150, 250, 140, 210, 130, 230, 150, 130, 250],
                "#8460a8",
                "#f0a8a8",
                8,
                WHITE,
            ),
            0,
            -170,
        ),
        fill(box(0, 679, 1920, 20), "#f0a8a8"),
        place(
            mountains([170, 250, 130, 190, 90, 160, 100, 180, 110, 190, 130], "#584490", "#c884a8", 12, _SUNLIGHT),
            0,
            -70,
        ),
        fill(box(0, 778, 1920, 230), down("#c884a8", "#6c4c94", "#342868")),
        [
            cloud(x, y, size, 0.7, mist)
            for x, y, size in ((760, 760, 1.6), (1200, 750, 1.7), (1800, 720, 1.3), (980, 830, 2))
        ],
        _hill("M-100 690Q60 640 200 646Q340 644 400 700Q450 736 560 744Q680 780 860 1000"),
        place(flipped(_hill("M-100 800Q100 780 200 722Q330 680 460 722Q620 800 820 1000")), 1920),
        brush(
            "M200 656C220 700 120 720 220 750S420 730 510 752M1590 710C1580 750 1480 760 1500 820S1360 880 1300 930",
            "#f0c090",
            9,
            0.75,
        ),
        place(halls.theatre(), 204, 652, 1.2),
        place(halls.forge(), 520, 748, 0.8),
        place(halls.observatory(), 1580, 712, 0.95),
        grove(west + east, "#201848", "#68487c"),
        [grove(_treeline(left), "#1c1644", "#3c2c64") for left in (90, 1200)],
    ]


def _merlon(width: int, height: int) -> Art:
    return [
        fill(f"M0 0L14-16H{width - 6}L{width} 0Z", across("#70548c", "#d89c98")),
        fill(box(0, 0, width, height), down("#342858", "#1a1434")),
        masonry((4, 8, width, height - 8), (width / 3.1, 36), "#9878b8", 0.1),
        line(f"M0 0H{width}V{height}", _SUNLIGHT, 2.5, 0.55),
    ]


def _banner() -> Art:
    cloth = "M0 0C60-26 110 30 230 6L180 52L226 104C120 122 70 70 0 96Z"
    return [
        line("M0-20V640", "#1a1030", 10),
        line("M3-20V640", _SUNLIGHT, 2, 0.6),
        fill(cloth, across("#381870", "#7c38b0", "#502090", "#b058b8")),
        line(cloth, GOLD, 3),
        fill(star(84, 48, 28), GILT),
        fill("M0-58L11-26L0-14L-11-26Z", GILT),
    ]


def _battlement() -> Art:
    return [
        place(_banner(), 56, 230),
        fill(box(0, 984, 1920, 16), across("#584478", "#b88490")),
        [place(_merlon(150, 84), x, 916) for x in range(195, 1700, 230)],
        fill(box(0, 1000, 1920, 80), down("#1a1434", "#0c0a20")),
        masonry((0, 1006, 1920, 74), (96, 36), "#9878b8", 0.07),
        place(_merlon(140, 250), -20, 830),
        place(_merlon(160, 290), 1780, 790),
        place(perched_raven(_PLUMAGE, "#e8a0a0"), 1826, 782, 2.4),
    ]


def _flock() -> Art:
    towards_the_sun = (
        (1560, 190, 1.7, -10),
        (1690, 330, 1.1, -4),
        (1810, 130, 1.2, -18),
        (1600, 400, 0.7, 0),
        (1790, 430, 0.55, -8),
        (1850, 310, 0.6, -12),
        (350, 420, 1, -12),
        (170, 110, 0.8, -6),
        (400, 210, 0.6, -14),
    )
    return [flying_raven(*bird, _PLUMAGE, is_gliding=index % 2 == 1) for index, bird in enumerate(towards_the_sun)]


def dawn_backdrop() -> Art:
    return [_sky(), _country(), _flock(), _battlement()]
