"""A puzzle at the table."""

import contextlib
from datetime import date

from wizard_game.coach.findings import Analysis
from wizard_game.coach.ideas import Idea
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.games import EDITIONS
from wizard_game.session.practice.puzzles import Puzzle, puzzle_near, read_bank
from wizard_game.session.record import RecordError
from wizard_game.ui import wording
from wizard_game.ui.assets import ASSETS
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.scenes.question import QuestionScene
from wizard_game.ui.shell.routes import ToPuzzles
from wizard_game.ui.shell.scene import Scene, Shell


def bank_of(edition: str) -> list[Puzzle]:
    return read_bank(ASSETS / "puzzles" / f"{edition}.jsonl")


def next_puzzle(shell: Shell, edition: str, idea: Idea | None) -> Scene:
    """The player's own mistakes come first, when they are due."""
    progress = shell.chronicle.progress.of(EDITIONS[edition].game.key)
    for puzzle in progress.due_on(date.today()):
        if idea in (None, puzzle.idea):
            with contextlib.suppress(RecordError):  # the file was edited; the others still come
                return PuzzleScene(shell, puzzle, ToPuzzles(edition, idea))
    bank = [puzzle for puzzle in bank_of(edition) if idea in (None, puzzle.idea)] or bank_of(edition)
    puzzle = puzzle_near(bank, progress.rating.value, progress.puzzles, shell.rng)
    return PuzzleScene(shell, puzzle, ToPuzzles(edition, idea))


class ExampleScene(QuestionScene):
    """The position on an idea's page. It is not rated."""

    def __init__(self, shell: Shell, puzzle: Puzzle) -> None:
        super().__init__(shell, puzzle.position())
        self.puzzle = puzzle

    def heading(self) -> str:
        return self.puzzle.idea.label

    def question(self) -> tuple[str, str]:
        return tr("Your turn"), tr("Find the best choice. The log shows the round so far.")

    def answered(self, move: Move | None, analysis: Analysis) -> None:
        self.shell.play_sound("made" if self.is_solved_by(move, analysis) else "missed")

    def is_solved_by(self, move: Move | None, analysis: Analysis) -> bool:
        return move is not None and (str(move) in self.puzzle.best or not analysis.assessments[move].mistake)

    def onwards(self) -> Choice:
        return Choice("done", tr("Done"), self.back, main=True)


class PuzzleScene(ExampleScene):
    fades_in = False

    def __init__(self, shell: Shell, puzzle: Puzzle, onwards: ToPuzzles) -> None:
        super().__init__(shell, puzzle)
        self._game, self._onwards = self.view.rules.key, onwards
        self._rating_before = self._rating = shell.chronicle.progress.of(self._game).rating.value
        self.is_solved: bool | None = None

    def heading(self) -> str:
        if self.is_solved is not None:
            return tr("Solved") if self.is_solved else tr("Not solved")
        return tr("Puzzle") if self.puzzle.rating else tr("From one of your games")

    def note(self) -> str:
        rating, change = round(self._rating), round(self._rating) - round(self._rating_before)
        parts = [tr("Your rating: {n}", n=rating) + f" ({wording.number(change, signed=True)})" * bool(change)]
        if self.is_solved is not None and self.puzzle.rating:
            parts.append(tr("This puzzle’s: {n}", n=self.puzzle.rating))
        return "  ·  ".join(filter(None, (*parts, super().note())))

    def answered(self, move: Move | None, analysis: Analysis) -> None:
        super().answered(move, analysis)
        self.is_solved = is_solved = self.is_solved_by(move, analysis)
        progress = self.shell.chronicle.progress.change(
            self._game, lambda each: each.note_answer(self.puzzle, is_solved, date.today())
        )
        self._rating = progress.rating.value

    def onwards(self) -> Choice:
        return Choice("next", tr("Next puzzle"), self._go_on, main=True)

    def _go_on(self) -> None:
        self.shell.close(self)
        self.shell.go(self._onwards)
