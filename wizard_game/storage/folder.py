"""The player's folder, and the thread that writes to it so that a slow disk never holds up a frame."""

import contextlib
import logging
import os
import queue
import threading
from collections.abc import Callable
from pathlib import Path

import platformdirs

from wizard_game.core.language import tr
from wizard_game.storage.files import cause_of, write_atomically

HOME_VARIABLE = "WIZARD_GAME_HOME"
_LONGEST_WAIT_SECONDS = 5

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
        self.locks = path / "locks"
        self.settings = path / "settings.json"
        self.index = path / "history.cache"
        self.log = path / "wizard.log"
        self.notices: queue.SimpleQueue[str] = queue.SimpleQueue()
        """What the player should be told."""
        self._waiting: dict[Path, Callable[[], bytes]] = {}
        self._failed: dict[Path, Callable[[], bytes]] = {}
        self._lock = threading.Lock()
        self._idle = threading.Event()
        self._idle.set()

    @property
    def exports(self) -> Path:
        """Where a player will find an exported game."""
        documents = platformdirs.user_documents_path()
        return documents / "Wizard" if self.path == _usual_home() and documents.is_dir() else self.path / "exports"

    @property
    def has_games(self) -> bool:
        with contextlib.suppress(OSError), os.scandir(self.games) as files:
            return any(files)
        return False

    @property
    def writing(self) -> bool:
        return not self._idle.is_set()

    def write(self, path: Path, contents: Callable[[], bytes]) -> None:
        """A later write to the same file replaces one that still waits. Writes that failed are tried again."""
        with self._lock:
            self._waiting = {**self._failed, **self._waiting, path: contents}
            if not self.writing:
                self._idle.clear()
                threading.Thread(target=self._write_all, name="saving", daemon=True).start()

    def flush(self) -> None:
        self._idle.wait(_LONGEST_WAIT_SECONDS)

    def forget(self, path: Path) -> None:
        """Makes sure that no write brings this file back."""
        self.flush()
        with self._lock:
            self._failed.pop(path, None)

    def close(self) -> None:
        """Gives the writes that failed a last chance."""
        self.flush()
        for path, contents in list(self._failed.items()):
            self.write(path, contents)
        self.flush()

    def _write_all(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._idle.set()
                    return
                path = next(iter(self._waiting))
                contents = self._waiting.pop(path)
            self._write_one(path, contents)

    def _write_one(self, path: Path, contents: Callable[[], bytes]) -> None:
        try:
            write_atomically(path, contents())
        except Exception as error:  # whatever it is, the thread must live on and the player be told
            if not self._failed:
                _log.warning("Could not write %s", path, exc_info=True)
                warning = tr(
                    "Cannot save in {folder}: {cause}. You can play on.", folder=self.path, cause=cause_of(error)
                )
                self.notices.put(warning)
            with self._lock:
                self._failed[path] = contents
        else:
            with self._lock:
                self._failed.pop(path, None)
