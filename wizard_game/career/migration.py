"""Takes in the files that release 1.0.0 kept before there was a database. Doing it twice changes nothing."""

import contextlib
import json
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from sqlite3 import Connection
from typing import Any

from wizard_game.career.achievements import earned_in
from wizard_game.career.honours import Honours
from wizard_game.career.library import Library, as_ended
from wizard_game.career.practice.glicko import Rating
from wizard_game.career.practice.progress import mistake_row
from wizard_game.career.practice.puzzles import Puzzle
from wizard_game.career.practice.rated_games import RatedGame
from wizard_game.career.reference_bots import run_of
from wizard_game.career.results import earlier_result
from wizard_game.coach.blunders import BLUNDER_COSTS
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import Losses
from wizard_game.core.language import tr, tr_n
from wizard_game.games import GAMES
from wizard_game.session.coaching.story import Accuracy
from wizard_game.session.json_text import JsonError, NotUnicodeError, by_plain_name, plain_name, read_json_object
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import read_record, write_record
from wizard_game.storage import files
from wizard_game.storage.database import Database
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.record_files import load_record
from wizard_game.storage.schema import Row, merge

_OLD_FILES = ("progress.json", "honours.json", "deleted", "reviews", "history.cache")
_YARDSTICKS = {"wizard": (0.263, 0.097, 0.061, 0.001), "extreme": (0.267, 0.105, 0.067, 0.002)}
"""Release 1.0.0 took each level to lose this much on any decision."""
_TELLS_GAMES_APART = re.compile(rb'"(?:bot_seed|started|origin)": [^,]*')
"""The fields that tell games apart, as release 1.0.0 wrote them. It spares replaying every game."""
_BAD_ENTRY = (ValueError, TypeError, KeyError, AttributeError, OverflowError)
_Entry = tuple[str, Callable[[], Row]]
"""A table, and what makes its row. Each is made alone, so that a bad one costs no other."""


def migrate(folder: PlayerFolder, database: Database, library: Library, report: Callable[[float], object]) -> None:
    """The old files go to a backup once all is saved. Raises OSError or NotUnicodeError, with nothing changed."""
    if not (old := [folder.path / name for name in _OLD_FILES if (folder.path / name).exists()]):
        return
    progress, honours = (_read(folder, name) for name in _OLD_FILES[:2])
    entries = [*_honours(honours), *(each for game in GAMES for each in _progress(game, _named(progress, game)))]
    try:
        entries += _deleted_games(folder)
    except OSError as error:  # they alone wait for the next launch
        old.remove(folder.path / "deleted")
        folder.notices.put(tr("{file} cannot be read: {cause}.", file="deleted", cause=files.cause_of(error)))
    refused = set[int]()

    def take_in(db: Connection) -> None:
        for number, (table, row) in enumerate(entries):
            refused.add(number)
            with contextlib.suppress(*_BAD_ENTRY):
                if merge(db, table, row()):
                    refused.remove(number)

    database.write(take_in)
    _restore_set_aside(folder)
    complete = partial(_with_result, honours=database.read(Honours.read), folder=folder, progress=progress)
    for number, name in enumerate(names := library.stamps()):
        report(number / len(names))
        with contextlib.suppress(RecordError):  # the library tells of a file that cannot be read
            if b"fixture" in library.contents_of(name):
                library.amend(name, complete)
                if not folder.disk.has_failed:
                    folder.flush()  # each game holds a lock until it is written, and a Mac allows few open files
    folder.flush()
    if refused:
        notice = tr_n(
            "{n} entry of your old progress could not be used.",
            "{n} entries of your old progress could not be used.",
            len(refused),
        )
        folder.notices.put(notice)
    if old and not (database.thread.unsaved or folder.disk.unsaved):
        with contextlib.suppress(OSError):  # the next launch tries again
            (backup := files.unused_path(folder.backups, "before-the-database", "")).mkdir(parents=True)
            for path in old:
                path.rename(backup / path.name)


def _read(folder: PlayerFolder, name: str) -> dict[str, Any]:
    try:
        return by_plain_name(read_json_object(files.read_limited(folder.path / name)))
    except FileNotFoundError:
        return {}
    except NotUnicodeError as error:
        raise NotUnicodeError(f"{name}: {error}") from None
    except JsonError as error:
        aside = folder.backups.name
        folder.notices.put(
            tr("{file} is damaged ({cause}). It is kept in {folder}.", file=name, cause=error, folder=aside)
        )
        return {}


def _named(fields: dict[str, Any], name: str) -> dict[str, Any]:
    typed = fields.get(name)
    return {plain_name(key): each for key, each in typed.items()} if isinstance(typed, dict) else {}


