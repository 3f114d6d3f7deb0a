"""The player's folder: where things are kept, and which games this window has to itself."""

import contextlib
import logging
import os
import queue
import threading
import time
from pathlib import Path

import platformdirs

from wizard_game.core.language import tr
from wizard_game.storage.disk import Disk
from wizard_game.storage.files import cause_of

HOME_VARIABLE = "WIZARD_GAME_HOME"
_LONGEST_WAIT_SECONDS = 5
_QUIET_SECONDS = 60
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
        self.settings = path / "settings.json"
        self.database = path / "history.sqlite"
        self.backups = path / "backups"
        self.log = path / "wizard.log"
        self.notices: queue.SimpleQueue[str] = queue.SimpleQueue()
        """What the player should be told."""
        self.disk = Disk(self.complain, self._release_locks)
        self.open_games: dict[object, Path] = {}
        """By whoever has the game open in this window."""
        self._locks: dict[Path, contextlib.ExitStack] = {}
        self._locking = threading.Lock()
        self._quiet_until = 0.0

    @property
    def exports(self) -> Path:
        """Where a player will find an exported file."""
        documents = platformdirs.user_documents_path()
        return documents / "Wizard" if self.path == _usual_home() and documents.is_dir() else self.path / "exports"

    def locked(self, path: Path, seconds: float = _LONGEST_WAIT_SECONDS) -> contextlib.ExitStack:
        """Holds the lock until what it returns is closed.

        Raises TimeoutError if another window keeps the lock for that long.
        """
        from filelock import FileLock  # here, to keep it off the way to the first frame

        held = contextlib.ExitStack()
        try:
            held.enter_context(FileLock(self.path / "locks" / f"{path.name}.lock", seconds, thread_local=False))
        except (OSError, ValueError) as error:  # a drive without locks is no sign of another window
            if isinstance(error, TimeoutError):
                raise
        return held

    def claim(self, path: Path) -> None:
        """Keeps other windows from a game, until it is closed and the disk has all of it. Raises TimeoutError."""
        with self._locking:
            if path not in self._locks:
                self._locks[path] = self.locked(path, 0)

    def complain(self, error: Exception) -> None:
        """Tells the player that saving has failed.

        It then keeps quiet for a while, as one cause often strikes twice.
        """
        _log.warning("Could not save", exc_info=error)
        if time.monotonic() < self._quiet_until:
            return
        self._quiet_until = time.monotonic() + _QUIET_SECONDS
        self.notices.put(
            tr("Cannot save in {folder}: {cause}. You can play on.", folder=self.path, cause=cause_of(error))
        )

    def flush(self) -> None:
        self.disk.flush()

    def close(self) -> None:
        self.open_games.clear()
        self.disk.close()

    def _release_locks(self) -> None:
        with self._locking:
            for path in self._locks.keys() - {*self.open_games.copy().values(), *self.disk.unsaved}:
                self._locks.pop(path).close()
