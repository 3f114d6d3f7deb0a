"""Exporting a game. The file shows every hand, so for a game that goes on it is help like any other."""

from collections.abc import Callable
from functools import partial

from wizard_game.core.language import tr
from wizard_game.session.record import Record
from wizard_game.storage.files import cause_of
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import export_record
from wizard_game.ui.shell.dialogs import Dialog, confirmation
from wizard_game.ui.shell.scene import Shell


def export_dialog(
    shell: Shell, folder: PlayerFolder, record: Record, mark_as_helped: Callable[[], Record | None]
) -> Dialog:
    """`mark_as_helped` saves the mark, and returns the record that has it."""

    def mark_and_export() -> None:
        if marked := mark_as_helped():
            shell.open(ExportDialog(shell, folder, marked))

    if record.assisted or record.given_up or not record.people or record.replay().finished:
        return ExportDialog(shell, folder, record)
    text = tr("The file shows every hand, so this game will count as played with help.")
    return confirmation(shell, tr("Export an unfinished game?"), text, tr("Export"), mark_and_export)


class ExportDialog(Dialog):
    def __init__(self, shell: Shell, folder: PlayerFolder, record: Record) -> None:
        super().__init__(shell, tr("Exporting…"), "")
        self._exports = folder.exports
        self._writing = folder.disk.later(partial(export_record, record, self._exports))
        self._told = False

    @property
    def busy(self) -> bool:
        return not self._told

    def update(self, seconds: float) -> bool:
        if self._told or not self._writing.done():
            return False
        self._told = True
        if isinstance(error := self._writing.exception(), Exception):
            self.say(tr("The game could not be exported"), f"{self._exports}: {cause_of(error)}")
        else:
            text = tr("{path}\n\nTo open it, drop the file on this window.", path=self._writing.result())
            self.say(tr("The game is exported"), text)
        return True