def _honours(fields: dict[str, Any]) -> Iterator[_Entry]:
    def attempt(table: str, key: str, stars: Any) -> Row:
        return {"key": key, "academy_table": table, "stars": " ".join(map(plain_name, stars))}

    for table in (academy := _named(fields, "academy")):
        yield from (("attempts", partial(attempt, table, *each)) for each in _named(academy, table).items())
    for key in (days := _named(fields, "days")):
        yield "days", partial(dict, _named(days, key), key=key)
    for key, started in _named(fields, "achievements").items():
        yield "achievements", partial(dict, key=key, started=started)


def _progress(game: str, fields: dict[str, Any]) -> Iterator[_Entry]:
    def rated(key: str, typed: Any) -> Row:
        decisions = int(typed["decisions"])
        losses = Losses(decisions, typed["total"], typed["squares"], *(decisions * each for each in _YARDSTICKS[game]))
        calls, play = (Accuracy(*typed.get(name, ())) for name in ("calls", "play"))
        ideas = json.dumps(typed.get("ideas", {}))
        return RatedGame(key, typed["started"], typed["rounds"], losses, calls, play, ideas).as_row(game)

    def mistake(typed: Any) -> Row:
        """The row for an old mistake. Its cost was not kept, and is taken as the least that it can have been."""
        puzzle, times = Puzzle(typed["record"], Idea(typed["idea"])), int(typed["times_solved"])
        row = mistake_row(game, puzzle, BLUNDER_COSTS[game], typed["due"].strip())
        return row | {"times_solved": times, "answered": "0" if times else ""}

    puzzles, ratings, mistakes = _named(fields, "puzzles"), _named(fields, "ratings"), fields.get("mistakes")
    for key, is_solved in puzzles.items():
        yield "tries", partial(dict, game=game, puzzle=key, at="", solved=is_solved)
    for number, (day, value) in enumerate(ratings.items(), start=-len(ratings)):
        yield "ratings", partial(dict, Rating(value)._asdict(), game=game, number=number, day=day)
    if rated_on := fields.get("rated_on"):
        yield "ratings", partial(dict, _named(fields, "rating"), game=game, number=len(puzzles), day=rated_on)
    yield from (("rated_games", partial(rated, *each)) for each in _named(fields, "games").items())
    yield from (("mistakes", partial(mistake, each)) for each in (mistakes if isinstance(mistakes, list) else ()))


def _deleted_games(folder: PlayerFolder) -> list[_Entry]:
    """The rows for the games in `deleted/`, without any that is a copy of a game still there. Raises OSError."""

    def row(data: bytes) -> Row:
        record = as_ended(read_record(data)[0])
        return {"key": record.key, "record": write_record(record).decode()}

    deleted, listed = [files.read_limited(path) for path in folder.path.glob("deleted/*.json")], set()
    for path in folder.games.glob("*.json") if deleted else ():
        with contextlib.suppress(OSError):
            listed.add(tuple(_TELLS_GAMES_APART.findall(files.read_limited(path))))
    return [
        ("deleted", partial(row, data)) for data in deleted if tuple(_TELLS_GAMES_APART.findall(data)) not in listed
    ]


def _restore_set_aside(folder: PlayerFolder) -> None:
    """Brings back the games that were set aside as damaged while they were being copied in, and ended up whole."""
    for path in folder.games.glob("*.damaged"):
        with contextlib.suppress(RecordError, OSError):
            record = load_record(path)[0]
            if not (target := folder.games / f"restored-{record.key}.json").exists():
                files.write_atomically(target, write_record(record))


def _with_result(record: Record, honours: Honours, folder: PlayerFolder, progress: dict[str, Any]) -> Record:
    """The record with the result that release 1.0.0 stored for it.

    The others' scores are taken only from the cache of that day: today's bots would give other ones.
    """
    if record.result or not (result := earlier_result(record, honours)):
        return record
    earned = {*result.achievements, *earned_in(record, record.replay(), result.place)}
    result = result._replace(achievements=tuple(sorted(earned)))
    with contextlib.suppress(*_BAD_ENTRY):
        lost = float(sum(progress[record.rules.key]["games"][record.key][name][2] for name in ("calls", "play")))
        result = result._replace(points_lost=None if result.place else round(lost, 2))
    with contextlib.suppress(OSError, zlib.error, *_BAD_ENTRY):
        cache = folder.path / "reviews" / f"{replace(record, started=None).key}-runs.cache"
        _, cached = json.loads(zlib.decompress(cache.read_bytes()))
        others = tuple(run_of(*read_record(text.encode()), lost) for text, lost in cached)
        result = result._replace(others=others if result.place else tuple(run._replace(moves=()) for run in others))
    return replace(record, result=result)
