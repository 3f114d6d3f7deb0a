import contextlib
import os
import shutil
import sqlite3

import pytest

from tests.support import SAMPLES, notices
from wizard_game.career.honours import Honours
from wizard_game.storage import schema
from wizard_game.storage.database import Database
from wizard_game.storage.folder import PlayerFolder


def do(database, work, *arguments):
    return database.thread.later(lambda: work(*arguments)).result()


def win(database, key):
    do(database, database.write, lambda db: schema.merge(db, "achievements", {"key": key, "started": ""}))


def won(database):
    return do(database, database.read, lambda db: sorted(key for (key,) in db.execute("SELECT key FROM achievements")))


def after_winning(folder, *keys):
    database = Database(folder)
    for key in keys:
        win(database, key)
    database.close()


def test_two_windows_lose_none_of_each_others_changes(folder):
    windows = Database(folder), Database(PlayerFolder(folder.path))
    rows = [{"key": f"{number:02}", "started": ""} for number in range(40)]
    for number, row in enumerate(rows):
        window = windows[number % 2]
        window.thread.later(
            lambda window=window, row=row: window.write(lambda db: schema.merge(db, "achievements", row))
        )
    for window in windows:
        window.close()
    assert (len(won(Database(folder))), notices(folder)) == (40, [])


@pytest.mark.parametrize("fault", ["full", "refused"])
def test_a_change_that_fails_is_seen_meanwhile_and_saved_later(folder, full_disk, monkeypatch, fault):
    def refuse(path, *details, connect=sqlite3.connect, **more):
        return connect(path if path == ":memory:" else folder.path / "no" / "such", *details, **more)

    win(database := Database(folder), "a")
    with full_disk() if fault == "full" else monkeypatch.context() as patch:
        if fault == "refused":
            patch.setattr(sqlite3, "connect", refuse)
        win(database, "b"), win(database, "c")
        assert won(database)[-2:] == ["b", "c"] and database.has_unsaved_changes and len(notices(folder)) == 1
    database.close()
    assert (won(Database(folder)), database.has_unsaved_changes) == (["a", "b", "c"], False)


def test_a_change_that_can_never_be_made_holds_up_no_other(folder, caplog):
    database = Database(folder)
    do(database, database.write, lambda db: (schema.merge(db, "achievements", {"key": "half", "started": ""}), 1 / 0))
    win(database, "a")
    assert won(database) == ["a"] and "dropped" in caplog.text


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")),
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
    ],
)
def test_a_damaged_database_is_recovered_from_the_latest_backup_with_a_notice(folder, spoil):
    after_winning(folder, "a", "b")
    spoil(folder.database)
    damaged = folder.database.exists() and folder.database.read_bytes()
    assert won(Database(folder)) == ["a", "b"]
    (notice,) = notices(folder)
    assert "Its backup of" in notice
    assert [path.read_bytes() for path in folder.path.glob("*.damaged")] == [damaged] * bool(damaged)


def test_a_few_days_backups_are_kept_and_a_damaged_one_is_passed_over(folder):
    for day in range(5):
        after_winning(folder, str(day))
        os.utime(folder.backups / "history-1.sqlite", (0, 0))
    assert len(list(folder.backups.iterdir())) == 3
    for path in (folder.database, folder.backups / "history-1.sqlite"):
        path.write_bytes(b"?" * 999)
    assert won(Database(folder)) == list("0123")


def test_damage_that_no_query_has_met_never_replaces_a_sound_backup(folder):
    after_winning(folder, "a")
    with folder.database.open("r+b") as file:
        file.seek(-4096, os.SEEK_END)
        file.write(b"\xff" * 4096)
    after_winning(folder, "b")
    assert "Its backup of" in notices(folder)[0] and won(Database(folder))[0] == "a"


def test_without_a_backup_it_starts_afresh_and_keeps_the_damaged_file(folder):
    folder.path.mkdir()
    folder.database.write_bytes(b"?" * 999)
    assert won(Database(folder)) == [] and "had no backup" in notices(folder)[0]
    assert (folder.path / "history.sqlite.damaged").exists()


def test_a_newer_database_is_left_as_it_is_and_play_goes_on(folder):
    after_winning(folder, "a")
    with contextlib.closing(sqlite3.connect(folder.database)) as db:
        db.execute("PRAGMA user_version = 99")
    before, database = folder.database.read_bytes(), Database(folder)
    win(database, "b")
    assert won(database) == ["b"]
    database.close()
    (notice,) = notices(folder)
    assert "a newer release" in notice and folder.database.read_bytes() == before


@pytest.fixture
def version_1(folder):
    folder.path.mkdir()
    shutil.copy(SAMPLES / "history-1.sqlite", folder.database)


@pytest.mark.usefixtures("version_1")
def test_version_1_opens_whole_through_every_migration(folder, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "ALTER TABLE days ADD season INTEGER DEFAULT 7"))
    database = Database(folder)
    assert won(database) == ["first_win", "steady_hand"]
    assert do(
        database, database.read, lambda db: db.execute("SELECT sum(place), min(season) FROM days").fetchone()
    ) == (18, 7)


def test_version_2_opens_with_its_season(folder):
    folder.path.mkdir()
    shutil.copy(SAMPLES / "history-2.sqlite", folder.database)
    database = Database(folder)
    season = do(database, database.read, Honours.read).seasons("wizard")[0]
    assert (len(season.days), season.place, season.table[0].points, season.final) == (7, 4, 50, [3, 2, 4, 1])


@pytest.mark.usefixtures("version_1")
def test_a_migration_that_fails_half_way_changes_nothing(folder, monkeypatch):
    before = folder.database.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM days; DELETE FROM nowhere"))
    with pytest.raises(sqlite3.OperationalError):
        won(Database(folder))
    assert folder.database.read_bytes() == before
