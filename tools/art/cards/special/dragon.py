"""An emerald dragon that breathes fire over its hoard."""

from random import Random

from tools.art.cards.frame import framed, halo
from tools.art.cards.special.anatomy import Limb, fang
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, line, place
from tools.art.geometry import oval, polygon, polyline
from tools.art.ornament import gem, twinkle
from tools.art.paint import BRONZE, GILT, INK, WHITE, across, darker, down, lighter, lit, slant

HIDE = "#1ca070"
SHADE = darker(HIDE, 0.6)
SHINE = "#a8f4b8"
IVORY = slant("#fff8e0", "#f0d8a0", "#a07838")
MEMBRANE = slant("#ff7040", "#c82028", "#600c20")


def _horn(spine: str, width: float) -> Art:
    horn = Limb(spine, (width, width * 0.7, 0))
    edges = "".join(polyline(horn.at(step, side) for step in range(horn.steps + 1)) for side in (-1, 1))
    ridges = "".join(polyline([horn.at(step, -0.9), horn.at(step + 1, 0.9)]) for step in range(1, 9))
    root = inked(oval(*horn.at(0, 0), width / 2), "#dcc088")
    return [root, fill(horn.outline(), IVORY), line(edges, INK, 1.1), line(ridges, BRONZE, 0.7, 0.5)]


def _head() -> Art:
    """In profile, facing left."""
    skull = (
        "M38-10C30-28 8-30-8-22C-16-18-22-12-34-11C-42-10-46-17-54-16C-64-15-70-4-68 8L-64 15L-60 8"
        "C-50 12-40 7-30 9C-16 12-4 8 10 16C20 32 46 20 38-10Z"
    )
    jaw = (
        "M14 12C0 22-14 32-30 38C-38 41-44 42-50 40L-53 35C-59 43-53 52-45 52L-38 62L-32 50L-21 57L-18 46"
        "L-5 51L-3 42C16 40 34 34 38 14Z"
    )
    eye = "M-19-5C-14-14-4-16 6-14C4-4-8 0-19-5Z"
    return [
        _horn("M-2-20C6-40 24-38 36-60", 13),
        inked("M24-8L70-20Q58-6 74 6Q56 10 62 28Q46 24 42 44L22 22Z", MEMBRANE),
        brush("M30 0Q50-8 70-20M30 6Q52 4 74 6M30 12Q46 18 62 28M28 18Q34 30 42 44", "#ffc060", 2.4),
        fill("M-46 6L16 8L12 26L-42 44C-28 30-30 18-46 6Z", across("#ffb030", "#a01820", "#380818")),
        _fire(),
        [fang(x, y, length) for x, y, length in ((-45, 43, -13), (-34, 41, -8), (-24, 37, -8), (-14, 32, -7))],
        inked(jaw, lit(HIDE), 1.3),
        brush("M-46 46Q-14 40 12 22", SHINE, 1.8, 0.6),
        [fang(x, 7, length, 6) for x, length in ((-53, 18), (-43, 11), (-33, 14), (-23, 11), (-13, 11), (-4, 10))],
        inked("M-46-14L-42-27L-35-11ZM-32-11L-25-22L-21-14Z", IVORY, 0.9),
        inked(skull, down(lighter(HIDE, 0.3), HIDE, darker(HIDE, 0.3)), 1.3),
        fill(
            "M-66 4C-44 8-30 0-10 4C8 6 14 14 24 12Q36 8 38-6C44 20 20 31 10 16C-4 8-16 12-30 9C-40 7-50 12-60 8Z",
            SHADE,
            0.45,
        ),
        brush("M-64-6Q-58-16-46-11M-40-7Q-28-6-20-13", SHINE, 2.4, 0.8),
        brush("M-44-3Q-40 0-41 4M-36-4Q-32 0-33 4M-28-4Q-24 0-25 4M8 19Q16 16 13 8", SHADE, 1.6),
        brush("M14 0q6 3 9-3M22 6q6 3 9-3M24-4q6 3 9-3M16 9q4 3 8 0", SHADE, 1.4, 0.8),
        fill("M-61-3C-59-10-52-10-49-6Q-56-6-61-3Z", INK),
        fill("M-23-5C-18-20 0-22 11-16C8 2-10 5-23-5Z", SHADE, 0.8),
        inked(eye, down("#ff9a20", "#fff070"), 1),
        brush("M-6-15Q-8-9-6-2", INK, 3.4),
        fill(oval(-10, -8, 1.4), WHITE),
        inked("M-24-5C-18-20-2-26 20-28L11-21L20-17C4-17-12-14-24-5Z", down(SHINE, HIDE), 1),
        _horn("M18-16C36-36 54-24 72-42", 16),
    ]


