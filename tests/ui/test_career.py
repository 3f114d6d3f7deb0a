"""The Academy, the daily deal and the player's page, through the window."""

import random
import shutil
from dataclasses import replace
from datetime import date, timedelta
from unittest import mock

import pygame
import pytest

from tests.support import SAMPLES, daily_deal_of_the_first_release, words
from tools.gallery.year import live_a_year
from tools.harness import careless, nearly_over, piloted, played, played_out, save
from tools.monkey import LateJobs
from wizard_game.career import reference_bots
from wizard_game.career.academy.curriculum import hall_and_table
from wizard_game.career.academy.stars import Star
from wizard_game.career.daily import Day
from wizard_game.career.games import Entry, Games
from wizard_game.career.summary import summarise
from wizard_game.games import GAMES
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.record import Point, Result
from wizard_game.storage.saved_game import load_game
from wizard_game.ui import opening

pytestmark = pytest.mark.usefixtures("hasty")


def scene(pilot):
    return type(pilot.app.scene).__name__


def test_enter_alone_leads_a_newcomer_from_the_lesson_through_the_first_table(pilot):
    pilot.app.settings.pace = "instant"
    seen = []
    pilot.press_enter_until(lambda: seen.append(scene(pilot)) or pilot.offers("again"))
    assert list(dict.fromkeys(seen)) == [
        "TitleScene",
        "Dialog",
        "LessonScene",
        "BriefingScene",
        "PlayScene",
        "VerdictScene",
    ]
    stars = pilot.app.scene.stars
    assert list(pilot.app.career.honours.attempts["first-bids"].values()) == [stars]
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert "A fourth chair" in words(pilot)


def test_help_is_asked_about_once_and_makes_an_attempt_practice(pilot):
    pilot.app.settings.blunder_warning = True
    record = nearly_over(hall_and_table("first-bids")[1].new_attempt("You", random.Random(1)), 15)
    opening.start_game(pilot.app, record, shows_deal=False)
    pilot.settle()
    game = pilot.app.scene.game
    for way in (("hint",), ("undo",), ("menu", "stand in")):
        pilot.click(*way)
        assert "earn no star" in words(pilot)
        pilot.click("cancel")
    assert not game.record.assisted
    pilot.click("menu", "stand in", "confirm")
    pilot.press_enter_until(lambda: pilot.offers("again"))
    assert "Practice: no stars" in words(pilot)
    assert (pilot.app.scene.stars, pilot.app.career.honours.attempts) == (frozenset(), {})


def test_a_table_that_was_left_is_continued_and_a_retry_deals_new_cards(pilot):
    pilot.click("academy", "next", "deal")
    first = pilot.app.scene.game.record
    pilot.click("menu", "leave", "academy", "next", "deal")
    assert pilot.app.scene.game.record == first
    pilot.click("menu", "give up", "confirm", "again", "deal")
    assert pilot.app.scene.game.record.rounds[-1] != first.rounds[-1]


def test_passing_an_exam_opens_a_hall_and_its_reward(pilot):
    settings = pilot.app.settings
    pilot.click("settings", "place", "table:forge")
    assert (settings.table, "pass this hall: The Forge" in words(pilot)) == ("observatory", True)
    opening.start_game(
        pilot.app, played_out(hall_and_table("bram")[1].new_attempt("You", random.Random(3))), shows_deal=False
    )
    pilot.settle()
    assert pilot.app.scene.stars == frozenset(Star)
    assert "Now open: The Observatory" in words(pilot) and "Forge”" in words(pilot)
    pilot.click("next")
    assert pilot.offers("table five-seats")
    pilot.click("back", "settings", "place", "table:forge")
    assert settings.table == "forge"


def test_a_finished_day_shows_its_result_which_is_copied_without_a_card(pilot):
    day = Day("wizard", date.today() - timedelta(1))
    record = played_out(day.match("You"), careless)
    save(pilot.app.folder, record, day.file_name)
    opening.open_day(pilot.app, *day)
    pilot.settle()
    result = pilot.app.career.honours.days[day.key]
    pilot.click("copy")
    title, place, course, *remarks = pygame.scrap.get_text().splitlines()
    assert (title, remarks[-1], result.late) == (f"Wizard daily deal, {day.date}", "Played late", True)
    assert place.startswith(str(result.place)) and course.endswith(str(result.place))
    shown = pilot.app.frame.find("watch bram 2").value
    pilot.click("watch bram 2")
    assert int(shown.replace("−", "-")) == pilot.app.scene.tabletop.shown.results[2].scores[0]


def test_days_to_come_are_closed_unless_the_clock_was_set_back_past_them(pilot):
    later = Day("wizard", date.today() + timedelta(62))
    pilot.click("daily")
    assert not pilot.offers("later")
    save(pilot.app.folder, replace(later.match("You"), given_up=True), later.file_name)
    opening.open_day(pilot.app, *later)
    pilot.settle()
    pilot.click("back")
    while pilot.offers("later"):
        pilot.click("later")
    assert [each.key for each in pilot.app.frame.stops if each.key.startswith("day")] == [f"day {later.date.day}"]


def test_an_unfinished_daily_deal_of_the_release_is_finished_and_counted(pilot):
    record = nearly_over(daily_deal_of_the_first_release(GAMES["extreme"](4)), 4)
    save(pilot.app.folder, record, f"daily-extreme-{date.today()}.json")
    pilot.click("daily")
    assert "Play today’s deal" in words(pilot)
    pilot.click("back", "continue")
    pilot.press_enter_until(lambda: pilot.offers("rematch"))
    pilot.click("back", "profile", "tab:games", "game:extreme")
    assert "1 Games begun" in words(pilot)


