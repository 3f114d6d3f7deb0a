"""The logotype and the application's icon."""

from tools.art.drawing import Art, brush, glow, inked, line, mirrored, place
from tools.art.geometry import box, sparkle
from tools.art.lettering import outline
from tools.art.ornament import compass_star, gem, twinkle, wizard_hat
from tools.art.paint import DEEP_GOLD, FOIL, GILT, GOLD, PALE_GOLD, WHITE, domed, down, slant

POLISHED_GOLD = down("#fffbe0", PALE_GOLD, GOLD, "#b87c24", GOLD, PALE_GOLD)


def _gilded(path: str) -> Art:
    """Raised gold: a dark keyline, the depth of the letter, then its bevelled face."""
    return [
        place(line(path, "#140a20", 10), 0, 3),
        place(inked(path, "#6b4010", 3.5, "#6b4010"), 0.8, 4),
        inked(path, POLISHED_GOLD, 2, down(WHITE, PALE_GOLD, DEEP_GOLD)),
    ]


def logo() -> Art:
    word = outline("W", 116, 196, 142, 192) + outline("IZAR", 416, 178, 106, 384, 14) + outline("D", 688, 196, 142, 136)
    scroll = [
        brush("M22 0C90-22 150 22 250 6C290 0 310 6 306 16C302 24 288 20 292 13", GILT, 6),
        brush("M30 8C70 2 100 20 140 20M70-8Q92-22 120-12", GOLD, 3),
    ]
    canopy = brush("M26 0C70 14 110-16 160-2C176 4 170 16 160 11", GILT, 4.5)
    return [
        place([mirrored(scroll), compass_star(26, 4, 0.32), gem(0, 0, 6, "#6a58f0")], 416, 218),
        place(
            [mirrored(canopy), glow(0, 0, 38, GOLD, 0.5), compass_star(20, 4, 0.36, 45), compass_star(33, 4, 0.22)],
            416,
            34,
        ),
        _gilded(word),
        [
            inked(sparkle(x, y, size), "#3a2890", 1, PALE_GOLD)
            for x, y, size in ((69, 124, 13), (142, 124, 13), (655, 124, 13))
        ],
        [twinkle(x, y, size) for x, y, size in ((36, 56, 15), (742, 92, 12), (384, 76, 8))],
    ]


def icon() -> Art:
    hat = wizard_hat(slant("#fffbe0", "#f8d470", "#d89830"), "#3a2a9c")
    return [
        inked(box(12, 12, 232, 232, 50), domed("#5848d8", "#2a2280", "#100e38"), 6, FOIL),
        glow(128, 132, 110, "#a898ff", 0.5),
        glow(128, 208, 100, "#080620", 0.8, 0.2),
        place(hat, 128, 130, 1.86, -4),
        twinkle(62, 78, 22),
        twinkle(202, 132, 13),
    ]
