"""Everything in one file, to take to another computer: gzipped JSON, an entry a line. It holds no file names."""

import gzip
import hashlib
import io
import json
import zlib
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

import platformdirs

from wizard_game.career.library import Library
from wizard_game.core.language import tr
from wizard_game.session.json_text import MOST_BYTES, JsonError, read_json_object
from wizard_game.session.record import RecordError
from wizard_game.storage import files
from wizard_game.storage.database import Database
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.schema import OWN_TABLES, merge

SUFFIX = ".wizard-history"
_FORMAT, _VERSION = "wizard-game-history", 1
MOST_UNPACKED_BYTES, MOST_GAMES, MOST_ENTRIES = 1024**3, 100_000, 2_000_000
_LONGEST_LINE = 6 * MOST_BYTES
"""Room for a record of the largest size, however its letters are escaped."""
_ENTRIES_AT_ONCE = 1000
Report = Callable[[float], object]


class TransferError(ValueError):
    """The message names the cause. Nothing has been changed."""


class Taken(NamedTuple):
    games: int
    """The files that this computer did not have."""
    refused: int
    settings: dict[str, Any]


def save_everything(
    folder: PlayerFolder, database: Database, library: Library, settings: dict[str, Any], report: Report
) -> tuple[Path, int]:
    """Returns the new file, and how many games could not be read. Raises OSError."""
    packed, names, left_out = io.BytesIO(), _files_in(library), 0
    with gzip.open(packed, "wt", compresslevel=6, encoding="ascii", newline="\n") as file:
        print(json.dumps({"format": _FORMAT, "version": _VERSION, "settings": settings}), file=file)
        for table in OWN_TABLES:
            for row in database.read(partial(_rows_of, table)):
                print(json.dumps({"table": table, "row": row}), file=file)
        for number, name in enumerate(names):
            report(number / len(names))
            try:
                data = library.contents_of(name)
                print(json.dumps({"game": _checked(data).decode(json.detect_encoding(data))}), file=file)
            except (RecordError, JsonError):
                left_out += 1
    path = files.unused_path(folder.exports, f"wizard-{date.today()}", SUFFIX)
    files.write_atomically(path, packed.getvalue())
    return path, left_out


def latest_file(folder: PlayerFolder) -> Path | None:
    """The newest transfer file from where a player would put one."""
    places = folder.exports, folder.exports.parent, platformdirs.user_downloads_path(), platformdirs.user_desktop_path()
    found = (path for place in places for path in place.glob(f"*{SUFFIX}") if path.is_file())
    return max(found, key=lambda path: path.stat().st_mtime, default=None)


def take_in(path: Path, folder: PlayerFolder, database: Database, library: Library, report: Report) -> Taken:
    """Adds what this computer lacks, and overwrites nothing. Raises TransferError or OSError."""
    total, entries = _count(path), _entries(path)
    settings, games, refused = next(entries).get("settings"), 0, set[int]()
    known = {_fingerprint(library, name) for name in _files_in(library)}
    # A game that is listed here is neither deleted nor placed by what became of it there.
    here = [each.summary for each in library.games.entries]
    decided_here = {("deleted", game.key) for game in here if game.is_fresh} | {("days", game.day_key) for game in here}
    decided_here |= {("places", game.season_key) for game in here}
    for done in range(0, total, _ENTRIES_AT_ONCE):
        report(done / total)
        rows = []
        for number, entry in enumerate(islice(entries, _ENTRIES_AT_ONCE), start=done):
            try:
                if "game" not in entry:
                    if (entry["table"], (row := dict(entry["row"])).get("key")) not in decided_here:
                        rows.append((number, entry["table"], row))
                    continue
                digest = hashlib.sha256(data := _checked(entry["game"].encode())).hexdigest()
                if digest not in known and not (target := folder.games / f"taken-{digest[:20]}.json").exists():
                    files.write_atomically(target, data)
                    games += 1
            except (KeyError, TypeError, ValueError, AttributeError):
                refused.add(number)
        database.write(partial(_merge_all, rows, refused))
    return Taken(games, len(refused), settings if isinstance(settings, dict) else {})


def _count(path: Path) -> int:
    """Reads the whole file, so that one past a limit or cut short is refused before anything is taken from it."""
    entries, total, games = _entries(path), 0, 0
    header = next(entries, {})
    if header.get("format") != _FORMAT:
        raise TransferError(tr("this game did not write it"))
    if header.get("version") != _VERSION:
        raise TransferError(tr("a newer release wrote it"))
    for entry in entries:
        total, games = total + 1, games + ("game" in entry)
        if total > MOST_ENTRIES or games > MOST_GAMES:
            raise TransferError(tr("it holds more than {games} games or {n} entries", games=MOST_GAMES, n=MOST_ENTRIES))
    return total


def _entries(path: Path) -> Iterator[dict[str, Any]]:
    """The file's entries, one a line. A line that is no entry gives an empty one."""
    try:
        with gzip.open(path) as file:
            is_too_large = path.stat().st_size > MOST_UNPACKED_BYTES
            while line := file.readline(_LONGEST_LINE):
                if is_too_large or len(line) == _LONGEST_LINE or file.tell() > MOST_UNPACKED_BYTES:
                    raise TransferError(tr("it unpacks to more than 1 GB, or has an entry of more than 6 MB"))
                try:
                    yield dict(json.loads(line))
                except (ValueError, TypeError, RecursionError):
                    yield {}
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise TransferError(tr("it is damaged or cut short, or this game did not write it")) from None


def _checked(data: bytes) -> bytes:
    """The data, if it is a JSON object. The library checks the rest, as for any file. Raises JsonError."""
    read_json_object(data)
    return data


def _files_in(library: Library) -> list[str]:
    return sorted(name for name in library.stamps() if "/" not in name)


def _fingerprint(library: Library, name: str) -> str:
    try:
        return hashlib.sha256(library.contents_of(name)).hexdigest()
    except RecordError:
        return ""


def _rows_of(table: str, db: Connection) -> list[dict[str, object]]:
    rows = db.execute(f"SELECT * FROM {table} ORDER BY rowid")
    names = [column[0] for column in rows.description]
    return [dict(zip(names, row, strict=True)) for row in rows]


def _merge_all(rows: list[tuple[int, str, dict[str, object]]], refused: set[int], db: Connection) -> None:
    refused.update(number for number, table, row in rows if not merge(db, table, row))
