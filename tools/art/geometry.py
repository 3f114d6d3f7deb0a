"""Builds, measures and cuts SVG path data. Angles are degrees clockwise from twelve o'clock."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress, pairwise

import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]
Run = Sequence[Point]

CURVE_STEPS = 12


def number(value: float, digits: int = 1) -> str:
    # Adding zero turns -0.0 into 0.0, whose sign could differ between maths libraries.
    return f"{round(value, digits) + 0.0:g}"


def polar(radius: float, angle: float) -> Point:
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def oval(x: float, y: float, radius: float, vertical_radius: float | None = None) -> str:
    arc = f"a{number(radius, 2)} {number(vertical_radius or radius, 2)} 0 0 1"
    span = 2 * round(radius, 2)
    return f"M{number(x - radius, 2)} {number(y, 2)}{arc} {span:g} 0{arc} {-span:g} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    right, bottom, arc = x + width, y + height, f"A{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}H{right - radius}{arc} {right} {y + radius}V{bottom - radius}{arc} {right - radius} {bottom}"
        f"H{x + radius}{arc} {x} {bottom - radius}V{y + radius}{arc} {x + radius} {y}Z"
    )


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> str:
    corners = (polar(radius * (waist if index % 2 else 1), 180 * index / points) for index in range(2 * points))
    return polygon((x + dx, y + dy) for dx, dy in corners)


def sparkle(x: float, y: float, radius: float) -> str:
    """A four-pointed star with hollow sides."""
    path = polyline([(x, y - radius)])
    for angle in range(90, 361, 90):
        pinch, tip = polar(radius * 0.16, angle - 45), polar(radius, angle)
        path += "Q" + " ".join(number(value) for value in (x + pinch[0], y + pinch[1], x + tip[0], y + tip[1]))
    return path + "Z"


def _along_curve(controls: Run, share: float) -> Point:
    while len(controls) > 1:
        controls = [between(start, end, share) for start, end in pairwise(controls)]
    return controls[0]


@cache
def flatten(path: str) -> Sequence[Run]:
    """Each subpath as a run of points."""
    pen = RecordingPen()
    parse_path(path, pen)
    runs: list[list[Point]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            runs.append([points[0]])
        elif verb == "lineTo":
            runs[-1].append(points[0])
        elif points:
            controls = [runs[-1][-1], *points]
            runs[-1] += [_along_curve(controls, step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)]
    return runs


@cache
def bounds(path: str) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    xs, ys = zip(*(point for run in flatten(path) for point in run), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def symmetric(half: str) -> str:
    """One closed outline from its right half, so that no seam runs down the middle."""
    (run,) = flatten(half)
    return polygon([*run, *((-x, y) for x, y in reversed(run))])


def tapered(run: Run, width: float) -> str:
    """The outline of a brush stroke that swells in the middle and ends in points."""
    left, right = [], []
    for index in range(1, len(run) - 1):
        (x0, y0), (x, y), (x1, y1) = run[index - 1 : index + 2]
        reach = width / 2 * math.sin(math.pi * index / (len(run) - 1)) ** 0.8 / math.hypot(x1 - x0, y1 - y0)
        left.append((x + (y0 - y1) * reach, y + (x1 - x0) * reach))
        right.append((x - (y0 - y1) * reach, y - (x1 - x0) * reach))
    return polygon([run[0], *left, run[-1], *reversed(right)])


def limb(path: str, root: float, tip: float) -> str:
    """The outline of a finger or a horn: a curve with round ends, whose width runs from `root` to `tip`."""
    (run,) = flatten(path)
    last = len(run) - 1

    def rim(index: int, turn: float) -> Point:
        (x0, y0), (x, y), (x1, y1) = run[max(index - 1, 0)], run[index], run[min(index + 1, last)]
        dx, dy = polar((root + (tip - root) * index / last) / 2, math.degrees(math.atan2(x1 - x0, y0 - y1)) + turn)
        return x + dx, y + dy

    side = range(0, last + 1, 2)
    return polygon(
        [
            *(rim(index, -90) for index in side),
            *(rim(last, turn) for turn in range(-60, 61, 30)),
            *(rim(index, 90) for index in reversed(side)),
            *(rim(0, turn) for turn in range(120, 241, 30)),
        ]
    )


def _side(edge: tuple[Point, Point], point: Point) -> float:
    (x0, y0), (x1, y1) = edge
    return (x1 - x0) * (point[1] - y0) - (y1 - y0) * (point[0] - x0)


def _crossed_edges(run: Run, window: Run) -> list[tuple[tuple[Point, Point], int]]:
    """The window's edges that have some of the run outside them, each with the sign of its inner side."""
    corners, points = np.array(window), np.array(run)
    steps, offsets = np.diff(corners, axis=0)[:, None], points - corners[:-1, None]
    winding = 1 if (corners[:-1, 0] * corners[1:, 1] - corners[:-1, 1] * corners[1:, 0]).sum() >= 0 else -1
    depths = (steps[..., 0] * offsets[..., 1] - steps[..., 1] * offsets[..., 0]) * winding
    return [(edge, winding) for edge in compress(pairwise(window), depths.min(axis=1) < 0)]


def cut(run: Run, window: Run) -> Run:
    """The part of a polygon inside a closed convex window (Sutherland–Hodgman)."""
    for edge, winding in _crossed_edges(run, window):
        if math.dist(*edge) < 1e-6:
            continue
        depths = [_side(edge, point) * winding for point in run]
        if min(depths, default=0) >= 0:
            continue
        kept = []
        for index, point in enumerate(run):
            before, depth = depths[index - 1], depths[index]
            if (before < 0) != (depth < 0):
                kept.append(between(run[index - 1], point, before / (before - depth)))
            if depth >= 0:
                kept.append(point)
        run = kept
    return run
