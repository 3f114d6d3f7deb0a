"""A folder of an earlier release opens whole. The samples are never rewritten."""

import json
import shutil
from datetime import date

import pytest

from tests.career.launches import rows_in
from tests.support import SAMPLES
from wizard_game.career import migration
from wizard_game.career.practice.progress import Progress
from wizard_game.cli import main
from wizard_game.storage import files
from wizard_game.storage.record_files import load_record

pytestmark = pytest.mark.usefixtures("hasty")
OLD = SAMPLES / "folder-1.0.0"
AS_THAT_RELEASE_SHOWED = {
    "games": 5,
    "stars": {"clairvoyance": ["craft", "par", "task"]},
    "days": {
        "wizard-2026-12-21": {"place": 3, "total": 110},
        "extreme-2026-12-21": {"place": 6, "total": -4, "late": True},
        "wizard-2026-12-25": {"place": 9, "total": 90},
    },
    "seasons": {"wizard": [], "extreme": []},
    "achievements": ["first_win", "steady_hand"],
    "puzzles": {
        "wizard": {"rating": 1195.1, "tried": 5, "solved": 3, "mistakes": 1},
        "extreme": {"rating": 1200, "tried": 0, "solved": 0, "mistakes": 0},
    },
    "levels": {"wizard": 3.52, "extreme": None},
}


@pytest.fixture
def old(home):
    return shutil.copytree(OLD, home)


def progress(capsys):
    assert main(["progress", "--json"]) == 0
    out, err = capsys.readouterr()
    return json.loads(out), err


def on(day, window, game="wizard"):
    return window.do(window.career.database.read, lambda db: Progress.read(db, game, day))


def edit(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new))


def test_a_folder_of_1_0_0_opens_whole_and_its_files_are_kept(old, capsys):
    assert progress(capsys) == progress(capsys) == (AS_THAT_RELEASE_SHOWED, "")
    kept, names = old / "backups/before-the-database", ("progress.json", "honours.json", "deleted/deleted-win.json")
    assert all((kept / name).read_bytes() == (OLD / name).read_bytes() and not (old / name).exists() for name in names)


def test_its_ratings_mistakes_and_deleted_games_go_on(old, launch):
    window = launch()
    assert {day: round(value) for _, _, day, value, *_ in rows_in(old)["ratings"]} == {
        "2026-12-20": 1192,
        "2026-12-21": 1184,
        "2026-12-22": 1195,
    }
    assert [len(on(date(2027, 1, day), window).due) for day in (5, 6)] == [0, 1]
    assert sum(each.deleted and each.summary.win_share for each in window.career.games.counted) == 1


def test_a_days_field_is_taken_from_the_cache_or_not_at_all(old, launch):
    window = launch()
    window.work()
    cached, lost = (load_record(old / f"games/day-{game}-2026-12-21.json")[0].result for game in ("wizard", "extreme"))
    assert (cached.engine, cached.place, len(cached.others), lost.place, lost.others) == (1, 3, 8, 6, ())
    assert 1 + sum(sum(run.scores) > 110 for run in cached.others) == 3 and "one_turn_on" not in window.worker.names


def test_afterwards_the_records_alone_hold_its_results(old, capsys):
    progress(capsys)
    (old / "history.sqlite").unlink(), shutil.rmtree(old / "backups")
    rebuilt = progress(capsys)[0]
    assert all(rebuilt[name] == AS_THAT_RELEASE_SHOWED[name] for name in ("games", "stars", "achievements"))
    assert [day["place"] for day in rebuilt["days"].values()] == [6, 3]


def test_a_copy_that_was_deleted_does_not_delete_its_game(old, capsys):
    shutil.copy(old / "games/unfinished.json", old / "deleted/unfinished (conflicted copy).json")
    assert progress(capsys) == (AS_THAT_RELEASE_SHOWED, "")


