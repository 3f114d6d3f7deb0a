"""What the player sees after an unexpected exception."""

from collections.abc import Sequence
from functools import partial

from wizard_game.core.language import tr
from wizard_game.storage.folder import PlayerFolder
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.theme import NIGHT
from wizard_game.ui.shell.dialogs import Dialog
from wizard_game.ui.shell.routes import Screen
from wizard_game.ui.shell.scene import Shell


def fault_report(folder: PlayerFolder) -> str:
    return tr("Your games are saved up to their last move. The details are in this log:\n\n{path}", path=folder.log)


class FaultScene(Dialog):
    """Stands alone and uses no art, since either may be what failed."""

    darkens = None

    def __init__(self, shell: Shell, folder: PlayerFolder) -> None:
        choices = [
            Choice("title", tr("Title screen"), partial(shell.go, Screen.TITLE), main=True),
            Choice("quit", tr("Quit"), shell.quit),
        ]
        super().__init__(shell, tr("Something went wrong"), fault_report(folder), choices)

    def closing(self, choices: Sequence[Choice]) -> list[Choice]:
        return [*super().closing(choices[:1]), *choices[1:]]

    def draw(self, ui: Frame) -> None:
        ui.rule(ui.window, NIGHT)
        super().draw(ui)

    def back(self) -> None:
        self.focus = "quit"
