"""File operations that cannot lose anything."""

import contextlib
import itertools
import os
import sys
import time
from pathlib import Path
from typing import BinaryIO

from wizard_game.session.json_text import MOST_BYTES

TEMPORARY_SUFFIX = ".tmp"
_REPLACE_TRIES = 5


def read_limited(path: Path) -> bytes:
    """Reads just enough to tell that a file is too large."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the program or the power stops, the file is wholly old or wholly new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}{TEMPORARY_SUFFIX}")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _replace(source: Path, target: Path) -> None:
    """Windows refuses while anything has the target open, as a virus scanner briefly will."""
    for _ in range(_REPLACE_TRIES):
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.03)
    source.replace(target)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def set_aside(path: Path) -> Path:
    """Renames a damaged file, so that it is neither read nor overwritten."""
    return path.rename(unused_path(path.parent, path.name, ".damaged"))


def try_lock(path: Path) -> BinaryIO | None:
    """A lock that lasts until the file is closed or the process dies; None if another holds it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        return None
    return file
