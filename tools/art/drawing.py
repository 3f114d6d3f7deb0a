"""The drawing vocabulary. A picture is nested sequences of shapes, back to front."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fontTools.misc.transform import Identity, Transform

from tools.art.geometry import between, bounds, cut, flatten, oval, polygon, tapered
from tools.art.paint import INK, Paint, outward, sheer


@dataclass(frozen=True)
class Shape:
    path: str
    # Gradients keep to the box of the path as first drawn, so that clipping does not shift them.
    paint_box: tuple[float, float, float, float]
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0
    opacity: float = 1
    transform: Transform = Identity


Art = Shape | Sequence["Art"]


def shapes(art: Art) -> Iterator[Shape]:
    if isinstance(art, Shape):
        yield art
    else:
        for part in art:
            yield from shapes(part)


def fill(path: str, paint: Paint, opacity: float = 1) -> Shape:
    return Shape(path, bounds(path), fill=paint, opacity=opacity)


def line(path: str, paint: Paint, width: float = 1, opacity: float = 1) -> Shape:
    return Shape(path, bounds(path), stroke=paint, width=width, opacity=opacity)


def inked(path: str, paint: Paint, width: float = 1.1, edge: Paint = INK) -> Shape:
    """A filled shape with an outline."""
    return Shape(path, bounds(path), fill=paint, stroke=edge, width=width)


def brush(path: str, paint: Paint, width: float = 2, opacity: float = 1) -> Shape:
    """A tapered stroke along each curved subpath."""
    return fill("".join(tapered(run, width) for run in flatten(path)), paint, opacity)


def strands(first: str, last: str, count: int, paint: Paint, width: float = 1.6, opacity: float = 1) -> Shape:
    """Brush strokes of uneven length that blend from one curve to another of as many segments: hair and folds."""
    pairs = list(zip(flatten(first)[0], flatten(last)[0], strict=True))
    strokes = []
    for index in range(count):
        run = [between(start, end, index / (count - 1)) for start, end in pairs]
        strokes.append(tapered(run[index * 2 % 3 : len(run) - index % 2 * 2], width))
    return fill("".join(strokes), paint, opacity)


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 1, squash: float = 1) -> Shape:
    falloff = outward(*(sheer(colour, strength) for strength in (1, 0.62, 0.26, 0.07, 0)))
    return fill(oval(x, y, radius, radius * squash), falloff, opacity)


def _transformed(art: Art, transform: Transform) -> Art:
    return [replace(shape, transform=transform.transform(shape.transform)) for shape in shapes(art)]


def place(art: Art, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Art:
    return _transformed(art, Identity.translate(x, y).rotate(math.radians(turn)).scale(scale))


def flipped(art: Art) -> Art:
    return _transformed(art, Identity.scale(-1, 1))


def mirrored(*art: Art) -> Art:
    """The art and its reflection in the vertical axis."""
    return [art, flipped(art)]


def around(art: Art, count: int, start: float = 0) -> Art:
    return [place(art, turn=start + 360 * index / count) for index in range(count)]


def clip(art: Art, window: str) -> Art:
    """Cut the art to a convex window. The game's loader ignores clip paths, so the geometry itself is cut.

    A stroke that is cut runs on along the window's edge, where a frame has to cover it.
    """
    kept = []
    for shape in shapes(art):
        local_window = shape.transform.inverse().transformPoints(flatten(window)[0])
        # A line goes there and back, or cutting it as a polygon would join its ends with a chord.
        runs = [[*run] if shape.fill else [*run, *run[-2:0:-1]] for run in flatten(shape.path)]
        remains = [cut(run, local_window) for run in runs]
        if remains == runs:
            kept.append(shape)
        elif any(remains):
            kept.append(replace(shape, path="".join(polygon(run) for run in remains if run)))
    return kept
