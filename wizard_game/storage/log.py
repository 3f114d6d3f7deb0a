"""The log: two files of at most 256 kB."""

import contextlib
import logging
from collections.abc import Iterator
from pathlib import Path

_MOST_BYTES = 256 * 1024


class _BoundedLog(logging.Handler):
    """Opens the file for each entry. `RotatingFileHandler` keeps it open, which fails with two copies on Windows."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        entry = f"{self.format(record)}\n".encode(errors="backslashreplace")[-_MOST_BYTES:]
        with contextlib.suppress(OSError):  # a folder that cannot be written has its own warning
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size + len(entry) > _MOST_BYTES:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("ab") as file:
                file.write(entry)


@contextlib.contextmanager
def logging_to(path: Path) -> Iterator[None]:
    logger, handler = logging.getLogger("wizard_game"), _BoundedLog(path)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
