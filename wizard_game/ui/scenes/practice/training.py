"""Train: the first lesson, the puzzles, and for each of the coach's ideas its page and its puzzles."""

import math
from collections import Counter
from functools import partial

from wizard_game.career.practice.puzzles import example_of
from wizard_game.coach.ideas import Idea, ideas_of
from wizard_game.core.language import tr, tr_n
from wizard_game.games import EDITIONS
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import Choice, button, button_face, button_row, progress_bar
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import EDGE, GOLD, MUTED, TEXT
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.career_scene import CareerScene
from wizard_game.ui.scenes.page import draw_edition_choice, draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.practice.solving import ExampleScene, bank_of, missed_among, rated_bank_of
from wizard_game.ui.scenes.snapshot import draw_snapshot
from wizard_game.ui.shell.routes import Screen, ToLesson, ToPuzzles, ToRules
from wizard_game.ui.shell.scene import Shell

_ROWS = 8
_LESSON, _PUZZLES = "lesson", "puzzles"


class TrainingScene(CareerScene):
    def __init__(self, shell: Shell, edition: str, idea: Idea | None) -> None:
        """It opens on the idea, if there is one. Otherwise a newcomer gets the lesson, and anyone else the puzzles."""
        self._edition = next((key for key in GAME_UIS if idea in ideas_of(key)), edition)
        self._page: str = idea or (_PUZZLES if shell.settings.has_played else _LESSON)
        self._show(self._page)
        super().__init__(shell)

    def take_stock(self) -> None:
        self._progress = progress = self.career.progress[EDITIONS[self._edition].game.key]
        bank, tried = rated_bank_of(self._edition), progress.puzzles
        self._missed, self._offered = len(missed_among(self._edition, progress)), Counter(each.idea for each in bank)
        self._solved = Counter(each.idea for each in bank if each.key in tried and tried[each.key].is_solved)

    def draw(self, ui: Frame) -> None:
        page, go = draw_page(ui, tr("Train")), self.shell.go
        draw_edition_choice(ui, page.header, self._edition, self._show_edition)
        contents, body = page.body.cut_left(540, 16)
        self._draw_contents(ui, contents)
        ui.panel(body, radius=16)
        title, rest = body.inset(28, 18).cut_top(44, 6)
        buttons, rest = rest.cut_bottom(46, 14)
        if isinstance(self._page, Idea):
            choices = self._draw_idea(ui, title, rest, self._page)
        else:
            choices = (self._draw_lesson if self._page == _LESSON else self._draw_puzzles)(ui, title, rest)
        button_row(ui, buttons, choices)
        rules = Choice("rules", tr("Rules"), partial(go, ToRules(self._edition, offers_lesson=True)))
        draw_footer(ui, page.footer, self, [rules, Choice("ask", tr("Ask the coach"), partial(go, Screen.ASKING))])

    def _draw_contents(self, ui: Frame, box: Box) -> None:
        first, strategy = box.cut_top(46, 12)
        names = {_LESSON: tr("First lesson"), _PUZZLES: tr("Puzzles")}
        for (key, label), cell in zip(names.items(), first.columns(2, 10), strict=True):
            button(ui, self._entry(key, cell), label, gold=key == self._page)
        ideas, room = ideas_of(self._edition), draw_section(ui, strategy, tr("How to play well"))
        columns = room.columns(math.ceil(len(ideas) / _ROWS), 10)
        cells = (cell for column in columns for cell in column.rows(_ROWS, 8)[: math.ceil(len(ideas) / len(columns))])
        for idea, cell in zip(ideas, cells, strict=False):
            control = self._entry(idea, cell)
            control.label, control.value = idea.label, self._tally(idea)
            ui.text(
                idea.label, cell.inset(10, 6), 16, button_face(ui, control, gold=control.selected), Face.BOLD, CENTRE
            )
            if self._solved[idea] and not control.selected:
                bar = cell.inset(10, 4).cut_bottom(3)[0]
                ui.rule(bar, EDGE)
                ui.rule(bar.cut_left(max(4, bar.w * self._solved[idea] / self._offered[idea]))[0], GOLD)

    def _entry(self, page: str, cell: Box) -> Control:
        return Control(f"page {page}", cell, partial(self._show, page), role=Role.OPTION, selected=page == self._page)

    def _draw_idea(self, ui: Frame, title: Box, room: Box, idea: Idea) -> list[Choice]:
        strengths, shell = self._progress.strengths, self.shell
        lost = dict(strengths.ideas).get(idea, 0) / max(1, strengths.games)
        cost = tr("{points} points lost a game", points=wording.loss(lost)) if lost else ""
        words, rest = room.cut_top(128, 6)
        standing, picture = rest.cut_bottom(24, 8)
        ui.text(idea.label, title, 30, TEXT, Face.TITLE)
        ui.paragraph(idea.lesson, words, 19)
        draw_snapshot(ui, picture, self._view, self._seats)
        ui.text("  ·  ".join(filter(None, (self._tally(idea), cost))), standing, 17, MUTED, align=CENTRE)
        return [
            Choice("example", tr("Play this position"), lambda: shell.open(ExampleScene(shell, self._example))),
            Choice("solve", tr("Its puzzles"), partial(shell.go, ToPuzzles(self._edition, idea)), main=True),
        ]

    def _draw_lesson(self, ui: Frame, title: Box, room: Box) -> list[Choice]:
        game_ui, (words, picture) = GAME_UIS[self._edition], room.cut_top(100, 8)
        text = tr("Each lesson is a short game of about three minutes. If all is new to you, start with Wizard.")
        ui.text(tr("Lesson: {game}", game=game_ui.title()), title, 30, TEXT, Face.TITLE)
        ui.paragraph(text, words, 20)
        for name, cell in zip(game_ui.showcase, picture.columns(3, 14, 160), strict=True):
            ui.card(name, cell.centred(160, 224))
        return [Choice("lesson", tr("Play the lesson"), partial(self.shell.go, ToLesson(self._edition)), main=True)]

    def _draw_puzzles(self, ui: Frame, title: Box, room: Box) -> list[Choice]:
        progress, go, solved, offered = self._progress, self.shell.go, self._solved.total(), self._offered.total()
        ui.text(tr("Puzzles"), title, 30, TEXT, Face.TITLE)
        intro, rating, tally, mistakes = room.rows(4, 10)
        ui.paragraph(tr("Find the best move in positions from play. They get harder as you solve them."), intro, 20)
        figure, words = rating.cut_right(200)
        with ui.script.instead(tr("Your rating: {n}", n=round(progress.rating.value))):
            ui.text(tr("Your puzzle rating"), words, 21, TEXT, Face.BOLD)
            ui.text(str(round(progress.rating.value)) if progress.puzzles else "–", figure, 48, GOLD, Face.TITLE, RIGHT)
        words, bar = tally.centred(tally.w, 50).cut_top(32, 4)
        ui.text(tr("Puzzles solved: {n} of {total}", n=solved, total=offered), words, 21, TEXT, Face.BOLD)
        progress_bar(ui, bar, solved / max(1, offered))
        heading, words = mistakes.cut_top(30)
        ui.text(tr("Your own mistakes"), heading, 21, TEXT, Face.BOLD)
        ui.paragraph(self._mistakes(), words, 17, MUTED)
        again = partial(go, ToPuzzles(self._edition, only_missed=True))
        return [
            Choice("missed", tr("The missed ones again ({n})", n=self._missed), again, enabled=bool(self._missed)),
            Choice("solve", tr("Solve puzzles"), partial(go, ToPuzzles(self._edition)), main=True),
        ]

    def _tally(self, idea: Idea) -> str:
        return tr("Puzzles solved: {n} of {total}", n=self._solved[idea], total=self._offered[idea])

    def _mistakes(self) -> str:
        due, kept = len(self._progress.due), self._progress.mistakes
        if due:
            return tr_n("{n} is due, and comes first.", "{n} are due, and come first.", due)
        if kept:
            return tr_n("{n} will come back on another day.", "{n} will come back on another day.", kept)
        return tr("A clear mistake in one of your games comes back here after a day, a week and a month.")

    def _show_edition(self, edition: str) -> None:
        self._edition, self._page = edition, _PUZZLES if self._page == _PUZZLES else _LESSON
        self.take_stock()

    def _show(self, page: str) -> None:
        self._page = page
        if isinstance(page, Idea):
            self._example = example_of(page, bank_of(self._edition))
            record = self._example.position()
            self._view, self._seats = record.replay().view(record.viewer), record.seats
