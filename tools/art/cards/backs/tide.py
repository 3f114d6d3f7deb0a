"""Two fish circling in the swell."""

from tools.art.cards.backs.border import bordered
from tools.art.drawing import Art, around, brush, fill, inked, line, place
from tools.art.geometry import oval
from tools.art.paint import GOLD, INK, WHITE, across, outward

SWELL = 46


def _wave(y: float, thickness: float) -> str:
    top = "".join(f"q19.5 {-20 if index % 2 else 20} 39 0" for index in range(6))
    bottom = "".join(f"q-19.5 {20 if index % 2 else -20} -39 0" for index in range(6))
    return f"M-117 {y - thickness / 2}{top}v{thickness}{bottom}Z"


def _fish() -> Art:
    body = "M30-30C20-50-18-52-34-26C-40-16-41-6-38 4C-34-12-22-20-6-20C10-20 24-18 30-30Z"
    fins = (
        "M-38 0C-52 6-52 20-48 28Q-42 18-37 16Q-32 20-22 22C-24 10-30 4-38 0Z"
        "M8-22Q4-8-8-6Q-8-16-4-22ZM10-42Q0-56-14-52Q-8-48-6-42Z"
    )
    return [
        inked(fins, "#ffd8a0", 1, "#803010"),
        inked(body, across("#fff0d8", "#ff9038", "#f86828"), 1.2, "#803010"),
        brush("M12-42Q5-32 12-22M0-40q-5 4 0 8M-8-36q-5 4 0 8M-17-36q-5 5 0 8", "#a03810", 1.6),
        fill(oval(20, -32, 2.2), INK),
    ]


def back() -> Art:
    bands = [
        fill("".join(_wave(row * SWELL, thickness) for row in range(-3, 4)), colour)
        for colour, thickness in (("#1870a8", 30), ("#48b0d0", 18), ("#d0f4f0", 7))
    ]
    pool = [
        inked(oval(0, 0, 66), outward("#1870a8", "#0c3868", "#082040"), 4, GOLD),
        line(oval(0, 0, 60), "#48b0d0", 1),
        around(_fish(), 2, -20),
    ]
    return bordered("#0c3868", [bands, place(pool, scale=1.15), inked(oval(0, 0, 6), WHITE, 1.4, GOLD)], "#082848")
