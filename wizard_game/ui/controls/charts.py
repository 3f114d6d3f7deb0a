"""Line and bar charts. A line is told by its end mark and a bar by its label, never by colour alone."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizard_game.core.language import tr
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, EDGE, MUTED, Colour, hex_code

_MARK = 30
_DASHES = ("", "9 5", "2 5", "14 4 2 4", "5 5", "18 6")


class Line(NamedTuple):
    values: Sequence[float]
    colour: Colour
    portrait: str = ""


class Axis(NamedTuple):
    plot: Box
    low: float
    high: float

    def y(self, value: float) -> float:
        return self.plot.bottom - self.plot.h * (value - self.low) / (self.high - self.low)


def draw_axis(
    ui: Frame, box: Box, values: Sequence[float], label: Callable[[float], str] = wording.number, base: float = 0
) -> Axis:
    """Round marks that cover the values and the base."""
    low, high = min(base, *values), max(base, *values)
    rough = max(1.0, (high - low) / max(2, min(6, box.h // 44)))
    step = next(
        each for each in (unit * 10 ** math.floor(math.log10(rough)) for unit in (1, 2, 5, 10)) if each >= rough
    )
    first = math.floor(low / step)
    last = max(first + 1, math.ceil(high / step))
    figures, plot = box.inset(0, 10).cut_left(max(44, *(ui.text_width(label(n * step), 14) for n in (first, last))), 8)
    axis = Axis(plot, first * step, last * step)
    for mark in range(first, last + 1):
        y = axis.y(mark * step)
        ui.rule(Box(plot.x, y, plot.w, 1), BUTTON if mark else EDGE)
        ui.text(label(mark * step), Box(figures.x, y - 10, figures.w, 20), 14, MUTED, align=RIGHT)
    return axis


def line_chart(
    ui: Frame,
    box: Box,
    point: str,
    lines: Sequence[Line],
    length: int,
    label: Callable[[float], str] = wording.number,
    *,
    numbered: bool = True,
    base: float = 0,
    top: float = 0,
) -> None:
    """`point` is what it shows, in words. `length` is the number of values that would fill the width."""
    numbers, box = box.cut_bottom(16)
    margin = _MARK + 12 if any(line.portrait for line in lines) else 8
    values = [top, *(value for line in lines for value in line.values)]
    with ui.script.instead(point):
        axis = draw_axis(ui, box.cut_right(margin)[1], values, label, base)
        left, pitch = axis.plot.x - box.x, axis.plot.w / max(1, length - 1)
        for index in range(0, length, math.ceil(30 / pitch))[1:] if numbered else ():
            place = Box.around((axis.plot.x + pitch * index, numbers.centre[1]), 28, 18)
            ui.text(str(index), place, 14, MUTED, align=CENTRE)
    paths, ends = [], []
    for line, dashes in zip(lines, _DASHES, strict=False):
        points = [(left + pitch * index, axis.y(value) - box.y) for index, value in enumerate(line.values)]
        route, ink = " ".join(f"{x:.1f},{y:.1f}" for x, y in points), hex_code(line.colour)
        style = f'stroke-dasharray="{dashes}" stroke-width="2.2"' if dashes else 'stroke-width="3.5"'
        paths.append(f'<polyline points="{route}" fill="none" stroke="{ink}" stroke-linejoin="round" {style}/>')
        paths.append(f'<circle cx="{points[-1][0]:.1f}" cy="{points[-1][1]:.1f}" r="4" fill="{ink}"/>')
        ends.append((box.y + points[-1][1], box.x + points[-1][0], line))
    ui.figure(box, "".join(reversed(paths)))
    ends.sort(key=lambda end: end[0])
    for y, (_, x, line) in zip(_spread([end[0] for end in ends], box), ends, strict=True):
        if line.portrait:
            mark = Box.around((x + _MARK / 2 + 10, y), _MARK)
            ui.panel(mark.inset(-2), line.colour, None, _MARK)
            ui.picture(line.portrait, mark)


def course_in_words(values: Sequence[float], label: Callable[[float], str]) -> str:
    figures = {"first": values[0], "last": values[-1], "highest": max(values)}
    if len(names := set(map(label, values))) == 1:
        return tr("It has stayed near {value}.", value=names.pop())
    return tr(
        "From {first} to {last}. The highest was {highest}.", **{name: label(each) for name, each in figures.items()}
    )


def _spread(heights: list[float], box: Box) -> list[float]:
    """Moves marks, given from the top down, apart until none covers another."""
    pitch, placed = _MARK + 5, list[float]()
    for index, y in enumerate(heights):
        lowest = box.bottom - _MARK / 2 - pitch * (len(heights) - 1 - index)
        placed.append(min(lowest, max(y, placed[-1] + pitch if placed else box.y + _MARK / 2)))
    return placed
