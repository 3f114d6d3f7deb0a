"""The player's level of play, on a scale that the four levels mark."""

from wizard_game.bots.roster import Level
from wizard_game.career.practice.strengths import DECISIONS_TO_BE_RATED, Strengths
from wizard_game.coach.level import HIGHEST, LOWEST
from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import progress_bar
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAR, EDGE, GOLD, MUTED, TEXT, WELL


def level_in_words(strengths: Strengths) -> str:
    if not (level := strengths.level):
        return tr("Not rated yet: {n} of {total} decisions", n=strengths.decisions, total=DECISIONS_TO_BE_RATED)
    return tr("About {level}", level=list(Level)[min(len(Level), max(1, round(level.likeliest))) - 1].label)


def draw_level(ui: Frame, box: Box, strengths: Strengths) -> None:
    if not (level := strengths.level):
        words, rest = box.centred(box.w, min(box.h, 130)).cut_top(34, 8)
        bar, text = rest.cut_top(14, 10)
        ui.text(level_in_words(strengths), words, 24, TEXT, Face.TITLE)
        progress_bar(ui, bar, strengths.decisions / DECISIONS_TO_BE_RATED)
        ui.paragraph(tr("The coach rates each decision that you make without help, on new cards."), text, 16, MUTED)
        return
    words, rest = box.centred(box.w, min(box.h, 96)).cut_top(30, 8)
    count, words = words.cut_right(120, 8)
    ui.text(level_in_words(strengths), words, 22, TEXT, Face.TITLE)
    ui.text(tr("{n} decisions", n=level.decisions), count, 15, MUTED, align=RIGHT)
    track, names = rest.cut_top(16, 6)

    def x_of(value: float) -> float:
        return track.x + 8 + (track.w - 16) * (value - LOWEST) / (HIGHEST - LOWEST)

    ui.panel(track, WELL, EDGE, 8)
    ui.panel(Box(x_of(level.low) - 8, track.y, x_of(level.high) - x_of(level.low) + 16, track.h), BAR, None, 8)
    for value, each in enumerate(Level, start=1):
        ui.rule(Box(x_of(value), track.bottom, 1, 5), MUTED)
        with ui.script.instead():
            ui.text(each.label, Box.around((x_of(value), names.y + 10), track.w / 4 - 8, 20), 15, MUTED, align=CENTRE)
    ui.panel(Box.around((x_of(level.likeliest), track.centre[1]), 18), GOLD, WELL, 9)
