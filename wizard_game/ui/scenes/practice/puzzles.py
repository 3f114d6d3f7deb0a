"""The puzzles' page: where the player stands, and what they can practise."""

import math
from functools import partial

from wizard_game.coach.ideas import Idea
from wizard_game.core.language import tr, tr_n
from wizard_game.games import EDITIONS
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import Choice, button_face
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED
from wizard_game.ui.scenes.career_scene import CareerScene
from wizard_game.ui.scenes.level_scale import draw_level
from wizard_game.ui.scenes.page import draw_edition_choice, draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.practice.solving import missed_among, rated_bank_of
from wizard_game.ui.shell.routes import ToPuzzles
from wizard_game.ui.shell.scene import Shell


class PuzzlesScene(CareerScene):
    def __init__(self, shell: Shell) -> None:
        self._edition = shell.settings.game
        super().__init__(shell)

    def take_stock(self) -> None:
        self._show_edition(self._edition)

    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Puzzles"))
        draw_edition_choice(ui, page.header, self._edition, self._show_edition)
        standing, ideas = page.body.cut_left(400, 16)
        rating, rest = standing.cut_top(standing.h * 0.38, 12)
        level, mistakes = rest.rows(2, 12)
        self._draw_rating(ui, draw_section(ui, rating, tr("Your puzzle rating")))
        draw_level(ui, draw_section(ui, level, tr("Your level of play")), self._progress.level)
        ui.paragraph(self._mistakes(), draw_section(ui, mistakes, tr("Your own mistakes")), 17, drop=0.3)
        self._draw_ideas(ui, draw_section(ui, ideas, tr("Or pick an idea")))
        solve = Choice("solve", tr("Solve puzzles"), partial(self.shell.go, ToPuzzles(self._edition)), main=True)
        again = partial(self.shell.go, ToPuzzles(self._edition, only_missed=True))
        missed = Choice("missed", tr("The missed ones again ({n})", n=self._missed), again, enabled=bool(self._missed))
        draw_footer(ui, page.footer, self, [missed, solve])

    def _show_edition(self, edition: str) -> None:
        self._edition, self._progress = edition, self.career.progress[EDITIONS[edition].game.key]
        self._missed = len(missed_among(edition, self._progress))
        self._tallies: dict[Idea, list[bool]] = {}
        solved = {key for key, tried in self._progress.puzzles.items() if tried.is_solved}
        for puzzle in sorted(rated_bank_of(edition), key=lambda puzzle: list(Idea).index(puzzle.idea)):
            self._tallies.setdefault(puzzle.idea, []).append(puzzle.key in solved)

    def _draw_rating(self, ui: Frame, box: Box) -> None:
        rating, tries = self._progress.rating, [each.is_solved for each in self._progress.puzzles.values()]
        words, figure = box.cut_bottom(56)
        ui.text(str(round(rating.value)), figure, 60, GOLD, Face.TITLE, CENTRE)
        solved = tr(
            "Give or take {margin}. Solved: {n} of {total}.",
            margin=round(2 * rating.deviation),
            n=sum(tries),
            total=len(tries),
        )
        ui.paragraph(
            solved if tries else tr("A first guess. It finds your strength within a few puzzles."),
            words,
            16,
            MUTED,
            align=CENTRE,
        )

    def _mistakes(self) -> str:
        due, kept = len(self._progress.due), self._progress.mistakes
        if due:
            return tr_n("{n} is due, and comes first.", "{n} are due, and come first.", due)
        if kept:
            return tr_n("{n} will come back on another day.", "{n} will come back on another day.", kept)
        return tr("A clear mistake in one of your games comes back here after a day, a week and a month.")

    def _draw_ideas(self, ui: Frame, box: Box) -> None:
        rows = math.ceil(len(self._tallies) / 2)
        cells = (cell for column in box.columns(2, 12) for cell in column.rows(rows, 8, 52))
        for (idea, solved), cell in zip(self._tallies.items(), cells, strict=False):
            tally = tr("{n} of {total}", n=sum(solved), total=len(solved))
            run = partial(self.shell.go, ToPuzzles(self._edition, idea))
            colour = button_face(ui, Control(f"idea {idea}", cell, run, label=idea.label, value=tally))
            figures, words = cell.inset(14, 2).cut_right(76, 6)
            ui.text(idea.label, words, 17, colour, Face.BOLD)
            ui.text(tally, figures, 15, colour, align=RIGHT)
