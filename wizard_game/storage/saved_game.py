"""One game's file among the saved games. One window at a time has it."""

import contextlib
import os
from datetime import datetime
from functools import partial
from pathlib import Path

from wizard_game.core.language import tr
from wizard_game.session.new_games import counts
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import write_record
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import load_record


class SavedGame:
    def __init__(self, folder: PlayerFolder, name: str | None = None) -> None:
        """Without a name, this is a new file. Raises RecordError if another window has it."""
        self.name = name or f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json"
        self.path = folder.games / Path(self.name).name
        self._folder = folder
        if not folder.claim(self.path):
            raise RecordError(tr("it is open in another window"))

    def is_saving(self) -> bool:
        return self._folder.disk.busy

    def load(self) -> Record:
        """Raises RecordError."""
        return load_record(self.path, self._folder.disk.read)[0]

    def save(self, record: Record) -> None:
        self._folder.disk.put(self.path, partial(write_record, record))

    def delete(self) -> None:
        """A game that counts is kept apart, since no button may take a result out of the statistics."""
        with contextlib.suppress(RecordError):
            if counts((record := self.load()).origin):
                self._folder.disk.put(self._folder.deleted / self.path.name, partial(write_record, record))
        self._folder.disk.put(self.path, None)
        self.close(for_good=True)

    def close(self, *, for_good: bool = False) -> None:
        self._folder.release(self.path, for_good=for_good)