def _neck() -> Art:
    neck = Limb("M188 94C220 116 214 160 190 186C162 216 156 256 172 306", (38, 46, 62, 96))
    crest = [
        inked(polygon([neck.at(step, 0.8), neck.at(step + 2, 1.65), neck.at(step + 2, 0.8)]), MEMBRANE, 1)
        for step in range(2, 12, 2)
    ]
    plates = "".join(
        polyline([neck.at(step, -1)]) + "Q" + polyline([neck.at(step + 1, -0.6), neck.at(step, -0.15)])[1:]
        for step in range(3, neck.steps)
    )
    scales = "".join(
        polyline([neck.at(step, side + step % 2 * 0.14)]) + "m-3.5 0q3.5 6 7 0"
        for step in range(3, neck.steps - 1)
        for side in (0.08, 0.36, 0.64)
    )
    return [
        crest,
        fill(neck.outline(), across(lighter(HIDE, 0.15), HIDE, darker(HIDE, 0.2))),
        fill(neck.outline(0.55, 1), SHADE, 0.45),
        line(scales, SHADE, 1, 0.75),
        inked(neck.outline(-1, -0.15), across("#fff0b0", "#f4c860", "#d08830"), 0.9, BRONZE),
        line(plates, BRONZE, 1, 0.8),
        line(neck.outline(), INK, 1.4),
    ]


def _wing() -> Art:
    """Spread to the left from a shoulder at the origin."""
    bones = ("M-44-72C-72-62-100-30-116 10", "M-44-72C-62-46-74-14-78 26", "M-44-72C-46-40-42-4-34 36")
    return [
        inked("M0 0L-44-72C-72-62-100-30-116 10Q-92 0-78 26Q-54 12-34 36Q-10 24 10 50Z", MEMBRANE, 1.2),
        brush("M-56-56Q-84-28-94 2M-51-46Q-58-14-56 14M-36-40Q-26-6-16 22", "#580c1c", 3, 0.5),
        [inked(Limb(bone, (6, 4, 1)).outline(), lit(HIDE), 0.9) for bone in bones],
        _horn("M-44-70Q-48-84-36-92", 8),
        inked(Limb("M6 14C-4-14-34-30-44-74", (22, 11, 9)).outline(), lit(HIDE)),
    ]


def _fire() -> Art:
    """A jet from the throat, in the coordinates of the head."""
    jet = (
        "M0 18C-24 12-44 10-66 16C-76 18-82 16-88 10Q-88 20-82 24Q-94 26-100 38Q-92 34-86 37Q-98 48-95 64"
        "Q-90 54-82 52Q-86 64-78 74Q-78 58-64 48C-48 34-24 26 0 18Z"
    )
    core = "M-4 18C-30 16-52 18-74 26L-68 28Q-80 32-85 44L-75 41Q-78 48-76 54C-60 34-30 24-4 18Z"
    return [
        glow(-64, 32, 46, "#ffb030", 0.8),
        inked(jet, across("#f85018", "#ffa020", "#ffe060"), 0.9, "#a01810"),
        fill(core, across("#ffd040", "#fff8c0", WHITE)),
    ]


def _hoard() -> Art:
    chance = Random(4)
    coins = [
        place(inked(oval(0, 0, 7, 3.6), GILT, 0.7, BRONZE), x, y + chance.uniform(-3, 3), 1, chance.uniform(-28, 28))
        for y, first in ((280, 96), (286, 56), (293, 24))
        for x in range(first, 244, 11)
    ]
    return [fill("M14 304Q90 272 250 280V304Z", BRONZE), coins, gem(176, 283, 4.5, "#d8283c"), twinkle(214, 278, 7)]


def card() -> Art:
    dark, bright = "#5c1c04", "#ff8a1c"
    picture = [
        halo(bright),
        place(_wing(), 158, 274, 0.98, -2),
        place(flipped(_wing()), 184, 280, 0.98, -2),
        _neck(),
        _hoard(),
        place(_head(), 166, 92, 1, -15),
    ]
    return framed(picture, dark, bright)
