"""How well the player plays, how that has changed, what to practise, and their seasons."""

from functools import partial

from wizard_game.bots.roster import Level
from wizard_game.core.language import tr, tr_n
from wizard_game.ui import wording
from wizard_game.ui.controls.charts import Line, course_in_words, line_chart
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import button, progress_bar
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.level_scale import draw_level
from wizard_game.ui.scenes.page import draw_section
from wizard_game.ui.scenes.season import draw_past_seasons
from wizard_game.ui.shell.routes import ToTraining
from wizard_game.ui.shell.scene import Shell

_IDEAS = 3


class SkillTab:
    def __init__(self, shell: Shell, game: str) -> None:
        self._shell, self._game = shell, game
        self._strengths, self._seasons = shell.career.progress[game].strengths, shell.career.honours.seasons(game)

    @property
    def footnote(self) -> str:
        games = self._strengths.games
        text = tr_n(
            "Decisions and costs are from your last game.", "Decisions and costs are from your last {n} games.", games
        )
        return text if games else ""

    def draw(self, ui: Frame, body: Box) -> None:
        seasons, upper = body.cut_bottom(128, 14)
        level, right = upper.columns(2, 14)
        accuracy, ideas = right.cut_top(right.h * 0.46, 14)
        self._draw_level(ui, draw_section(ui, level, tr("Your level of play")))
        self._draw_accuracy(ui, draw_section(ui, accuracy, tr("Sound decisions")))
        self._draw_ideas(ui, draw_section(ui, ideas, tr("What costs you most")))
        draw_past_seasons(ui, draw_section(ui, seasons, tr("Your seasons")), self._seasons)

    def _draw_level(self, ui: Frame, box: Box) -> None:
        strengths, levels = self._strengths, self._strengths.levels
        scale, rest = box.cut_top(96, 6) if len(levels) > 1 else (box, box)
        draw_level(ui, scale, strengths)
        if len(levels) > 1:
            since, chart = rest.cut_bottom(20)
            line = Line([min(len(Level), max(1, each)) for each in levels], GOLD)
            point = course_in_words(line.values, _level_name)
            line_chart(ui, chart, point, [line], len(levels), _level_name, numbered=False, base=1, top=len(Level))
            if day := wording.day_started(strengths.since):
                ui.text(tr("Since {day}", day=day), since, 15, MUTED, align=RIGHT)

    def _draw_accuracy(self, ui: Frame, box: Box) -> None:
        strengths = self._strengths
        if not strengths.games:
            _draw_nothing(ui, box, tr("Here you will see where you lose more: before the first trick, or after."))
            return
        kinds = (GAME_UIS[self._game].calls(), strengths.calls), (tr("Card play"), strengths.play)
        for (name, (decisions, mistakes, lost)), row in zip(kinds, box.rows(2, 6), strict=True):
            words, rest = row.centred(row.w, 46).cut_top(30, 2)
            bar, (share, words) = rest.cut_top(12)[0], words.cut_right(70)
            cost, words = words.cut_right(words.w * 0.6, 4)
            sound = (decisions - mistakes) / max(1, decisions)
            ui.text(name, words, 20, TEXT, Face.BOLD)
            ui.text(wording.percent(sound) if decisions else "–", share, 22, GOLD, Face.TITLE, RIGHT)
            progress_bar(ui, bar, sound)
            ui.text(self._cost(lost), cost, 16, MUTED, align=RIGHT)

    def _draw_ideas(self, ui: Frame, box: Box) -> None:
        if not (ideas := self._strengths.ideas[:_IDEAS]):
            waiting = tr("The coach will name your costliest habits here, with puzzles for each.")
            _draw_nothing(ui, box, tr("Nothing stands out.") if self._strengths.games else waiting)
        for (idea, lost), row in zip(ideas, box.rows(_IDEAS, 4), strict=False):
            right, words = row.cut_right(140, 10)
            name, cost = words.rows(2)
            ui.text(idea.label, name, 19, TEXT, Face.BOLD)
            ui.text(self._cost(lost), cost, 16, MUTED)
            control = Control(
                f"practise {idea}", right.centred(right.w, 36), partial(self._shell.go, ToTraining(self._game, idea))
            )
            control.label = wording.named(tr("Practise"), idea.label)
            button(ui, control, tr("Practise"), size=17)

    def _cost(self, lost: float) -> str:
        return tr("{points} points lost a game", points=wording.loss(lost / self._strengths.games))


def _level_name(level: float) -> str:
    return list(Level)[round(level) - 1].label


def _draw_nothing(ui: Frame, box: Box, text: str) -> None:
    ui.paragraph(text, box, 16, MUTED, drop=0.4)
