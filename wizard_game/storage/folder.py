"""The player's folder: where things are kept, and which games this window has to itself."""

import contextlib
import logging
import os
import queue
from functools import partial
from pathlib import Path
from typing import BinaryIO

import platformdirs

from wizard_game.core.language import tr
from wizard_game.storage.disk import Disk
from wizard_game.storage.files import cause_of, try_lock

HOME_VARIABLE = "WIZARD_GAME_HOME"
_log = logging.getLogger(__name__)


def player_home() -> Path:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen).expanduser().absolute() if chosen else _usual_home()


def _usual_home() -> Path:
    return platformdirs.user_data_path("wizard-game", appauthor=False)


class PlayerFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.games = path / "games"
        self.deleted = path / "deleted"
        """Games that have left the history, and still count in the statistics."""
        self.locks = path / "locks"
        self.settings = path / "settings.json"
        self.progress = path / "progress.json"
        self.honours = path / "honours.json"
        self.reviews = path / "reviews"
        self.index = path / "history.cache"
        self.log = path / "wizard.log"
        self.notices: queue.SimpleQueue[str] = queue.SimpleQueue()
        """What the player should be told."""
        self.disk = Disk(self._complain)
        self._held: dict[Path, BinaryIO] = {}

    @property
    def exports(self) -> Path:
        """Where a player will find an exported game."""
        documents = platformdirs.user_documents_path()
        return documents / "Wizard" if self.path == _usual_home() and documents.is_dir() else self.path / "exports"

    @property
    def has_games(self) -> bool:
        if any(path.parent == self.games for path in self.disk.unwritten):
            return True
        with contextlib.suppress(OSError), os.scandir(self.games) as files:
            return any(files)
        return False

    @property
    def has_unsaved_game(self) -> bool:
        return any(path.parent == self.games for path in self.disk.failed)

    def claim(self, path: Path) -> bool:
        """Keeps other windows from this file. Returns False if one of them has it."""
        self.disk.when_written(path, None)
        if path not in self._held:
            with contextlib.suppress(OSError, ValueError):  # a folder without locks is no sign of another window
                if not (lock := try_lock(self.locks / f"{path.name}.lock")):
                    return False
                self._held[path] = lock
        return True

    def release(self, path: Path, *, for_good: bool = False) -> None:
        """Another window gets the file only once the disk has all of it."""
        self.disk.when_written(path, partial(self._unlock, path, for_good))

    def flush(self) -> None:
        self.disk.flush()

    def close(self) -> None:
        self.disk.close()
        for path in list(self._held):
            self._unlock(path, for_good=False)

    def _unlock(self, path: Path, for_good: bool) -> None:
        """The lock's file goes only with a game that nobody will write again: removing it sooner could race."""
        if lock := self._held.pop(path, None):
            lock.close()
            if for_good:
                with contextlib.suppress(OSError):
                    Path(lock.name).unlink()

    def _complain(self, path: Path, error: Exception) -> None:
        _log.warning("Could not change %s", path, exc_info=error)
        self.notices.put(
            tr("Cannot save in {folder}: {cause}. You can play on.", folder=self.path, cause=cause_of(error))
        )
