"""One game's file among the saved games. One window at a time has it."""

import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from wizard_game.core.language import tr
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import write_record
from wizard_game.storage import files
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import load_record


@dataclass(frozen=True)
class _Change:
    path: Path
    record: Record | None
    """None removes the file."""

    def __call__(self) -> None:
        if self.record:
            files.write_atomically(self.path, write_record(self.record))
        else:
            files.remove(self.path)


def unsaved_games(folder: PlayerFolder) -> dict[str, Record | None]:
    """By name: what has yet to reach the disk, and is newer than what lies there. None is a file to be removed."""
    return {each.path.name: each.record for each in folder.disk.unsaved.values() if isinstance(each, _Change)}


def load_game(folder: PlayerFolder, name: str) -> Record:
    """Raises RecordError."""
    return unsaved_games(folder).get(name) or load_record(folder.games / Path(name).name)[0]


class SavedGame:
    def __init__(self, folder: PlayerFolder, name: str | None = None) -> None:
        """Without a name it is a new file. With one it waits for a lock, and raises RecordError if that is taken."""
        self.name = Path(name or f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json").name
        self.path, self._folder = folder.games / self.name, folder
        folder.open_games[self] = self.path
        if not name:
            folder.disk.later(lambda: folder.claim(self.path))
            return
        try:
            folder.claim(self.path)
        except TimeoutError:
            self.close()
            raise RecordError(tr("it is open in another window")) from None

    def is_saving(self) -> bool:
        return self._folder.disk.busy

    def load(self) -> Record:
        """Raises RecordError."""
        return load_game(self._folder, self.name)

    def save(self, record: Record | None) -> None:
        """Queues the record for the disk. None removes the file."""
        self._folder.disk.put(self.path, _Change(self.path, record))

    def close(self) -> None:
        self._folder.open_games.pop(self, None)
        self._folder.disk.save_soon()
