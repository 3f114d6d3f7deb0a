"""An eclipse in its corona, between two moons."""

from tools.art.cards.backs.border import bordered, cropped
from tools.art.drawing import Art, around, fill, inked, line, place
from tools.art.geometry import oval, polar, polygon, sparkle
from tools.art.paint import DEEP_GOLD, GOLD, WHITE

PITCH = "#0a0812"


def _rays(angles: range, reach: float, spread: float) -> str:
    return cropped(
        polygon([polar(56, angle - spread), polar(reach, angle), polar(56, angle + spread)]) for angle in angles
    )


def back() -> Art:
    crescent = "M-19-8A20.6 20.6 0 1 0 19-8A19.4 19.4 0 0 1-19-8Z"
    moon = [inked(oval(0, 0, 26), PITCH, 1.6, GOLD), fill(crescent, "#f0f0ff")]
    pattern = [
        line(cropped(oval(0, 0, radius) for radius in (128, 172)), GOLD, 1, 0.6),
        fill(_rays(range(5, 360, 10), 190, 1.5), DEEP_GOLD),
        fill(oval(0, 0, 80), "#c87820"),
        fill(_rays(range(15, 360, 30), 126, 6), GOLD),
        fill(_rays(range(0, 360, 30), 104, 9), "#fff4d0"),
        fill(oval(0, 0, 64), WHITE),
        fill(oval(0, 0, 57), PITCH),
        fill(sparkle(0, 0, 20) + "".join(sparkle(*polar(36, angle), 5) for angle in range(0, 360, 45)), GOLD),
        around([fill(sparkle(43, -43, 26), WHITE), place(moon, 0, -128, 0.95)], 2),
    ]
    return bordered(PITCH, pattern, PITCH, "#303048")
