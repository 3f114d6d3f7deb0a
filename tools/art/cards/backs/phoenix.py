"""Two firebirds that chase each other round a sun."""

from tools.art.cards.backs.border import bordered
from tools.art.drawing import Art, around, brush, fill, glow, inked, mirrored, place
from tools.art.geometry import oval, star
from tools.art.paint import PALE_GOLD, Paint, across, down

SCORCH = "#500810"


def _feather(x: float, y: float, length: float, turn: float, paint: Paint) -> Art:
    return place(fill("M0 0C-10-16-9-38 4-56C3-40 11-20 0 0Z", paint), x, y, length / 56, turn)


def _bird() -> Art:
    fire = across("#fff0a8", "#ffb830", "#e05810")
    wing = [
        [_feather(12, -2, length, turn, fire) for length, turn in ((56, 104), (70, 86), (82, 69), (86, 53), (76, 38))],
        [_feather(8, 0, length, turn, PALE_GOLD) for length, turn in ((34, 92), (42, 68), (44, 44))],
    ]
    tails = (
        "M0 18C-30 40-76 34-86 74C-90 90-86 102-100 114C-98 98-106 84-100 66C-86 26-34 34 0 18Z",
        "M0 20C-22 50-70 54-68 104C-68 122-72 134-88 146C-80 128-88 116-86 96C-80 46-30 46 0 20Z",
        "M2 24C-4 58-50 62-46 104C-44 120-48 132-60 142C-56 126-66 116-63 96C-58 58-16 56 2 24Z",
    )
    return [
        [fill(tail, down("#f07820", "#ffc038", "#fff4b8")) for tail in tails],
        mirrored(wing),
        [_feather(-1, -36, length, turn, "#ffc038") for length, turn in ((24, -70), (26, -40), (21, -10))],
        inked(
            "M0 36C-18 16-14-4-7-16C-3-24-10-30-5-38C0-45 10-42 12-36L22-30L10-29C4-24 20-6 13 12Q8 26 0 36Z",
            down("#fff8d8", PALE_GOLD, "#ffb030"),
            1.3,
            SCORCH,
        ),
        brush("M-7 0q7 7 14 0M-6 10q6 7 12 0M-4 20q4 5 8 0", "#d86818", 1.8),
        fill(oval(5, -35, 1.9), SCORCH),
    ]


def back() -> Art:
    pattern = [
        fill(star(0, 0, 32, 12, 0.62), "#ffb030"),
        fill(oval(0, 0, 14), "#fff4b8"),
        around(place(_bird(), 0, -88), 2),
    ]
    return bordered("#600c1c", [glow(0, 0, 104, "#f04018"), pattern], "#300410", "#f06818")
