"""File operations that cannot lose anything."""

import contextlib
import itertools
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from wizard_game.session.json_text import MOST_BYTES

TEMPORARY_SUFFIX = ".tmp"
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)
"""The seconds between tries at a file that is held. A virus scanner can take a few over a new one."""


def read_limited(path: Path) -> bytes:
    """Reads just enough to tell that a file is too large."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def cause_with_place(error: Exception) -> str:
    place = getattr(error, "filename", None)
    return f"{place}: {cause_of(error)}" if place else cause_of(error)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the program or the power stops, the file is wholly old or wholly new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}-{threading.get_ident()}{TEMPORARY_SUFFIX}")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _patiently(lambda: temporary.replace(path))
        _sync_folder(path.parent)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))
    _sync_folder(path.parent)


def _patiently(change: Callable[[], object]) -> None:
    """Makes the change, and on Windows tries again for a while, since it refuses while anything has the file open."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def _sync(descriptor: int) -> None:
    """A Mac's `fsync` leaves the data in the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with contextlib.suppress(OSError):  # a network drive may not know it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """A new name outlasts a power cut only once its folder is synced. Windows and some drives cannot do that."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def set_aside(path: Path) -> Path:
    """Renames a damaged file, so that it is neither read nor overwritten."""
    return path.rename(unused_path(path.parent, path.name, ".damaged"))
