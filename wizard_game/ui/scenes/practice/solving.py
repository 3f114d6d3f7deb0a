"""A puzzle at the table."""

from datetime import datetime
from functools import cache, partial

from wizard_game.career.practice.progress import Progress, note_answer
from wizard_game.career.practice.puzzles import Puzzle, next_of, read_bank, without_examples
from wizard_game.coach.findings import Analysis
from wizard_game.coach.ideas import ideas_of
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.games import EDITIONS
from wizard_game.ui import wording
from wizard_game.ui.assets import ASSETS
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.scenes.question import QuestionScene
from wizard_game.ui.shell.routes import ToPuzzles
from wizard_game.ui.shell.scene import Scene, Shell


def bank_of(edition: str) -> list[Puzzle]:
    return read_bank(ASSETS / "puzzles" / f"{edition}.jsonl")


@cache
def rated_bank_of(edition: str) -> list[Puzzle]:
    return without_examples(bank_of(edition), ideas_of(edition))


def missed_among(edition: str, progress: Progress) -> list[Puzzle]:
    """The puzzles that have been tried, and never solved."""
    missed = {key for key, tried in progress.puzzles.items() if not tried.is_solved}
    return [puzzle for puzzle in rated_bank_of(edition) if puzzle.key in missed]


def next_puzzle(shell: Shell, wanted: ToPuzzles) -> Scene:
    """The player's own mistakes come first, when they are due."""
    progress, bank = shell.career.progress[EDITIONS[wanted.edition].game.key], rated_bank_of(wanted.edition)
    due, fitting = ([each for each in puzzles if wanted.idea in (None, each.idea)] for puzzles in (progress.due, bank))
    if wanted.only_missed:
        due, fitting = [], missed_among(wanted.edition, progress)
    puzzle = due[0] if due else next_of(fitting or bank, progress.rating.value, progress.puzzles, shell.rng)
    return PuzzleScene(shell, puzzle, wanted)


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
        progress = shell.career.progress[self._game]
        self._rating_before, self._is_repeat = (
            progress.rating.value,
            bool(puzzle.rating) and puzzle.key in progress.puzzles,
        )
        self._missed = missed_among(onwards.edition, progress) if onwards.only_missed else []
        self.is_solved: bool | None = None

    def heading(self) -> str:
        if self.is_solved is not None:
            return tr("Solved") if self.is_solved else tr("Not solved")
        return tr("Puzzle") if self.puzzle.rating else tr("From one of your games")

    def question(self) -> tuple[str, str]:
        if self._onwards.only_missed:
            return tr("Once more"), tr("You missed this one before. It is not rated again.")
        if self._is_repeat:
            return tr("Once more"), tr("You have tried every puzzle of this kind. They now come round again, unrated.")
        return super().question()

    def note(self) -> str:
        rating = round(self.shell.career.progress[self._game].rating.value)
        change = rating - round(self._rating_before)
        parts = [tr("Your rating: {n}", n=rating) + f" ({wording.number(change, signed=True)})" * bool(change)]
        if self.is_solved is not None and self.puzzle.rating:
            parts.append(tr("This puzzle’s: {n}", n=self.puzzle.rating))
        return "  ·  ".join(filter(None, (*parts, super().note())))

    def answered(self, move: Move | None, analysis: Analysis) -> None:
        super().answered(move, analysis)
        self.is_solved = is_solved = self.is_solved_by(move, analysis)
        answer = partial(note_answer, game=self._game, puzzle=self.puzzle, is_solved=is_solved, now=datetime.now())
        self.shell.career.change(answer)

    def onwards(self) -> Choice:
        others = {each.key for each in self._missed} - {self.puzzle.key}
        is_last = self._onwards.only_missed and not others
        return super().onwards() if is_last else Choice("next", tr("Next puzzle"), self._go_on, main=True)

    def _go_on(self) -> None:
        self.shell.wait_for(int, self._open_next)  # the answer must be stored first

    def _open_next(self, _: object) -> None:
        following = next_puzzle(self.shell, self._onwards)
        self.shell.close(self)
        self.shell.open(following)
