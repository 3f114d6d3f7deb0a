"""What the player sees after an unexpected exception."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.storage.folder import PlayerFolder
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.dialogs import Dialog
from wizard_game.ui.scenes.title import TitleScene
from wizard_game.ui.theme import NIGHT

if TYPE_CHECKING:
    from wizard_game.ui.app import App


def fault_report(folder: PlayerFolder) -> str:
    return tr("Your games are saved up to their last move. The details are in this log:\n\n{path}", path=folder.log)


class FaultScene(Dialog):
    """Stands alone and uses no art, since either may be what failed."""

    darkens = None

    def __init__(self, app: App) -> None:
        choices = [
            Choice("title", tr("Title screen"), lambda: app.open(TitleScene(app)), main=True),
            Choice("quit", tr("Quit"), app.quit),
        ]
        super().__init__(app, tr("Something went wrong"), fault_report(app.folder), choices)

    def closing(self, choices: Sequence[Choice]) -> list[Choice]:
        return [*super().closing(choices[:1]), *choices[1:]]

    def draw(self, ui: Frame) -> None:
        ui.rule(ui.window, NIGHT)
        super().draw(ui)

    def back(self) -> None:
        self.focus = "quit"
