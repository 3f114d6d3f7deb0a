"""Writes art as the small part of SVG that the game's loader draws: paths and gradients."""

from collections.abc import Iterable

from fontTools.misc.transform import Identity

from tools.art.drawing import Art, Shape, shapes
from tools.art.geometry import number
from tools.art.paint import Gradient, Paint

GradientIds = dict[tuple[Gradient, str], str]


def _matrix(values: Iterable[float]) -> str:
    return f"matrix({' '.join(number(value, 3) for value in values)})"


def _stop(offset: float, colour: str) -> str:
    opacity = f' stop-opacity="{number(int(colour[7:], 16) / 255, 2)}"' if colour[7:] else ""
    return f'<stop offset="{number(offset, 2)}" stop-color="{colour[:7]}"{opacity}/>'


def _definition(gradient: Gradient, matrix: str, name: str) -> str:
    stops = (_stop(index / (len(gradient.colours) - 1), colour) for index, colour in enumerate(gradient.colours))
    return (
        f'<{gradient.element} id="{name}" gradientUnits="userSpaceOnUse" {gradient.geometry} '
        f'gradientTransform="{matrix}">{"".join(stops)}</{gradient.element}>'
    )


def _path(shape: Shape, gradients: GradientIds) -> str:
    def reference(paint: Paint | None) -> str:
        if not isinstance(paint, Gradient):
            return paint or "none"
        left, top, width, height = shape.paint_box
        key = paint, _matrix((width or 1, 0, 0, height or 1, left, top))
        return f"url(#{gradients.setdefault(key, f'g{len(gradients)}')})"

    attributes = f'd="{shape.path}" fill="{reference(shape.fill)}"'
    if shape.stroke:
        attributes += f' stroke="{reference(shape.stroke)}" stroke-width="{number(shape.width, 2)}"'
    if shape.opacity != 1:
        attributes += f' opacity="{number(shape.opacity, 2)}"'
    if shape.transform != Identity:
        attributes += f' transform="{_matrix(shape.transform)}"'
    return f"<path {attributes}/>"


def document(width: int, height: int, art: Art) -> str:
    gradients: GradientIds = {}
    paths = [_path(shape, gradients) for shape in shapes(art)]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">',
        "<defs>",
        *(_definition(gradient, matrix, name) for (gradient, matrix), name in gradients.items()),
        "</defs>",
        '<g stroke-linecap="round" stroke-linejoin="round">',
        *paths,
        "</g></svg>\n",
    ]
    return "\n".join(lines)
