"""One game's file among the saved games. A lock keeps two copies of the program from playing into the same one."""

import contextlib
import os
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from wizard_game.core.language import tr
from wizard_game.session.new_games import opened_copy
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import write_record
from wizard_game.storage.files import cause_of, try_lock
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import load_record


class SavedGame:
    def __init__(self, folder: PlayerFolder, name: str | None = None) -> None:
        """Without a name, this is a new file."""
        self.name = name or f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json"
        self.path = folder.games / Path(self.name).name
        self._folder = folder
        self._lock: BinaryIO | None = None
        self.in_use_elsewhere = False
        with contextlib.suppress(OSError, ValueError):  # where no lock can be made, no other copy can write either
            self._lock = try_lock(folder.locks / f"{self.path.name}.lock")
            self.in_use_elsewhere = self._lock is None

    def save(self, record: Record) -> None:
        self._folder.write(self.path, lambda: write_record(record))

    def close(self, *, for_good: bool = False) -> None:
        """The lock's file goes only with a game that nobody will write again: removing it sooner could race."""
        self._folder.flush()
        if lock := self._lock:
            self._lock = None
            lock.close()
            if for_good:
                with contextlib.suppress(OSError):
                    Path(lock.name).unlink()


def resume_game(folder: PlayerFolder, name: str) -> tuple[SavedGame, Record]:
    """Reads the file only once it is locked. Raises RecordError."""
    saved = SavedGame(folder, name)
    try:
        record, _ = load_record(saved.path)
    except RecordError:
        saved.close()
        raise
    if not saved.in_use_elsewhere:
        return saved, record
    folder.notices.put(tr("This game is open in another window, so you are playing on in a copy."))
    return SavedGame(folder), opened_copy(record)


def delete_game(folder: PlayerFolder, name: str) -> None:
    """Raises RecordError."""
    saved = SavedGame(folder, name)
    if saved.in_use_elsewhere:
        raise RecordError(tr("it is open in another window"))
    folder.forget(saved.path)
    try:
        saved.path.unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(cause_of(error)) from None
    finally:
        saved.close(for_good=True)
