"""Reading a record from a file."""

from pathlib import Path

from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.session.json_text import MOST_BYTES
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import read_record


class UnreadableFileError(RecordError):
    """The file could not be opened, which says nothing about what is in it."""


def read_limited(path: Path) -> bytes:
    """Reads just enough to tell that a file is too large."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def load_record(path: Path) -> tuple[Record, Match]:
    try:
        data = read_limited(path)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnreadableFileError(tr("cannot be read: {cause}", cause=cause)) from None
    return read_record(data)
