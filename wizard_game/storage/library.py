"""All the saved games. The worker reads them a few at a time, and a cache spares it those that have not changed."""

import contextlib
import os
import time
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wizard_game.core.language import tr
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import NewerRecordError
from wizard_game.session.summary import Summary, summarise
from wizard_game.session.workers.worker import Jobs, answer_of
from wizard_game.storage.cache import read_cache, write_cache
from wizard_game.storage.files import TEMPORARY_SUFFIX, set_aside
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import UnreadableFileError, load_record
from wizard_game.storage.saved_game import SavedGame

_FILES_A_JOB = 20
_FILES_A_CACHE_WRITE = 400
_CACHED = [*Summary._fields, "deleted"]
_LEFTOVER_AGE_SECONDS = 3600


class _Places(NamedTuple):
    games: Path
    deleted: Path


class Stamp(NamedTuple):
    """Tells whether a file has changed, and sorts by when it did."""

    modified: int
    size: int
    name: str
    deleted: bool = False

    def path_in(self, places: _Places) -> Path:
        return (places.deleted if self.deleted else places.games) / self.name


class Entry(NamedTuple):
    stamp: Stamp
    summary: Summary


_Reading = tuple[list[Entry], list[Stamp]]


class Library:
    def __init__(self, folder: PlayerFolder, jobs: Jobs) -> None:
        self.entries: list[Entry] = []
        """The last played first. The list is replaced whenever it changes."""
        self.deleted: list[Entry] = []
        """Those that have left the history, and still count."""
        self._on_disk: list[Entry] = []
        self._in_memory: dict[Path, Entry | None] = {}
        self._folder = folder
        self._places = _Places(folder.games, folder.deleted)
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
    def has_games(self) -> bool:
        return self._folder.has_games

    @property
    def progress(self) -> float:
        return len(self._on_disk) / max(1, len(self._on_disk) + len(self._unread))

    def refresh(self) -> None:
        self._reading, self._in_memory = None, {}
        self._note_unwritten()
        self._listing = self._jobs.submit(partial(_list_games, self._places, self._folder.index))

    def _note_unwritten(self) -> None:
        """What has yet to reach the disk is newer than whatever the worker finds there."""
        for path in self._folder.disk.unwritten:
            if path.parent in self._places:
                stamp = Stamp(time.time_ns(), 0, path.name, path.parent == self._folder.deleted)
                summary = self._summary_at(path)
                self._in_memory[path] = Entry(stamp, summary) if summary else None

    def poll(self) -> None:
        listing, reading = self._listing, self._reading
        if listing and listing.done():
            self._listing = None
            self._on_disk, self._unread = self._answer(listing)
            self._read_more()
            self._merge()
        elif reading and reading.done():
            self._reading = None
            entries, refused = self._answer(reading)
            self._on_disk = self._on_disk + entries
            del self._unread[:_FILES_A_JOB]
            self._merge()
            for stamp in set(refused) - self._told:
                self._told.add(stamp)
                self._summary_at(stamp.path_in(self._places))
            self._uncached += len(entries)
            if self._uncached >= (_FILES_A_CACHE_WRITE if self._read_more() else 1):
                self._uncached = 0
                self._jobs.submit(partial(write_cache, self._folder.index, _CACHED, self._on_disk))

    def delete(self, entry: Entry) -> None:
        """Raises RecordError."""
        SavedGame(self._folder, entry.stamp.name).delete()
        self._in_memory[entry.stamp.path_in(self._places)] = None
        self._merge()

    def record_at(self, stamp: Stamp) -> Record:
        """Of a deleted game too. Raises RecordError."""
        return load_record(stamp.path_in(self._places), self._folder.disk.read)[0]

    def mark_as_helped(self, name: str) -> Record:
        """Raises RecordError."""
        with contextlib.closing(SavedGame(self._folder, name)) as saved:
            saved.save(marked := replace(saved.load(), assisted=True))
        self.refresh()
        return marked

    def summary_of(self, name: str) -> Summary | None:
        """Reads one game now. If it cannot be used, the player is told why."""
        return self._summary_at(self._folder.games / Path(name).name)

    def _answer(self, job: Future[_Reading]) -> _Reading:
        return answer_of(job, lambda: self._folder.notices.put(tr("Some saved games could not be read."))) or ([], [])

    def _merge(self) -> None:
        newer = {(path.name, path.parent == self._folder.deleted) for path in self._in_memory}
        on_disk = (entry for entry in self._on_disk if (entry.stamp.name, entry.stamp.deleted) not in newer)
        everything = sorted(
            (*on_disk, *filter(None, self._in_memory.values())), key=lambda entry: entry.stamp, reverse=True
        )
        self.entries = [entry for entry in everything if not entry.stamp.deleted]
        listed = {entry.stamp.name for entry in self.entries}  # a kill while deleting leaves a game in both places
        self.deleted = [entry for entry in everything if entry.stamp.name not in listed]

    def _summary_at(self, path: Path) -> Summary | None:
        if not self._folder.disk.exists(path):
            return None
        try:
            return summarise(*load_record(path, self._folder.disk.read))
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
            self._reading = self._jobs.submit(partial(_read_games, self._places, self._unread[:_FILES_A_JOB]))
        return bool(self._unread)


def _list_games(places: _Places, cache: Path) -> _Reading:
    """The games that the cache knows, and the files that have yet to be read."""
    stamps = sorted((*_stamps_in(places.games, deleted=False), *_stamps_in(places.deleted, deleted=True)), reverse=True)
    known = {Stamp(*stamp): Summary(*summary) for stamp, summary in read_cache(cache, _CACHED) or ()}
    return [Entry(s, known[s]) for s in stamps if s in known], [s for s in stamps if s not in known]


def _stamps_in(folder: Path, *, deleted: bool) -> Iterator[Stamp]:
    with contextlib.suppress(OSError), os.scandir(folder) as files:
        for file in files:
            with contextlib.suppress(OSError):
                status = file.stat()
                if file.name.endswith(".json") and not file.name.startswith("."):
                    yield Stamp(status.st_mtime_ns, status.st_size, file.name, deleted)
                elif file.name.endswith(TEMPORARY_SUFFIX) and status.st_mtime < time.time() - _LEFTOVER_AGE_SECONDS:
                    Path(file.path).unlink()  # half a write, from a program that was killed


def _read_games(places: _Places, stamps: list[Stamp]) -> _Reading:
    """The games that could be read, and the files that could not."""
    entries, refused = [], []
    for stamp in stamps:
        try:
            entries.append(Entry(stamp, summarise(*load_record(stamp.path_in(places)))))
        except RecordError:
            refused.append(stamp)
    return entries, refused
