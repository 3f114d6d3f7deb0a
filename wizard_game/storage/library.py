"""All the saved games. The worker reads them a few at a time, and a cache spares it those that have not changed."""

import contextlib
import json
import os
import time
import zlib
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wizard_game import __version__
from wizard_game.core.language import tr
from wizard_game.session.record import RecordError
from wizard_game.session.record_text import NewerRecordError
from wizard_game.session.summary import Summary, summarise
from wizard_game.session.worker import Jobs
from wizard_game.storage.files import TEMPORARY_SUFFIX, set_aside, write_atomically
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import UnreadableFileError, load_record

_FILES_A_JOB = 20
_FILES_A_CACHE_WRITE = 400
_CACHE_KIND = [__version__, *Summary._fields]
_LEFTOVER_AGE_SECONDS = 3600


class Stamp(NamedTuple):
    """Tells whether a file has changed, and sorts by when it did."""

    modified: int
    size: int
    name: str


class Entry(NamedTuple):
    stamp: Stamp
    summary: Summary


_Reading = tuple[list[Entry], list[Stamp]]


class Library:
    def __init__(self, folder: PlayerFolder, jobs: Jobs) -> None:
        self.entries: list[Entry] = []
        """The last played first. The list is replaced whenever it changes."""
        self._folder = folder
        self._jobs = jobs
        self._listing: Future[_Reading] | None = None
        self._reading: Future[_Reading] | None = None
        self._unread: list[Stamp] = []
        self._uncached = 0
        self._told: set[Stamp] = set()

    @property
    def listing(self) -> bool:
        """Whether the entries are still those from before the last refresh."""
        return self._listing is not None

    @property
    def busy(self) -> bool:
        return bool(self._listing or self._reading)

    @property
    def progress(self) -> float:
        return len(self.entries) / max(1, len(self.entries) + len(self._unread))

    def refresh(self) -> None:
        self._folder.flush()
        self._reading = None
        self._listing = self._jobs.submit(partial(_list_games, self._folder.games, self._folder.index))

    def poll(self) -> None:
        if (listing := self._listing) and listing.done():
            self._listing = None
            self.entries, self._unread = listing.result()
            self._read_more()
        if (reading := self._reading) and reading.done():
            self._reading = None
            entries, refused = reading.result()
            self.entries = sorted(self.entries + entries, key=lambda entry: entry.stamp, reverse=True)
            del self._unread[:_FILES_A_JOB]
            for stamp in set(refused) - self._told:
                self._told.add(stamp)
                self.summary_of(stamp.name)
            self._uncached += len(entries)
            if self._uncached >= (_FILES_A_CACHE_WRITE if self._read_more() else 1):
                self._uncached = 0
                self._jobs.submit(partial(_write_cache, self._folder.index, self.entries))

    def remove(self, name: str) -> None:
        self.entries = [entry for entry in self.entries if entry.stamp.name != name]

    def summary_of(self, name: str) -> Summary | None:
        """Reads one game now. If it cannot be used, the player is told why."""
        path = self._folder.games / Path(name).name
        if not os.path.lexists(path):
            return None
        try:
            return summarise(*load_record(path))
        except RecordError as error:
            notice = tr("{file}: {cause}. It is left as it is.", file=path.name, cause=error)
            if not isinstance(error, NewerRecordError | UnreadableFileError):
                with contextlib.suppress(OSError):
                    aside = set_aside(path).name
                    notice = tr(
                        "{file} is damaged ({cause}). It is kept as {aside}.", file=path.name, cause=error, aside=aside
                    )
            self._folder.notices.put(notice)
            return None

    def _read_more(self) -> bool:
        if self._unread:
            self._reading = self._jobs.submit(partial(_read_games, self._folder.games, self._unread[:_FILES_A_JOB]))
        return bool(self._unread)


def _list_games(games: Path, cache: Path) -> _Reading:
    """The games that the cache knows, and the files that have yet to be read."""
    stamps = []
    with contextlib.suppress(OSError), os.scandir(games) as files:
        for file in files:
            with contextlib.suppress(OSError):
                status = file.stat()
                if file.name.endswith(".json") and not file.name.startswith("."):
                    stamps.append(Stamp(status.st_mtime_ns, status.st_size, file.name))
                elif file.name.endswith(TEMPORARY_SUFFIX) and status.st_mtime < time.time() - _LEFTOVER_AGE_SECONDS:
                    Path(file.path).unlink()  # half a write, from a program that was killed
    stamps.sort(reverse=True)
    known = _read_cache(cache)
    return [Entry(s, known[s]) for s in stamps if s in known], [s for s in stamps if s not in known]


def _read_games(games: Path, stamps: list[Stamp]) -> _Reading:
    """The games that could be read, and the files that could not."""
    entries, refused = [], []
    for stamp in stamps:
        try:
            entries.append(Entry(stamp, summarise(*load_record(games / stamp.name))))
        except RecordError:
            refused.append(stamp)
    return entries, refused


def _read_cache(path: Path) -> dict[Stamp, Summary]:
    """The cache can always be made again, so one that is not exactly as it was written is ignored."""
    with contextlib.suppress(OSError):
        checksum, _, body = path.read_bytes().partition(b"\n")
        if checksum == _checksum(body):
            return {Stamp(*stamp): Summary(*summary) for stamp, summary in json.loads(body)}
    return {}


def _write_cache(path: Path, entries: list[Entry]) -> None:
    body = json.dumps(entries, separators=(",", ":")).encode()
    with contextlib.suppress(OSError):
        write_atomically(path, _checksum(body) + b"\n" + body)


def _checksum(body: bytes) -> bytes:
    return str(zlib.crc32(repr(_CACHE_KIND).encode() + body)).encode()