def test_a_deleted_game_that_cannot_be_read_holds_up_nothing_else(old, capsys):
    (old / "deleted/folder.json").mkdir()
    fields, complaints = progress(capsys)
    assert fields["stars"] == AS_THAT_RELEASE_SHOWED["stars"] and "deleted cannot be read" in complaints
    (old / "deleted/folder.json").rmdir()
    assert progress(capsys) == (AS_THAT_RELEASE_SHOWED, "")


def test_a_folder_of_0_1_0_opens_whole(home, capsys):
    shutil.copytree(SAMPLES / "version-1", home / "games")
    (home / "games/settings.json").rename(home / "settings.json")
    fields, complaints = progress(capsys)
    assert (fields["games"], complaints) == (4, "")
    assert all(path.read_bytes() == (SAMPLES / "version-1" / path.name).read_bytes() for path in home.glob("**/*.json"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_of_progress_and_honours_opens_however_it_was_saved(home, launch, encoding):
    home.mkdir()
    for name in ("progress", "honours"):
        text = (SAMPLES / f"{name}-1.json").read_text(encoding="utf-8").replace('"par"', '" Par"')
        (home / f"{name}.json").write_text(text, encoding, newline="\r\n")
    window = launch()
    honours, wizard = window.career.honours, on(date(2026, 3, 2), window)
    assert (honours.standing.stars, honours.standing.halls_passed, list(honours.achievements)) == (
        (5, 72),
        1,
        ["first_win"],
    )
    assert honours.days == {"wizard-2026-03-01": (3, 120, False, False), "extreme-2026-03-01": (9, -4, True, True)}
    assert (len(wizard.puzzles), len(wizard.rounds_rated), round(wizard.rating.value), len(wizard.due)) == (
        2,
        1,
        1192,
        1,
    )
    assert window.notices() == []


@pytest.mark.parametrize(
    ("name", "old_text", "new_text", "lost"),
    [
        ("progress.json", b'"idea":"', b'"idea":"un', 1),
        ("progress.json", b'"ideas":{', b'"ideas":{"unheard_of":3}, "was":{', 0),
        ("progress.json", b'"times_solved":1', b'"times_solved":"1"', 0),
        ("progress.json", b'"games":{"3', b'"games":{"a":7,"3', 0),
        ("progress.json", b'"ed03062a":false', b'"ed03062a":[1]', 1),
        ("progress.json", b'"2026-12-20":1192', b'"2026-02-31":1192', 1),
        ("honours.json", b'"place":3', b'"place":"3"', 0),
        ("honours.json", b'"place":3', b'"place":"third"', 1),
    ],
)
def test_one_bad_entry_costs_that_entry_at_most(old, tmp_path, launch, name, old_text, new_text, lost):
    launch(at=shutil.copytree(OLD, tmp_path / "clean")).close()
    edit(old / name, old_text, new_text)
    launch(closes_last=False).close()
    clean, spoiled = (sum(map(len, rows_in(each).values())) for each in (tmp_path / "clean", old))
    assert clean - spoiled == lost


def test_a_file_that_cannot_be_read_yet_is_left_and_no_result_is_made_up_meanwhile(old, launch, monkeypatch, capsys):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(migration.files, "read_limited", refuse)
        window = launch()
        window.work()
    (notice,) = window.notices()
    assert "Permission denied" in notice and (old / "honours.json").exists() and window.worker.names == []
    assert window.work().honours.days["wizard-2026-12-21"].place == 3


def test_with_the_disk_full_the_old_files_stay_until_all_is_saved(old, launch, full_disk, capsys):
    with full_disk():
        window = launch()
        assert window.career.honours.days["wizard-2026-12-21"].place == 3
        window.close()
    assert (old / "progress.json").exists() and progress(capsys)[0] == AS_THAT_RELEASE_SHOWED


def test_a_damaged_file_costs_no_other_and_a_whole_one_that_was_set_aside_comes_back(old, capsys):
    (old / "progress.json").write_bytes(b"{")
    files.set_aside(old / "games/helped.json")
    fields, complaints = progress(capsys)
    assert (fields["games"], fields["stars"]) == (5, AS_THAT_RELEASE_SHOWED["stars"])
    assert "progress.json is damaged" in complaints
