"""The marks of progress: a star won, a star still to win, and a lock."""

from tools.art.drawing import Art, fill, inked, line, place
from tools.art.geometry import box, oval, polar, polygon, sparkle, star
from tools.art.paint import INK, SILVER, STOCK, WHITE, down, slant

_WAIST = 0.5
# Clockwise from the top point's right side, for a light at the upper left.
_FACETS = ("#f0b030", "#ffe488", "#d08818", "#f0b434", "#b87010", "#d8921c", "#fad060", "#e8a428", "#fff0b0", "#fff8d8")


def _star_won() -> Art:
    corners = [polar(45 * (_WAIST if index % 2 else 1), 36 * index) for index in range(11)]
    return [
        inked(star(0, 0, 46, waist=_WAIST), "#f0b030", 6, "#7c4810"),
        [fill(polygon([(0, 0), *corners[index : index + 2]]), colour) for index, colour in enumerate(_FACETS)],
        line(star(0, 0, 45, waist=_WAIST), slant("#fffbe0", "#ffd860", "#e09820"), 2.2),
        fill(sparkle(-11, -15, 11), WHITE),
    ]


def _star_open() -> Art:
    return [
        fill(star(0, 0, 45, waist=_WAIST), down("#04050ee0", "#141838c0")),
        line(star(0, 1.5, 38, waist=_WAIST), "#04050e", 4, 0.5),
        line(star(0, 0, 45.5, waist=_WAIST), down("#6c74a8", "#929aca"), 5.5),
    ]


def _lock() -> Art:
    shackle = "M-20-4V-20A20 21 0 0 1 20-20V-4"
    return [
        line(shackle, INK, 15),
        line(shackle, SILVER, 10.5),
        inked(box(-35, -9, 70, 55, 10), slant(WHITE, STOCK, "#b0b0c8"), 2.5),
        line(box(-29, -3, 58, 43, 6), "#8c8cac", 1.4, 0.6),
        fill(oval(0, 12, 8.5), INK),
        fill("M-3 14H3L6.5 33H-6.5Z", INK),
    ]


def progress_symbols() -> dict[str, Art]:
    return {
        "star-won": place(_star_won(), 50, 54),
        "star-open": place(_star_open(), 50, 54),
        "lock": place(_lock(), 50, 50),
    }
