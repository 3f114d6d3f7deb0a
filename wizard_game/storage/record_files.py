"""A record in a file of the player's choosing."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import read_record, write_record
from wizard_game.storage.files import cause_of, read_limited, unused_path, write_atomically


class UnreadableFileError(RecordError):
    """The file could not be opened, which says nothing about what is in it."""


def load_record(path: Path, read: Callable[[Path], bytes] = read_limited) -> tuple[Record, Match]:
    try:
        data = read(path)
    except (OSError, ValueError) as error:
        raise UnreadableFileError(tr("cannot be read: {cause}", cause=cause_of(error))) from None
    return read_record(data)


def export_record(record: Record, folder: Path) -> Path:
    """Never replaces a file. Raises OSError or RecordError."""
    path = unused_path(folder, f"{record.rules.key}-{datetime.now():%Y-%m-%d-%H%M}", ".json")
    write_atomically(path, write_record(record))
    return path
