"""The tokens that stand for a bid, and the icons of the table's tools."""

from tools.art.drawing import Art, brush, fill, inked, line, place
from tools.art.geometry import box, oval, polar, star
from tools.art.paint import BRONZE, DEEP_GOLD, GOLD, NIGHT, PALE_GOLD, STOCK, WHITE, domed, down, slant

_PANEL = "#262d5c"


def _coin(face: tuple[str, str, str], side: str, mark: Art) -> Art:
    return [
        fill(oval(1, 8, 42), NIGHT, 0.5),
        inked(oval(0, 4, 41), side, 2, side),
        inked(oval(0, -3, 41), domed(*face), 2.5, side),
        [fill(oval(x, y - 3, 1.6), side, 0.55) for x, y in (polar(35, angle) for angle in range(0, 360, 20))],
        place(mark, 0, -3),
        brush("M-32-17Q-26-33-10-37", WHITE, 4, 0.7),
    ]


def _tokens() -> dict[str, Art]:
    cross = "M-17-17L17 17M17-17L-17 17"
    return {
        "token-open": [
            fill(oval(0, 0, 42), down("#00000099", "#00000044")),
            line(oval(0, 0, 40), slant(PALE_GOLD, GOLD, DEEP_GOLD), 7),
            line(star(0, 1, 21), GOLD, 3, 0.4),
        ],
        "token-won": _coin((PALE_GOLD, "#f2c24e", "#c98a25"), BRONZE, fill(star(0, 1, 27), BRONZE)),
        "token-spare": _coin(("#ff8d7a", "#cf3527", "#8d1a17"), "#4a0c10", line(cross, WHITE, 11)),
    }


def _stroke(path: str, width: float = 8) -> Art:
    return line(path, STOCK, width)


def _tools() -> dict[str, Art]:
    card = inked(box(-19, -29, 38, 56, 6), _PANEL, 7, STOCK)
    return {
        "hint": [
            inked(
                "M-14 18C-14 6-29 0-29-17A29 29 0 0 1 29-17C29 0 14 6 14 18Z", domed(WHITE, PALE_GOLD, GOLD), 5, BRONZE
            ),
            inked(box(-13, 24, 26, 17, 6), GOLD, 5, BRONZE),
        ],
        "undo": [_stroke("M-30-12H10A23 23 0 0 1 10 34H-12"), _stroke("M-12-33L-33-12L-12 9")],
        "tracker": [_stroke("M-42 0Q0-50 42 0Q0 50-42 0Z", 7), fill(oval(0, 0, 13), STOCK)],
        "scores": [_stroke("M-28 32V6M0 32V-32M28 32V-12", 15)],
        "last-trick": [place(card, -17, 4, 1, -18), place([card, fill(star(0, 0, 12), STOCK)], 15, 1, 1, 14)],
        "log": [_stroke("M-10-26H36M-10 0H36M-10 26H20"), [fill(oval(-31, y, 6.5), STOCK) for y in (-26, 0, 26)]],
        "menu": [
            _stroke(oval(0, 0, 22), 14),
            [place(fill(box(-8, -40, 16, 18, 3), STOCK), turn=turn) for turn in range(0, 360, 45)],
        ],
    }


def counters() -> dict[str, Art]:
    centred = _tokens() | {f"tool-{name}": art for name, art in _tools().items()}
    return {name: place(art, 50, 50) for name, art in centred.items()}
