"""A strip with a bar for each decision, as tall as the points that it gave away."""

from collections.abc import Callable
from functools import partial

from wizard_game.coach.blunders import BLUNDER_COSTS
from wizard_game.core.language import tr
from wizard_game.session.coaching.story import Story
from wizard_game.session.record import Point
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, BAR, BUTTON, MUTED
from wizard_game.ui.table.coach.commentary import place_of


def draw_losses(ui: Frame, box: Box, story: Story, show: Callable[[Point], object]) -> None:
    rounds = ", ".join(map(str, sorted({each.moment.point.round_index + 1 for each in story.mistakes})))
    with ui.script.instead(tr("Rounds with a mistake: {rounds}", rounds=rounds or tr("none"))):
        _draw_bars(ui, box, story, show)


def _draw_bars(ui: Frame, box: Box, story: Story, show: Callable[[Point], object]) -> None:
    ui.panel(box, radius=16)
    legend, rest = box.inset(20, 8).cut_left(190, 14)
    ui.paragraph(tr("Each bar is a decision, as tall as its cost. A dot marks a mistake."), legend, 15, MUTED, drop=0.5)
    numbers, plot = rest.cut_bottom(16)
    tallest = max(BLUNDER_COSTS[story.review.record.rules.key], 0, *(each.assessment.loss for each in story.judged))
    round_index, free_from = None, 0.0
    for judged, column in zip(story.judged, plot.columns(story.decisions), strict=False):
        point, view, _, _ = judged.moment
        if point.round_index != round_index and column.x >= free_from:
            free_from = column.x + 34
            ui.rule(Box(column.x, column.y, 1, column.h + 8), BUTTON)
            ui.text(tr("R{n}", n=point.round_index + 1), Box(column.x + 3, numbers.y, 30, numbers.h), 13, MUTED)
        round_index, key = point.round_index, f"decision {point}"
        ui.add(Control(key, column, partial(show, point), focusable=False, label=place_of(view)))
        if ui.is_hovered(key):
            ui.rule(column, BUTTON)
        bar = column.cut_bottom(max(2.0, (plot.h - 12) * judged.assessment.loss / tallest))[0]
        bar = bar.centred(min(36, column.w * 0.75), bar.h)
        ui.rule(bar, BAD if judged.assessment.mistake else BAR)
        if judged.assessment.mistake:
            ui.panel(Box.around((bar.centre[0], bar.y - 7), 8), BAD, None, 4)
