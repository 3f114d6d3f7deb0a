"""How the person is asked for a decision."""

from abc import ABC, abstractmethod
from functools import partial

from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import picture_button, raised_panel, tag
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, MUTED, TEXT
from wizard_game.ui.table.parts.odds import cost_label
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.prompts.asking import Asking


class Prompt(ABC):
    """Offers the view's legal moves, and hands the chosen one to the scene."""

    in_panel = True
    """Whether it is asked in a panel. Otherwise the trick stays in view, and the question has the status line."""

    def __init__(self, view: View, asking: Asking) -> None:
        self.view = view
        self.asking, self.scene = asking, asking.scene

    @property
    def status(self) -> str:
        return ""

    @abstractmethod
    def draw(self, table: Table) -> None: ...

    def suggest(self, move: Move) -> None:
        """Makes this the move that Enter takes."""
        self.scene.focus = str(move)

    def considered(self, ui: Frame) -> Move | None:
        """The move that the player is pointing at, or has the focus on."""
        moves = {str(move): move for move in self.view.legal or ()}
        return moves.get(ui.hovered or "") or moves.get(ui.focus or "")

    def digit(self, digit: int) -> None:
        return

    def back(self) -> bool:
        """Returns whether there was a step to take back."""
        return False

    def raised_card(self) -> str | None:
        return None

    def draw_panel(self, table: Table, question: str, note: str, w: float, h: float) -> Box:
        """Returns the room below the words. A refusal takes the note's place."""
        ui, middle = table.ui, table.layout.middle
        panel = middle.centred(min(w, middle.w), min(h + 98, middle.h))
        raised_panel(ui, panel)
        title, rest = panel.inset(20, 12).cut_top(36)
        line, rest = rest.cut_top(24, 12)
        ui.text(self.asking.question or question, title, 26, TEXT, Face.TITLE, CENTRE)
        with ui.script.instead(note):
            refusal = self.asking.message.text
            ui.text(refusal or note, line, 17, BAD if refusal else MUTED, align=CENTRE)
        return rest.cut_bottom(2)[1]

    def draw_tile(self, table: Table, box: Box, move: Move, picture: str, label: str, detail: str) -> None:
        """A large button for one of a few moves."""
        control = Control(str(move), box, partial(self.asking.offer, move))
        picture_button(table.ui, control, picture, label, detail, preferred=move == (self.view.legal or [move])[0])
        self.draw_cost(table, box.inset(5).cut_top(20)[0].cut_right(48)[0], move, RIGHT)

    def draw_cost(self, table: Table, box: Box, move: Move, align: float = CENTRE) -> None:
        """Draws what the move costs, while the coach's figures are asked for."""
        if (analysis := self.asking.analysis) and (label := cost_label(analysis, move)):
            with table.ui.script.instead():
                tag(table.ui, label, box, align, gold=move == analysis.best)
