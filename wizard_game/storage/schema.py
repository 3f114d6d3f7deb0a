"""The database's tables. Their checks keep a bad row out, wherever it comes from."""

import sqlite3
from collections.abc import Mapping

MIGRATIONS = (
    """
    -- The index of games/ and of the deleted games.
    CREATE TABLE summaries (name TEXT PRIMARY KEY, stamp TEXT NOT NULL, summary BLOB NOT NULL);
    CREATE TABLE reviews (key TEXT PRIMARY KEY, engine INTEGER NOT NULL, analyses BLOB NOT NULL);
    CREATE TABLE deleted (key TEXT NOT NULL PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE attempts (key TEXT NOT NULL PRIMARY KEY, academy_table TEXT NOT NULL, stars TEXT NOT NULL);
    CREATE TABLE achievements (key TEXT NOT NULL PRIMARY KEY, started TEXT NOT NULL);
    CREATE TABLE days (
        key TEXT NOT NULL PRIMARY KEY,
        place INTEGER NOT NULL CHECK (place IN (1, 2, 3, 4, 5, 6, 7, 8, 9)),
        total INTEGER NOT NULL CHECK (total BETWEEN -1e6 AND 1e6),
        late INTEGER NOT NULL DEFAULT 0 CHECK (late IN (0, 1)),
        assisted INTEGER NOT NULL DEFAULT 0 CHECK (assisted IN (0, 1))
    );
    CREATE TABLE rated_games (
        key TEXT NOT NULL PRIMARY KEY,
        game TEXT NOT NULL,
        started TEXT NOT NULL,
        rounds INTEGER NOT NULL CHECK (rounds BETWEEN 0 AND 100),
        decisions INTEGER NOT NULL CHECK (decisions BETWEEN 0 AND 1e6),
        total REAL NOT NULL CHECK (total BETWEEN 0 AND 1e6),
        squares REAL NOT NULL CHECK (squares BETWEEN 0 AND 1e6),
        novice REAL NOT NULL CHECK (novice BETWEEN 0 AND 1e6),
        adept REAL NOT NULL CHECK (adept BETWEEN 0 AND 1e6),
        expert REAL NOT NULL CHECK (expert BETWEEN 0 AND 1e6),
        master REAL NOT NULL CHECK (master BETWEEN 0 AND 1e6),
        calls INTEGER NOT NULL CHECK (calls BETWEEN 0 AND 1e6),
        call_mistakes INTEGER NOT NULL CHECK (call_mistakes BETWEEN 0 AND calls),
        call_points REAL NOT NULL CHECK (call_points BETWEEN 0 AND 1e6),
        plays INTEGER NOT NULL CHECK (plays BETWEEN 0 AND 1e6),
        play_mistakes INTEGER NOT NULL CHECK (play_mistakes BETWEEN 0 AND plays),
        play_points REAL NOT NULL CHECK (play_points BETWEEN 0 AND 1e6),
        ideas TEXT NOT NULL
    );
    CREATE TABLE tries (
        game TEXT NOT NULL,
        puzzle TEXT NOT NULL,
        at TEXT NOT NULL,
        solved INTEGER NOT NULL CHECK (solved IN (0, 1)),
        PRIMARY KEY (game, puzzle, at)
    );
    -- The puzzle rating after each rated try. They are numbered, since a clock can be set back.
    CREATE TABLE ratings (
        game TEXT NOT NULL,
        number INTEGER NOT NULL CHECK (number BETWEEN -1e9 AND 1e9),
        day TEXT NOT NULL CHECK (day > '1' AND day IS date(day, '+0 days')),
        value REAL NOT NULL CHECK (value BETWEEN -1e4 AND 1e4),
        deviation REAL NOT NULL CHECK (deviation BETWEEN 1 AND 350),
        volatility REAL NOT NULL CHECK (volatility BETWEEN 1e-6 AND 10),
        PRIMARY KEY (game, number, day)
    );
    CREATE TABLE mistakes (
        key TEXT NOT NULL PRIMARY KEY,
        game TEXT NOT NULL,
        cost REAL NOT NULL CHECK (cost BETWEEN 0 AND 1e6),
        due TEXT NOT NULL CHECK (due IS date(due, '+0 days')),
        times_solved INTEGER NOT NULL CHECK (times_solved IN (0, 1, 2, 3)),
        answered TEXT NOT NULL,
        idea TEXT NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX mistakes_by_day ON mistakes (game, times_solved, due, answered, cost)
    """,
    """
    -- For the seasons: everybody's places on a day, or in a final, with spaces between them.
    CREATE TABLE places (key TEXT NOT NULL PRIMARY KEY, places TEXT NOT NULL CHECK (places NOT GLOB '*[^1-9 ]*'))
    """,
)
"""Each leads to the next version. One that has been released never changes."""
OWN_TABLES = ("deleted", "attempts", "achievements", "days", "places", "rated_games", "tries", "ratings", "mistakes")
"""The tables that hold what is the player's. The others can be worked out again."""
_GETS_FURTHER = {"rated_games": "rounds", "mistakes": "answered"}

Row = Mapping[str, object]


def merge(db: sqlite3.Connection, table: str, row: Row) -> bool:
    """A row is written once; only one that has got further takes its place. Returns False for one that is refused."""
    if table not in OWN_TABLES:
        return False
    names = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table]) if name in row]
    conflict = "DO NOTHING"
    if column := _GETS_FURTHER.get(table):
        changes = ", ".join(f"{name} = excluded.{name}" for name in names)
        conflict = f"(key) DO UPDATE SET {changes} WHERE excluded.{column} > {column}"
    insert = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))}) ON CONFLICT {conflict}"
    try:
        return bool(names and db.execute(insert, [row[name] for name in names]))
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError, OverflowError, ValueError):
        return False
