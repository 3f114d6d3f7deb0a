"""The first back: an astrolabe among the stars."""

from tools.art.cards.backs.border import blank
from tools.art.drawing import Art, around, clip, fill, glow, inked, line, mirrored, place
from tools.art.geometry import box, oval, sparkle
from tools.art.ornament import compass_star, corner_flourish, gem, starfield, sunburst
from tools.art.paint import FOIL, GILT, GOLD, PALE_GOLD, outward
from tools.art.suits import MOON


def back() -> Art:
    field = box(-116, -166, 232, 332, 9)
    quarter = [
        place(corner_flourish(GILT), -102, -152, 1.15),
        starfield((-96, -128, 70, 62), 9, PALE_GOLD, 1, 4),
        line("M0-152C30-120 100-96 100 0", GOLD, 1.2, 0.8),
    ]
    half = [mirrored(quarter), place(fill(MOON, GILT), 0, -113, 0.36, -55)]
    astrolabe = [
        inked(oval(0, 0, 76), outward("#4a3ab0", "#2a2280", "#12123f"), 4, FOIL),
        line(oval(0, 0, 63), GOLD, 1.2),
        around(line("M0-66V-72", GOLD, 1.2), 48),
        glow(0, 0, 60, "#ffd98a", 0.5),
        compass_star(44, 8, 0.4, 22.5),
        compass_star(62, 4, 0.26, 45),
        compass_star(92, 4, 0.19),
        gem(0, 0, 9, "#4a5ae0"),
        around(fill(sparkle(0, -87, 6), PALE_GOLD), 4, 45),
    ]
    return [
        blank(),
        fill(field, outward("#34309a", "#222070", "#12133f")),
        clip(sunburst(210, 36, "#8a86ff", 0.4), field),
        line(box(-108, -158, 216, 316, 5), FOIL, 2.2),
        around(half, 2),
        astrolabe,
    ]
