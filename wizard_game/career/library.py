"""All the saved games. The database's index spares reading those that have not changed. It runs on that thread."""

import contextlib
import json
import os
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from sqlite3 import Connection

from wizard_game.career.games import Entry, Games
from wizard_game.career.honours import Honours
from wizard_game.career.summary import SUMMARY_FORMAT, Summary, summarise
from wizard_game.core.language import tr
from wizard_game.session.new_games import counts
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import read_record, write_record
from wizard_game.storage.database import Database
from wizard_game.storage.files import TEMPORARY_SUFFIX
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import read_file
from wizard_game.storage.saved_game import SavedGame, unsaved_games
from wizard_game.storage.schema import merge

Batch = Sequence[tuple[str, str, bytes]]
"""Each game's name, stamp and contents."""
_DELETED = "deleted/"
"""Before a key, it names a deleted game. No file can have such a name."""
_GAMES_A_BATCH, _FEW = 50, 5
_HOUR = 3600


def summaries_of(batch: Batch) -> list[Summary | None]:
    """Reads and summarises each file, or gives None for a bad one. This is slow, so a worker can do it."""
    found: list[Summary | None] = [None] * len(batch)
    for index, (_, _, data) in enumerate(batch):
        with contextlib.suppress(RecordError):
            found[index] = summarise(*read_record(data))
    return found


