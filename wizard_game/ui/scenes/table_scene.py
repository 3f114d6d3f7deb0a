"""A scene that is a tabletop, dressed in the usual way unless it says otherwise."""

from abc import abstractmethod
from collections.abc import Sequence

from wizard_game.core.language import tr
from wizard_game.core.view import View
from wizard_game.session.record import Record
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.games.house_rules import summary_of
from wizard_game.ui.input.actions import Action
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.painter import Painter
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.tabletop import Tabletop


class TableScene(Scene):
    is_table = True

    def __init__(self, shell: Shell, record: Record, view: View) -> None:
        super().__init__(shell)
        self.game_ui = GAME_UIS[record.rules.edition]
        self.tabletop = Tabletop(self, self.game_ui.presenter, record, view)
        self._painter = Painter(self.tabletop, self, self)

    @abstractmethod
    def tools(self) -> list[Choice]: ...

    @abstractmethod
    def draw_sides(self, table: Table) -> Sequence[Box] | None: ...

    def draw_pause(self, table: Table) -> None:
        return

    def heading(self) -> str:
        view = self.tabletop.shown
        return tr("Round {n} of {total}", n=view.round_index + 1, total=len(view.rules.hand_sizes))

    def note(self) -> str:
        rules = self.tabletop.shown.rules
        return summary_of(self.game_ui.house_rules(), rules) if rules.options else ""

    def waiting_status(self, ui: Frame) -> str:
        return ""

    def go_on(self) -> None:
        """Goes on from the summary of a round."""
        self.tabletop.timeline.dismiss_pause()
        self.focus = None

    @property
    def busy(self) -> bool:
        return self.tabletop.busy

    def update(self, seconds: float) -> bool:
        return self.tabletop.update(seconds)

    def draw(self, ui: Frame) -> None:
        self._painter.draw(ui)

    def hurry(self) -> bool:
        return self.tabletop.timeline.hurry()

    def answer(self, question: Action) -> str:
        return self.tabletop.answer(question)

    def digit(self, digit: int) -> None:
        if self.tabletop.prompt:
            self.tabletop.prompt.digit(digit)
