"""The one database. It has a thread of its own, on which all of it is used.

While a change cannot be saved, a copy in memory stands in for the file, so that the game goes on as if it had been.
"""

import contextlib
import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TypeVar

from wizard_game.core.language import tr
from wizard_game.storage import files, schema
from wizard_game.storage.disk import Disk
from wizard_game.storage.folder import PlayerFolder

_T = TypeVar("_T")
Change = Callable[[sqlite3.Connection], object]
_BACKUPS = 3
_PATIENCE_SECONDS = 8
"""How long to wait, with another window that is writing."""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OUT_OF_REACH = (sqlite3.OperationalError, OSError)
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, folder: PlayerFolder) -> None:
        self._folder, self._path = folder, folder.database
        self._backups = [folder.backups / f"history-{number}.sqlite" for number in range(1, _BACKUPS + 1)]
        self.thread = Disk(folder.complain)
        self._unsaved: deque[tuple[Change, bool]] = deque()
        self._stand_in: sqlite3.Connection | None = None
        self._has_changed = False

    @property
    def has_unsaved_changes(self) -> bool:
        return self.thread.has_failed and any(is_precious for _, is_precious in self._unsaved.copy())

    def read(self, query: Callable[[sqlite3.Connection], _T]) -> _T:
        if not self._stand_in:
            with contextlib.suppress(*_OUT_OF_REACH):
                return self._with_file(query)
            self.write(lambda db: None, is_precious=False)  # which fails as well, and brings in the stand-in
        return query(self._stand_in) if self._stand_in else self._with_file(query)

    def write(self, change: Change, *, is_precious: bool = True) -> None:
        """Makes the change in one transaction. Quitting asks first only if a precious one is unsaved."""
        if self._stand_in:
            _in_transaction(self._stand_in, change)
        self._unsaved.append((change, is_precious))
        self._has_changed |= is_precious
        self.thread.put("changes", self._commit)
        self.thread.save()

    def back_up(self, *, again_today: bool = False) -> None:
        """Makes the day's backup. The file is checked first, so that damage never pushes a sound backup out."""
        with contextlib.suppress(*_OUT_OF_REACH), self._folder.locked(self._path):
            latest = self._backups[0]
            is_todays = latest.exists() and date.fromtimestamp(latest.stat().st_mtime) == date.today()
            if is_todays and not again_today:
                return
            fresh = latest.with_suffix(files.TEMPORARY_SUFFIX)
            self._folder.backups.mkdir(exist_ok=True)
            fresh.unlink(missing_ok=True)
            if _is_sound(self._path):
                self._on_file(lambda db: db.execute("VACUUM INTO ?", [str(fresh)]))
                for older, newer in zip(self._backups[:0:-1], self._backups[-2::-1], strict=True):
                    if newer.exists() and not is_todays:
                        newer.replace(older)
                fresh.replace(latest)
            elif self._path.exists():
                self._recover()

    def close(self) -> None:
        """It may be called from any thread."""
        self.thread.later(self.thread.save)
        self.thread.later(lambda: self.back_up(again_today=True) if self._has_changed else None)
        self.thread.close()

    def _commit(self) -> None:
        while self._unsaved:
            try:
                self._with_file(lambda db: _in_transaction(db, self._unsaved[0][0]))
            except _OUT_OF_REACH:
                self._stand_in = self._stand_in or self._copy_in_memory()
                raise
            except Exception:  # it would never succeed, and would hold up all the others
                _log.exception("A change to the database was dropped")
            self._unsaved.popleft()
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _copy_in_memory(self) -> sqlite3.Connection:
        copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)

        def fill(db: sqlite3.Connection) -> None:
            db.execute("BEGIN")
            _version(db)  # takes the lock now, since a backup would wait for it without end
            db.backup(copy)

        with contextlib.suppress(*_OUT_OF_REACH):
            self._with_file(fill)
        copy.text_factory = _text
        _upgrade(copy)
        for change, _ in self._unsaved:
            _in_transaction(copy, change)
        return copy

    def _with_file(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        if _has_contents(self._path) or not any(map(Path.exists, self._backups)):
            try:
                return self._on_file(work)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
        with self._folder.locked(self._path):
            if not _is_sound(self._path):  # or another window has recovered it
                self._recover()
        return self._on_file(work)

    def _on_file(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Opens the file for this work alone, so that other windows and sync programs may replace it at other times."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(self._path, _PATIENCE_SECONDS, isolation_level=None)) as db:
            db.execute("PRAGMA fullfsync = ON")  # a Mac's plain sync leaves the data in the drive's cache
            db.text_factory = _text
            _upgrade(db)
            return work(db)

    def _recover(self) -> None:
        if _has_contents(self._path):
            files.set_aside(self._path)
        self._path.with_name(f"{self._path.name}-journal").unlink(missing_ok=True)
        if backup := next(filter(_is_sound, self._backups), None):
            files.write_atomically(self._path, backup.read_bytes())
            day = date.fromtimestamp(backup.stat().st_mtime)
            notice = tr("{file} was damaged or missing. Its backup of {day} is back.", file=self._path.name, day=day)
        else:
            notice = tr("{file} was damaged, and had no backup. Your games are read again.", file=self._path.name)
            self._on_file(_version)
        self._folder.notices.put(notice)


def _in_transaction(db: sqlite3.Connection, change: Change) -> None:
    db.execute("BEGIN IMMEDIATE")
    with db:
        change(db)


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _upgrade(db: sqlite3.Connection) -> None:
    def migrate(db: sqlite3.Connection) -> None:
        for script in schema.MIGRATIONS[_version(db) :]:  # asked again, as another window may have been quicker
            for statement in script.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    if _version(db) > len(schema.MIGRATIONS):
        raise sqlite3.OperationalError(tr("a newer release wrote its database, which is left as it is"))
    if _version(db) < len(schema.MIGRATIONS):
        _in_transaction(db, migrate)


def _text(stored: bytes) -> str:
    """Decodes text leniently: SQLite has no checksums, and one damaged letter must cost no more than its row."""
    return stored.decode(errors="replace")


def _has_contents(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _is_sound(path: Path) -> bool:
    if not _has_contents(path):
        return False
    try:
        with contextlib.closing(sqlite3.connect(path, _PATIENCE_SECONDS)) as db:
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            return False
        raise
