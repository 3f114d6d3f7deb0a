"""A result is written once, and never changes."""

import json
import shutil
import threading
from dataclasses import replace
from datetime import timedelta
from unittest import mock

import pytest

from tests.career.launches import DAY, TABLE, attempt, daily
from tests.support import blundered_game, daily_deal_of_the_first_release
from tools.harness import InlineJobs, careless, nearly_over, played, played_out, save
from wizard_game.bots.roster import ENGINE
from wizard_game.career import library, reference_bots
from wizard_game.career.achievements import earned_in
from wizard_game.career.background.tracker import MOST_FOLLOWED
from wizard_game.career.daily import Day
from wizard_game.career.summary import summarise
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.new_games import same_deals_again
from wizard_game.session.record import Point, Result, Run
from wizard_game.session.record_text import read_record, write_record
from wizard_game.storage import files
from wizard_game.storage.record_files import load_record

pytestmark = pytest.mark.usefixtures("hasty")


def test_the_stars_are_worked_out_while_the_game_goes_on(launch):
    window, (last, _) = launch(), list(attempt().moves())[-1]
    window.play(attempt().cut_at(last), "attempt.json")
    assert window.career.honours.attempts == {}
    window.worker.names.clear()
    window.play(attempt(), "attempt.json")
    assert window.career.honours.attempts[TABLE][attempt().key] and window.worker.names == []


def test_with_other_bots_a_past_result_is_the_same(launch, home):
    window = launch()
    results = [window.play(record, name).result for record, name in ((daily(), DAY.file_name), (attempt(), "a.json"))]
    honours = window.career.honours
    assert (honours.days[DAY.key].place, results[0].engine, len(results[0].others)) == (results[0].place, ENGINE, 8)
    other_bots = mock.patch.object(reference_bots, "_move_of", lambda view, *_: view.legal[-1])
    window = launch()
    saved = [load_record(home / "games" / name)[0] for name in (DAY.file_name, "a.json")]
    with other_bots:
        assert [window.tracker.follow(record).result for record in saved] == results
        assert (window.work().honours, window.worker.names) == (honours, [])


def test_the_records_alone_restore_every_result_at_once(launch, home):
    window = launch()
    window.play(replace(daily(), assisted=True), DAY.file_name), window.play(attempt())
    honours = window.career.honours
    window.close()
    (home / "history.sqlite").unlink(), shutil.rmtree(home / "backups")
    window = launch(closes_last=False)
    assert (window.career.honours, window.worker.names) == (honours, [])
    assert honours.days[DAY.key].assisted and "first_win" in honours.achievements


def test_what_a_kill_left_undone_is_done_at_the_next_launch_even_for_a_deleted_game(launch, folder):
    save(folder, attempt(), "attempt.json"), save(folder, daily(), DAY.file_name)
    window = launch()
    window.do(window.career.library.delete, window.career.games.find(DAY.file_name))
    career = launch().work()
    assert (list(career.honours.attempts[TABLE]), list(career.honours.days)) == ([attempt().key], [DAY.key])
    assert [
        (each.deleted, each.summary.has_result) for each in sorted(career.games.counted, key=lambda each: each.deleted)
    ] == [(False, True), (True, True)]
    assert len(career.progress["wizard"].rounds_rated) == 2


def test_a_result_is_in_its_file_before_it_is_in_the_database(launch, folder, monkeypatch):
    """Or a kill between the two would leave a result that the records cannot restore."""
    window, stored, on_disk = launch(), threading.Event(), []
    write, merge = files.write_atomically, library.merge

    def write_slowly(path, data):
        stored.wait(0.2)
        write(path, data)

    def note_and_merge(db, table, row):
        if table == "attempts":
            on_disk.append(load_record(folder.games / "attempt.json")[0].result)
            stored.set()
        return merge(db, table, row)

    monkeypatch.setattr(files, "write_atomically", write_slowly)
    monkeypatch.setattr(library, "merge", note_and_merge)
    result = window.play(attempt(), "attempt.json").result
    assert result and on_disk == [result]


def test_a_daily_deal_that_is_deleted_at_its_last_trick_comes_last(launch, folder):
    save(folder, nearly_over(DAY.match("You"), 2), DAY.file_name)
    window = launch()
    window.do(window.career.library.delete, window.career.games.entries[0])
    career = launch().career
    assert (career.honours.days[DAY.key].place, career.games.statistics["wizard"].games) == (9, 1)


