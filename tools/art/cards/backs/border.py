"""The pale edge that sets every back off from the felt."""

from collections.abc import Iterable

from tools.art.drawing import Art, around, clip, fill, inked, line, mirrored, shapes
from tools.art.geometry import box, oval, sparkle
from tools.art.paint import BRONZE, GOLD, INK, PALE_GOLD, Paint

IVORY = "#efdfb0"
EDGE = "#8c7440"
FIELD = box(-117, -167, 234, 334)


def blank() -> Art:
    return inked(box(-124.5, -174.5, 249, 349, 15.5), IVORY, 1, EDGE)


def cropped(paths: Iterable[str]) -> str:
    """The tiles cut to the field and joined, as one path is much quicker to rasterise than many."""
    return "".join(shape.path for shape in shapes(clip([fill(path, INK) for path in paths], FIELD)))


def bordered(ground: Paint, pattern: Art, band: str, jewel: str | None = None) -> Art:
    """A `jewel` marks the corners of a back that has to be earned."""
    return [
        fill(FIELD, ground),
        pattern,
        line(box(-113, -163, 226, 326, 6), band, 9),
        line(box(-108.5, -158.5, 217, 317, 3), GOLD, 2),
        line(box(-120.25, -170.25, 240.5, 340.5, 11.5), IVORY, 8.5),
        line(box(-124.5, -174.5, 249, 349, 15.5), EDGE, 1),
        around(mirrored(_corner_piece(jewel)), 2) if jewel else [],
    ]


def _corner_piece(jewel: str) -> Art:
    return [
        fill("M109 159H66Q80 154 84 144Q88 136 95 133Q105 128 109 116Z", GOLD),
        fill(oval(99, 149, 10), BRONZE),
        fill(oval(99, 149, 8), jewel),
        fill(sparkle(99, 149, 6), PALE_GOLD),
    ]
