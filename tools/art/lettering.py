"""Text as outlines, since the game's loader draws no text."""

from functools import cache

import font_source_serif_pro
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from tools.art.geometry import bounds, number

FIGURE_HEIGHT = 650


@cache
def _font() -> TTFont:
    return TTFont(font_source_serif_pro.SourceSerifProBold)


def _typeset(text: str, x: float, baseline: float, x_scale: float, y_scale: float, tracking: float) -> str:
    glyphs, names = _font().getGlyphSet(), _font().getBestCmap()
    pen = SVGPathPen(glyphs, ntos=number)
    for letter in text:
        glyph = glyphs[names[ord(letter)]]
        glyph.draw(TransformPen(pen, (x_scale, 0, 0, -y_scale, x, baseline)))
        x += (glyph.width + tracking) * x_scale
    return str(pen.getCommands())


def outline(text: str, centre: float, baseline: float, height: float, widest: float, tracking: float = -28) -> str:
    """The text centred on its ink, and condensed if it would be wider than `widest`."""
    left, _, width, _ = bounds(_typeset(text, 0, 0, 1, 1, tracking))
    y_scale = height / FIGURE_HEIGHT
    x_scale = min(y_scale, widest / width)
    return _typeset(text, centre - (left + width / 2) * x_scale, baseline, x_scale, y_scale, tracking)
