"""The saved games, as sync programs and people leave them."""

import os
from dataclasses import replace

import pytest

from tests.career.launches import DAY, daily
from tests.support import position
from tools.harness import played, save
from wizard_game.career import library
from wizard_game.career.games import Games
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.live import LiveGame
from wizard_game.session.new_games import opened_copy
from wizard_game.session.record import Point, Result
from wizard_game.session.record_text import write_record

pytestmark = pytest.mark.usefixtures("hasty")
WON = played(WizardRules(3, (2, 2)), lambda match: match.winners == (0,))
COPY = "game (conflicted copy 2026-12-01).json"


def names(career):
    return [each.name for each in career.games.entries]


def wins(career):
    return career.games.statistics["wizard"].wins


def test_a_conflicted_copy_counts_once_and_goes_with_the_game(launch, folder):
    save(folder, WON, "game.json"), save(folder, WON, COPY)
    window = launch()
    assert (names(window.career), wins(window.career)) == (["game.json"], 1)
    window.do(window.career.library.delete, window.career.games.entries[0])
    assert (names(window.work()), wins(window.career), list(folder.games.iterdir())) == ([], 1, [])
    save(folder, WON, COPY)  # the sync program brings it back
    assert (names(window.work()), wins(window.career)) == ([], 1)


def test_the_copy_that_got_furthest_is_the_game(launch, folder):
    save(folder, WON.cut_at(Point(1, 2)), COPY), save(folder, WON.cut_at(Point(0, 3)), "game.json")
    window = launch()
    assert names(window.career) == [window.career.games.find("game.json").name] == [COPY]
    save(folder, WON, "finished.json")
    assert window.work().games.unfinished == []


def test_a_stale_copy_does_not_take_an_undo_back(launch, folder):
    save(folder, before := WON.cut_at(Point(1, 5)), COPY)
    (game := LiveGame(before, lambda record: None)).undo()
    save(folder, game.record, "game.json")
    assert names(launch().career) == ["game.json"]


def test_a_copy_that_was_given_up_early_gives_no_place_to_a_day_that_was_played_out(launch, folder):
    save(folder, replace(daily(), result=Result(2, place=2)), DAY.file_name)
    for number in range(8):  # which are newer, and are read first
        save(folder, replace(daily().cut_at(Point(0, number)), given_up=True), f"{number}.json")
    career = launch().career
    assert (names(career), career.honours.days[DAY.key].place) == ([DAY.file_name], 2)


def test_a_day_that_was_played_on_two_computers_counts_once_and_keeps_its_place(launch, folder):
    save(folder, replace(daily(), result=Result(2, place=4)), DAY.file_name)
    window = launch()
    save(folder, replace(daily(), started="2026-04-01T10:00:00", assisted=True, result=Result(2, place=1)), "b.json")
    career = window.work()
    assert (names(career), career.games.days[DAY.key].summary.day_place, career.honours.days[DAY.key].place) == (
        [DAY.file_name],
        4,
        4,
    )


def test_results_come_back_from_the_records_when_the_database_is_lost_in_mid_session(launch, folder):
    window = launch()
    save(folder, replace(daily(), result=Result(2, place=4)), DAY.file_name)
    assert window.work().honours.days
    folder.database.write_bytes(b"?" * 999)
    assert window.work().honours.days[DAY.key].place == 4 and "Its backup" in window.notices()[0]


def test_a_damaged_letter_in_the_database_costs_nothing_that_the_records_hold(launch, folder):
    save(folder, replace(daily(), result=Result(2, place=4)), DAY.file_name)
    launch().close()
    folder.database.write_bytes(folder.database.read_bytes().replace(b"wizard-2026", b"wiz\xe1rd-2026"))
    assert launch(closes_last=False).work().honours.days[DAY.key].place == 4


def test_a_file_that_was_opened_is_a_game_of_its_own(launch, folder):
    for record in (WON.cut_at(Point(0, 1)), opened_copy(WON), opened_copy(WON.cut_at(Point(1, 0)))):
        save(folder, record)
    career = launch().career
    assert (len(names(career)), wins(career)) == (3, 0)


def test_games_go_by_their_own_dates(launch, folder):
    starts = "2026-03-01T23:30:00+00:00", "2026-03-02T00:10:00+02:00", "2025-01-01T10:00:00", "some day"
    for number, started in enumerate(starts):
        os.utime(folder.games / save(folder, replace(WON, started=started), f"{number}.json"), (number, number))
    assert names(launch().career) == ["0.json", "1.json", "2.json", "3.json"]


def test_a_file_that_is_being_copied_in_is_left_reported_once_and_tried_again(launch, folder):
    data, path = write_record(WON), folder.games / save(folder, WON, "game.json")
    path.write_bytes(data[:99])
    window = launch()
    (notice,) = window.notices()
    assert notice.startswith("game.json: line") and "left as it is" in notice
    path.write_bytes(data[:199])
    assert (names(window.work()), window.notices()) == ([], [])
    window = launch()
    assert window.notices() == []
    path.write_bytes(data)
    assert (names(window.work()), list(folder.games.iterdir())) == (["game.json"], [path])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version": 1', '"version": 9'),
        ('"schedule"', '"jokers"'),
        ('"schedule": [1]', '"bids": "whispered"'),
        ('"adept"', '"sage"'),
        ('"bot"', '"character": "yara", "bot"'),
        ('"wizard"', '"junior"'),
    ],
)
def test_a_game_from_a_later_release_is_left_as_it_is_and_hides_no_other(launch, folder, old, new):
    save(folder, WON, "good.json")
    data = write_record(position(("R9", "G2", "W"), "R11")[0]).replace(old.encode(), new.encode())
    (folder.games / "later.json").write_bytes(data)
    window = launch()
    (notice,) = window.notices()
    assert "newer release" in notice and "left as it is" in notice
    assert (names(window.career), (folder.games / "later.json").read_bytes()) == (["good.json"], data)


def test_only_changed_games_are_read_again(launch, folder, monkeypatch):
    for number in range(9):
        save(folder, replace(WON, bot_seed=number), f"{number}.json")
    before, read, summarise = launch().career.games.entries, [], library.summarise
    monkeypatch.setattr(library, "summarise", lambda *game: read.append(game[0].bot_seed) or summarise(*game))
    save(folder, replace(WON, bot_seed=40), "4.json"), (folder.games / "5.json").unlink()
    after = launch().career.games.entries
    assert (len(before), len(after), read) == (9, 8, [40])


def test_the_cost_of_the_first_reading_grows_in_line_with_the_games(launch, folder, monkeypatch):
    """Adding the games up again after every batch made it grow with their square."""
    folder.games.mkdir(parents=True)
    for number in range(400):
        (folder.games / f"{number}.json").write_bytes(write_record(replace(WON, bot_seed=number)))
    added_up, shares = [], []
    monkeypatch.setattr(library, "_GAMES_A_BATCH", 5)
    monkeypatch.setattr(library, "Games", lambda files=(), *_: added_up.extend(files := list(files)) or Games(files))
    monkeypatch.setattr(
        library.Library,
        "progress",
        property(lambda self, real=library.Library.progress: shares.append(real.fget(self)) or shares[-1]),
    )
    assert len(names(launch().career)) == 400 and len(added_up) < 3 * 400
    assert shares == sorted(shares) and len(set(shares)) == 80
