"""Luck or skill: what chance did to the score, beside what the mistakes did."""

from wizard_game.core.language import tr
from wizard_game.session.coaching.story import Split
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, EDGE, GOOD, MUTED, TEXT

_ALIKE = 1.5
"""Neither outweighs the other, unless it is this many times as large."""


def conclusion(split: Split, trifle: float) -> str:
    """`trifle` is the number of points that are not worth a word."""
    luck, cost = split
    figures = {"luck": wording.loss(abs(luck)), "cost": wording.loss(cost)}
    if max(abs(luck), cost) < trifle:
        return tr("Skill: you scored about what sound play could expect.")
    if cost > _ALIKE * abs(luck):
        return tr("Mostly your play: mistakes cost you {cost} points.", **figures)
    if abs(luck) > _ALIKE * cost and luck > 0:
        return tr("Mostly good luck: it gave you {luck} points.", **figures)
    if abs(luck) > _ALIKE * cost:
        return tr("Mostly bad luck: it cost you {luck} points.", **figures)
    if luck > 0:
        return tr("Both: luck gave you {luck} points, and mistakes cost you {cost}.", **figures)
    return tr("Both: bad luck cost you {luck} points, and mistakes {cost}.", **figures)


def draw_luck(ui: Frame, box: Box, split: Split, trifle: float) -> None:
    """A bar for each, from a common line."""
    words, bars = box.cut_top(box.h - 46, 2)
    ui.paragraph(conclusion(split, trifle), words, 16, drop=0.3)
    longest = max(abs(split.luck), split.cost, trifle)
    with ui.script.instead():
        for (name, points), row in zip(
            ((tr("Luck"), split.luck), (tr("Mistakes"), -split.cost)), bars.rows(2), strict=True
        ):
            label, rest = row.cut_left(76, 4)
            figure, track = rest.cut_right(50, 6)
            length, middle = track.w / 2 * abs(points) / longest, track.centre[0]
            ui.text(name, label, 15, MUTED)
            ui.rule(Box(middle - length * (points < 0), row.y + 5, length, row.h - 10), GOOD if points > 0 else BAD)
            ui.rule(Box(middle, row.y, 1, row.h), EDGE)
            sign = "−" if points < 0 else "+" * (points > 0)
            ui.text(sign + wording.loss(abs(points)), figure, 16, TEXT, Face.BOLD, RIGHT)
