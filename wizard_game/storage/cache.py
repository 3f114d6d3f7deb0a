"""Files that can always be made again, so one that is not exactly as it was written is ignored."""

import contextlib
import json
import zlib
from pathlib import Path
from typing import Any

from wizard_game import __version__
from wizard_game.storage.files import write_atomically


def read_cache(path: Path, fields: list[str]) -> Any:
    """None unless this release wrote it, with these fields."""
    with contextlib.suppress(OSError, zlib.error, ValueError, TypeError):
        kind, contents = json.loads(zlib.decompress(path.read_bytes()))
        if kind == [__version__, *fields]:
            return contents
    return None


def write_cache(path: Path, fields: list[str], contents: object) -> None:
    with contextlib.suppress(OSError):
        write_atomically(path, zlib.compress(json.dumps([[__version__, *fields], contents]).encode()))