def test_practice_earns_nothing(launch):
    window, again = launch(), played_out(same_deals_again(attempt()))
    for record in (replace(attempt(), assisted=True), again, replace(attempt(2).cut_at(Point(1, 0)), given_up=True)):
        window.play(record)
    assert window.career.honours == launch().work().honours == ({}, {}, {}, {})


def test_beating_the_automata_is_no_win_unless_the_characters_are_beaten_too():
    days = (played_out(DAY._replace(date=DAY.date + timedelta(n)).match("You")) for n in range(40))
    record = next(each for each in days if each.replay().winners == (0,))
    match = record.replay()
    assert ["first_win" in earned_in(record, match, place) for place in (None, 2, 1)] == [False, False, True]
    tied = (Run((match.totals[0], 0, 0, 0)),)
    results = None, Result(ENGINE, place=2), Result(ENGINE, place=1), Result(ENGINE, place=1, others=tied)
    assert [summarise(replace(record, result=each), match).win_share for each in results] == [0, 0, 1, 0.5]


def test_a_result_reads_back_equal_and_belongs_to_its_own_game(launch):
    record = replace(daily(), result=launch().play(daily()).result)
    assert read_record(write_record(record))[0] == record and json.loads(write_record(record))["version"] == 1
    replayed_by_an_earlier_release = write_record(record).replace(record.started.encode(), b"2027-01-01T10:00:00")
    assert read_record(replayed_by_an_earlier_release)[0].result is None


def test_older_games_are_rated_only_when_the_player_looks(launch, folder):
    games = [
        replace(played(WizardRules(3, (3,)), person=careless, seed=n), started=f"2026-03-0{n + 1}") for n in range(7)
    ]
    for record in games:
        save(folder, record)
    window = launch()
    assert list(window.work().progress["wizard"].rounds_rated) == [each.key for each in games[:1:-1]]
    window.tracker.rates_all_games = True
    assert len(window.work().progress["wizard"].rounds_rated) == 7


def test_a_daily_deal_of_the_first_release_is_no_day_of_the_calendar(launch, folder):
    save(folder, replace(daily_deal_of_the_first_release(DAY.rules), given_up=True), f"daily-wizard-{DAY.date}.json")
    assert launch().work().honours.days == {}


def test_a_failing_worker_is_told_of_and_the_next_launch_tries_again(launch, folder):
    class Failing(InlineJobs):
        def submit(self, job, *, urgent=False):
            return super().submit(lambda: 1 / 0)

    save(folder, attempt())
    failures = []
    assert launch(worker=Failing(), on_failure=lambda: failures.append(1)).work().honours.attempts == {}
    assert 0 < len(failures) < 4
    assert launch().work().honours.attempts


def test_more_games_than_are_followed_all_get_their_results(launch):
    window = launch()
    for back in range(MOST_FOLLOWED + 1):
        record = played_out(Day("wizard", DAY.date - timedelta(back)).match("You"))
        window.tracker.follow(replace(record, assisted=True), save(window.folder, replace(record, assisted=True)))
    assert len(window.work().honours.days) == MOST_FOLLOWED + 1


def test_a_review_grows_with_the_game_and_is_kept(launch):
    window, record = launch(), played(WizardRules(3, (2, 3)))
    for point, _ in record.moves():
        window.play(record.cut_at(point), "game.json")
    first = window.play(record, "game.json").review
    assert len(window.worker.names) == len(first.moments) > 2
    window = launch()
    assert (window.play(record, "game.json").review.judged(range(2)), window.worker.names) == (
        first.judged(range(2)),
        [],
    )


@pytest.mark.parametrize("spoil", ["analyses = substr(analyses, 1, 20)", "engine = 1"])
def test_a_damaged_review_or_another_engines_is_made_again(launch, spoil):
    window = launch()
    first = window.play(blundered_game(), "game.json").review
    window.change(lambda db: db.execute(f"UPDATE reviews SET {spoil}"))
    window = launch()
    assert (window.play(blundered_game(), "game.json").review.analyses, window.worker.names) == (
        first.analyses,
        ["analysis"],
    )


def test_after_an_undo_the_new_move_is_judged(launch):
    window, record = launch(), blundered_game()
    window.play(record, "game.json")
    again = record.cut_at(Point(0, 0)).with_move(0, record.rules.parse_move("bid 2"))
    (judged,) = window.play(again, "game.json").review.judged(range(1))
    assert (str(judged.moment.move), judged.points_lost) == ("bid 2", 0)
