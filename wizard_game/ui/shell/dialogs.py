"""A question or a menu over the scene beneath. It closes before its choice is carried out."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from wizard_game.core.errors import printable
from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Callback, Frame
from wizard_game.ui.controls.widgets import BUTTON_HEIGHT, Choice, button_row, choice_button, raised_panel
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.theme import TEXT
from wizard_game.ui.shell.scene import Scene, Shell

_T = TypeVar("_T")
_WIDTH = 620
_MOST_ROWS = 9


class _Overlay(Scene):
    darkens: float | None = 0.6

    def closing(self, choices: Sequence[Choice]) -> list[Choice]:
        return [choice._replace(run=partial(self._take, choice.run)) for choice in choices]

    def _take(self, run: Callback) -> None:
        self.shell.close(self)
        run()


class Dialog(_Overlay):
    def __init__(self, shell: Shell, title: str, text: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(shell)
        self.say(title, text)
        self._choices = self.closing(choices or [Choice("ok", tr("OK"), lambda: None, main=True)])

    def say(self, title: str, text: str) -> None:
        self.title = title
        self.text = "\n".join(map(printable, text.split("\n")))

    def draw(self, ui: Frame) -> None:
        panel = ui.stage.centred(_WIDTH, min(ui.stage.h - 40, ui.paragraph_height(self.text, _WIDTH - 64, 19) + 164))
        raised_panel(ui, panel)
        title, rest = panel.inset(32, 22).cut_top(42, 8)
        buttons, words = rest.cut_bottom(BUTTON_HEIGHT, 20)
        ui.text(self.title, title, 30, TEXT, Face.TITLE, CENTRE)
        ui.paragraph(self.text, words, 19, align=CENTRE)
        button_row(ui, buttons, self._choices)


class WorkDialog(Dialog):
    """Tells how far some work on the database's thread has got, and then how it has ended."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        work: Callable[[Callable[[float], object]], _T],
        outcome: Callable[[Future[_T]], tuple[str, str]],
    ) -> None:
        """`work` is handed what it reports its share to. `outcome` gives a title and a text."""
        super().__init__(shell, title, "")
        self._share, self._is_open = 0.0, True
        self._ending: tuple[str, str] | None = None
        shell.career.later(partial(work, partial(setattr, self, "_share")), lambda answer: self._end(outcome(answer)))

    @property
    def busy(self) -> bool:
        return self._ending is None

    def update(self, seconds: float) -> bool:
        before = self.title, self.text
        self.say(*self._ending or (self.title, tr("{n}%", n=round(100 * self._share))))
        return (self.title, self.text) != before

    def closed(self) -> None:
        self._is_open = False

    def _end(self, ending: tuple[str, str]) -> None:
        self._ending = ending
        self.shell.tell("" if self._is_open else ending[0])


class Menu(_Overlay):
    def __init__(self, shell: Shell, choices: Callable[[], Sequence[Choice]]) -> None:
        super().__init__(shell)
        self._choices = choices

    def draw(self, ui: Frame) -> None:
        choices = self.closing(self._choices())
        columns = math.ceil(len(choices) / _MOST_ROWS)
        rows = math.ceil(len(choices) / columns)
        panel = ui.stage.centred(38 + 362 * columns, rows * (BUTTON_HEIGHT + 10) + 38)
        raised_panel(ui, panel)
        ui.script.tell(tr("Menu"))
        cells = (cell for column in panel.inset(24).columns(columns, 10) for cell in column.rows(rows, 10))
        for choice, cell in zip(choices, cells, strict=False):
            choice_button(ui, cell, choice)

    def click_beside(self) -> None:
        self.back()


def confirmation(shell: Shell, title: str, text: str, label: str, run: Callback) -> Dialog:
    """A question for what cannot be taken back, so Enter cancels."""
    choices = [Choice("confirm", label, run), Choice("cancel", tr("Cancel"), lambda: None, main=True)]
    return Dialog(shell, title, text, choices)


def refuse_game(shell: Shell, name: str, cause: Exception) -> None:
    shell.open(Dialog(shell, tr("This game cannot be opened"), f"{name}: {cause}"))