class Library:
    def __init__(self, folder: PlayerFolder, database: Database) -> None:
        self._folder, self._database = folder, database
        self._index: dict[str, tuple[str, Summary | None]] = {}
        """By name. A stamp tells whether the file has changed."""
        self._unread: dict[str, str] = {}
        """Their stamps, in the order in which they will be read."""
        self._changes = self._total = 0
        self.games = Games()

    @property
    def progress(self) -> float:
        return 1 - len(self._unread) / max(1, self._total)

    def open(self) -> None:
        for name, stamp, packed in self._database.read(lambda db: db.execute("SELECT * FROM summaries").fetchall()):
            with contextlib.suppress(zlib.error, TypeError):  # a damaged one is read again
                if stamp.startswith(f"{SUMMARY_FORMAT} "):
                    self._index[name] = stamp, (fields := json.loads(zlib.decompress(packed))) and Summary(*fields)
        self._changes = len(self._index)
        _sweep(self._folder.games.glob(f"*{TEMPORARY_SUFFIX}"), _HOUR)  # half a write, from a program that was killed
        _sweep(self._folder.path.glob("locks/*.json.lock"), 30 * 24 * _HOUR)

    def refresh(self, first: str = "") -> None:
        """Finds what has changed, and reads the latest few at once, the game of that name first."""
        stamps = self.stamps()
        if gone := self._index.keys() - stamps.keys():
            self._index, self._changes = (
                {name: each for name, each in self._index.items() if name in stamps},
                len(stamps) + 1,
            )
            remove = "DELETE FROM summaries WHERE name = ?"
            self._database.write(lambda db: db.executemany(remove, zip(gone)), is_precious=False)
        unread = [(name, stamp) for name, stamp in stamps.items() if not self._is_known(name, stamp)]
        unread.sort(key=lambda each: (each[0] == first, not self._was_refused(each[0]), each[1]), reverse=True)
        self._unread, self._total = dict(unread), len(stamps)
        batch = self.next_batch(_FEW)
        self.take(batch, summaries_of(batch), at_once=True)

    def stamps(self) -> dict[str, str]:
        """By each game's name, a stamp that changes with it.

        What has yet to reach the disk gets a stamp that no file will have.
        """
        unsaved, stamps = unsaved_games(self._folder), {}
        with contextlib.suppress(OSError), os.scandir(self._folder.games) as files:
            for file in files:
                with contextlib.suppress(OSError):
                    if file.name.endswith(".json") and not file.name.startswith("."):
                        stamps[file.name] = f"{(status := file.stat()).st_mtime_ns:020} {status.st_size}"
        deleted = self._database.read(lambda db: db.execute("SELECT key, length(record) FROM deleted").fetchall())
        stamps |= {_DELETED + key: f"0 {size}" for key, size in deleted}
        stamps |= dict.fromkeys(unsaved, f"unsaved {time.time_ns()}")
        return {name: f"{SUMMARY_FORMAT} {stamp}" for name, stamp in stamps.items() if unsaved.get(name, True)}

    def next_batch(self, most: int | None = None) -> Batch:
        return list(islice(self._unread_contents(), most or _GAMES_A_BATCH))

    def read_all_with(self, text: str) -> None:
        """Reads now the unread files that hold this text, so that no copy of a game is overlooked when it is opened."""
        batch = [row for row in self._unread_contents() if text and text.encode(errors="replace") in row[2]]
        self.take(batch, summaries_of(batch), at_once=True)

    def _unread_contents(self) -> Iterator[tuple[str, str, bytes]]:
        for name, stamp in self._unread.items():
            try:
                yield name, stamp, self.contents_of(name)
            except RecordError:
                yield name, stamp, b""

    def take(self, batch: Batch, summaries: Sequence[Summary | None], *, at_once: bool = False) -> None:
        """Takes in the summaries of a batch.

        While many are unread, `games` is made anew only as they double, which keeps the cost in line with them.
        """
        read = [(name, stamp, each) for (name, stamp, _), each in zip(batch, summaries, strict=True)]
        read = [row for row in read if self._unread.get(row[0]) == row[1] and self._unread.pop(row[0])]
        read = [row for row in read if row[2] or self._is_news(row[0])]
        self._index |= {name: (stamp, summary) for name, stamp, summary in read}
        self._changes += len(read)

        def store(db: Connection) -> None:
            for name, stamp, summary in read:
                with contextlib.suppress(UnicodeEncodeError):  # a name that is no text is only read again
                    row = name, stamp, zlib.compress(json.dumps(summary).encode())
                    db.execute("REPLACE INTO summaries VALUES (?, ?, ?)", row)

        if read:
            self._database.write(store, is_precious=False)
        if at_once or not self._unread or 2 * self._changes >= len(self._index):
            self._add_up()

    def _add_up(self) -> None:
        """Makes `games` anew, and stores the honours that they have won.

        A game that was given up keeps its last place to itself while a copy that went on may be unread.
        """
        honours = self._database.read(Honours.read)
        if self._changes:
            copies = (Entry(name, each, name.startswith(_DELETED)) for name, (_, each) in self._index.items() if each)
            self.games, self._changes = Games(copies, honours.agrees_with), 0
        games = [each.summary for each in reversed(self.games.counted) if each.summary.finished or not self._unread]
        rows = [row for game in games for row in honours.lacking(game)]
        if rows := rows + list(honours.lacking_places(() if self._unread else games)):
            self._folder.flush()  # the records first, or a kill could leave a result that they cannot restore
            self._database.write(lambda db: [merge(db, *row) for row in rows], is_precious=False)

    def contents_of(self, name: str) -> bytes:
        """Raises RecordError."""
        if record := unsaved_games(self._folder).get(name):
            return write_record(record)
        if not name.startswith(_DELETED):
            return read_file(self._folder.games / name)
        query, key = "SELECT record FROM deleted WHERE key = ?", name.removeprefix(_DELETED)
        return "".join(self._database.read(lambda db: db.execute(query, [key]).fetchone() or ())).encode()

    def load(self, name: str) -> Record:
        """Raises RecordError."""
        return read_record(self.contents_of(name))[0]

    def amend(self, name: str, change: Callable[[Record], Record]) -> Record:
        """Changes a game's record, even a deleted game's. Raises RecordError."""
        is_deleted = name.startswith(_DELETED)
        with contextlib.nullcontext() if is_deleted else contextlib.closing(SavedGame(self._folder, name)) as saved:
            if (record := change(before := self.load(name))) != before:
                (saved.save if saved else self._keep_deleted)(record)
        return record

    def delete(self, entry: Entry) -> None:
        """Deletes a game with all its copies. No button may take a result out of the statistics. Raises RecordError."""
        with contextlib.ExitStack() as stack:
            names = [copy.name for copy in self.games.copies_of(entry.name) if not copy.deleted]
            files = [stack.enter_context(contextlib.closing(SavedGame(self._folder, name))) for name in names]
            if counts((record := self.load(entry.name)).origin):
                self._keep_deleted(as_ended(record))
            if not (counts(record.origin) and self._database.has_unsaved_changes):  # or the files stay, unlisted
                for saved in files:
                    saved.save(None)

    def _keep_deleted(self, record: Record) -> None:
        row = record.key, write_record(record).decode()
        self._database.write(lambda db: db.execute("REPLACE INTO deleted VALUES (?, ?)", row))

    def _is_known(self, name: str, stamp: str) -> bool:
        """Whether the file has been read as it is now.

        A file that could not be used is tried again each time: it may have been half copied, or locked.
        """
        known, summary = self._index.get(name, ("", None))
        return known == stamp and summary is not None

    def _was_refused(self, name: str) -> bool:
        return name in self._index and not self._index[name][1]

    def _is_news(self, name: str) -> bool:
        """Whether a file that cannot be used is new or has changed. If so, the player is told why."""
        if self._was_refused(name):
            return False
        try:
            self.load(name)
        except RecordError as error:
            self._folder.notices.put(tr("{file}: {cause}. It is left as it is.", file=name, cause=error))
        return True


def as_ended(record: Record) -> Record:
    """The record as it counts once deleted: an unfinished game has shown its cards, and is given up."""
    return record if record.replay().finished else replace(record, given_up=True)


def _sweep(paths: Iterable[Path], seconds: float) -> None:
    with contextlib.suppress(OSError):
        for path in paths:
            if path.stat().st_mtime < time.time() - seconds:
                path.unlink()
