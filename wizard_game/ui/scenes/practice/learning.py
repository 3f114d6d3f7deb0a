"""Learn: the first lesson of each edition, and then a page for each of the coach's ideas."""

import math
from functools import partial

from wizard_game.career.practice.puzzles import example_of
from wizard_game.coach.ideas import Idea, ideas_of
from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import Choice, button, button_row
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import TEXT
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.page import draw_edition_choice, draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.practice.solving import ExampleScene, bank_of
from wizard_game.ui.scenes.snapshot import draw_snapshot
from wizard_game.ui.shell.routes import ToLesson, ToPuzzles
from wizard_game.ui.shell.scene import Scene, Shell

_ROWS = 8


class LearningScene(Scene):
    def __init__(self, shell: Shell, edition: str, idea: Idea | None) -> None:
        """It opens on the idea, if there is one, and otherwise on the first lesson."""
        super().__init__(shell)
        self._edition = next((key for key in GAME_UIS if idea in ideas_of(key)), edition)
        self._show_idea(idea)

    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Learn"))
        draw_edition_choice(ui, page.header, self._edition, self._show_edition)
        contents, body = page.body.cut_left(540, 16)
        self._draw_contents(ui, contents)
        ui.panel(body, radius=16)
        title, rest = body.inset(28, 18).cut_top(44, 6)
        buttons, rest = rest.cut_bottom(46, 14)
        words, picture = rest.cut_top(150, 8)
        if idea := self._idea:
            heading, text = idea.label, idea.lesson
            draw_snapshot(ui, picture, self._view, self._seats)
            choices = [
                Choice(
                    "example",
                    tr("Play this position"),
                    lambda: self.shell.open(ExampleScene(self.shell, self._example)),
                    main=True,
                ),
                Choice("puzzles", tr("More puzzles"), partial(self.shell.go, ToPuzzles(self._edition, idea))),
            ]
        else:
            heading = tr("Lesson: {game}", game=GAME_UIS[self._edition].title())
            text = tr(
                "Each lesson takes about three minutes, at the real table. If all is new to you, start with Wizard."
            )
            for name, cell in zip(GAME_UIS[self._edition].showcase, picture.columns(3, 14, 140), strict=True):
                ui.card(name, cell.centred(140, 196))
            choices = [
                Choice("lesson", tr("Play the lesson"), partial(self.shell.go, ToLesson(self._edition)), main=True)
            ]
        ui.text(heading, title, 30, TEXT, Face.TITLE)
        ui.paragraph(text, words, 20)
        button_row(ui, buttons, choices)
        draw_footer(ui, page.footer, self)

    def _draw_contents(self, ui: Frame, box: Box) -> None:
        first, strategy = box.cut_top(46, 12)
        room = draw_section(ui, strategy, tr("Then, how to play well"))
        columns = room.columns(math.ceil(len(ideas_of(self._edition)) / _ROWS), 10)
        cells = (cell for column in columns for cell in column.rows(_ROWS, 8))
        entries = [(None, tr("First lesson: the rules"), first)]
        for idea, label, cell in (
            *entries,
            *((idea, idea.label, cell) for idea, cell in zip(ideas_of(self._edition), cells, strict=False)),
        ):
            control = Control(f"idea {idea}", cell, partial(self._show_idea, idea), role=Role.OPTION)
            control.selected = idea is self._idea
            button(ui, control, label, gold=control.selected, size=16 if idea else 19)

    def _show_edition(self, edition: str) -> None:
        self._edition = edition
        self._show_idea(None)

    def _show_idea(self, idea: Idea | None) -> None:
        self._idea = idea
        if idea:
            self._example = example_of(idea, bank_of(self._edition))
            record = self._example.position()
            self._view, self._seats = record.replay().view(record.viewer), record.seats