def test_the_page_leads_to_practice_and_new_game_to_suitable_opponents(pilot):
    live_a_year(pilot.app, saved_games=0)
    pilot.click("profile")
    key = next(each.key for each in pilot.app.frame.stops if each.key.startswith("practise"))
    pilot.click(key, "solve")
    assert f"practise {pilot.app.scene.puzzle.idea}" == key
    pilot.click("back", "back", "back", "new game", "suit")
    assert set(pilot.app.settings.levels[:3]) <= {"expert", "master"} and not pilot.offers("suit")


def test_five_thousand_games_are_filtered_and_crossed_in_a_few_presses(pilot, monkeypatch):
    record, career = played(WizardRules(3, (1,))), pilot.app.career
    summary = summarise(record, record.replay())
    monkeypatch.setattr(career, "refresh", lambda: None)
    career.games = Games(
        Entry(
            f"{n}.json",
            summary._replace(identity=str(n), game=list(GAMES)[n % 2], origin="daily" if n % 10 else "academy"),
        )
        for n in range(5000)
    )
    pilot.click("profile", "tab:games", "pages")
    assert pilot.app.frame.find("pages").value == "157 of 313"
    for key, page in ((pygame.K_RIGHT, 173), (pygame.K_END, 313), (pygame.K_HOME, 1)):
        pilot.press(key)
        assert pilot.app.frame.find("pages").value == f"{page} of 313"
    pilot.click("game:wizard", "filter:less", "filter:less")
    assert len(pilot.app.scene.games_tab.shown) == 2000


def test_a_copy_of_a_day_that_is_being_played_marks_it_as_helped(pilot):
    pilot.click("daily", "today")
    name = pilot.app.scene.saved.name
    pilot.app.folder.flush()
    opening.open_file(pilot.app, pilot.app.folder.games / name)
    pilot.settle()
    assert (pilot.app.scene.game.record.origin, load_game(pilot.app.folder, name).assisted) == ("file", True)


def test_a_day_is_won_against_the_characters_and_not_against_the_automata(pilot):
    days = (played_out(Day("wizard", date(2026, 2, n)).match("You")) for n in range(1, 29))
    table_won, day_won = (
        next(each for each in days if (each.replay().winners == (0,)) == wins) for wins in (True, False)
    )
    for record, place in ((table_won, 8), (day_won, 1)):
        save(pilot.app.folder, replace(record, result=Result(1, place=place)))
    pilot.click("profile", "tab:games")
    assert "8th of 9" in words(pilot)
    pilot.click("filter:more", "filter:more")
    assert pilot.app.frame.find("filter").value == "Won"
    assert [each.summary.fixture for each in pilot.app.scene.games_tab.shown] == [day_won.fixture]


def test_the_history_opens_a_game_without_rounds(pilot):
    save(pilot.app.folder, replace(played(WizardRules(3, (1,))), rounds=(), given_up=True))
    pilot.click("profile", "tab:games", "open 0")
    assert "The game was given up" in words(pilot)


def test_a_past_day_shows_the_place_and_the_field_that_it_had_whatever_the_bots_do_now(home):
    shutil.copytree(SAMPLES / "folder-1.0.0", home)
    with piloted(home) as pilot, mock.patch.object(reference_bots, "_move_of", side_effect=AssertionError):
        for game, shown in (("wizard", "3rd of 9"), ("extreme", "were not kept")):
            opening.open_day(pilot.app, game, date(2026, 12, 21))
            pilot.settle()
            assert shown in words(pilot) and pilot.offers("watch bram 0") == (game == "wizard")
        assert "6th of 9" in words(pilot) and not pilot.app.banner.notices


def test_continue_takes_the_copy_that_got_furthest(pilot):
    whole = played(WizardRules(3, (3, 3)))
    pilot.app.settings.last_game = save(pilot.app.folder, whole.cut_at(Point(0, 4)), "game.json")
    save(pilot.app.folder, whole.cut_at(Point(1, 4)), "game (conflicted copy).json")
    pilot.click("settings", "back", "continue")
    assert pilot.app.scene.game.match.round.index == 1
    pilot.click("menu", "give up", "confirm", "back")
    assert not pilot.offers("continue")


def test_continue_finds_the_furthest_copy_before_all_games_are_read(home, folder):
    whole = played(WizardRules(3, (3, 3)))
    save(folder, whole.cut_at(Point(1, 4)), "furthest.json")
    for number in range(9):
        save(folder, replace(whole, started=f"2020-01-0{number + 1}"))
    save(folder, whole.cut_at(Point(0, 4)), "game.json")
    with piloted(home, reviewer=LateJobs(), settled=False) as pilot:
        opening.resume(pilot.app, "game.json")
        pilot.wait_until(lambda: scene(pilot) == "PlayScene")
        assert pilot.app.scene.saved.name == "furthest.json" and pilot.app.career.is_reading


def test_everything_is_saved_in_the_settings_and_taken_in_by_a_drop(home, tmp_path):
    with piloted(shutil.copytree(SAMPLES / "folder-1.0.0", tmp_path / "other")) as pilot:
        pilot.click("settings", "moving", "save all")
        assert "Everything is saved" in words(pilot)
    with piloted(home) as pilot:
        pilot.send(pygame.DROPFILE, file=str(next(tmp_path.glob("other/exports/*"))))
        pilot.click("confirm")
        assert "new here: 5" in words(pilot)
        pilot.click("ok")
        assert pilot.offers("continue") and pilot.app.settings.name == "Zoë"
