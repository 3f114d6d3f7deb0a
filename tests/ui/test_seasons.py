import random
from datetime import date, timedelta

import pytest

from tests.support import words
from tools.harness import grant_days
from wizard_game.career.daily import Day
from wizard_game.ui.shell.routes import ToDailyDeal

pytestmark = pytest.mark.usefixtures("hasty")


def grant(pilot, count, place):
    days = [Day("wizard", date(2026, 1, 1) + timedelta(n)) for n in range(count)]
    grant_days(pilot.app.career, days, random.Random(0), place, place)
    pilot.settle()


def test_the_title_has_eight_buttons_and_tells_of_the_season(pilot):
    grant(pilot, 1, 5)
    assert len(pilot.app.frame.stops) == 8
    assert "1 of 7 days  ·  5th  ·  1 behind" in words(pilot)


def test_a_final_that_is_left_goes_on_and_ends_the_season(pilot):
    grant(pilot, 7, 1)
    pilot.click("daily", "final")
    begun = pilot.app.scene.game.record
    pilot.click("menu", "leave", "daily", "final")
    assert pilot.app.scene.game.record.key == begun.key
    pilot.click("menu", "give up", "confirm")
    assert "You end the season 4th" in words(pilot)
    pilot.click("next season")
    assert "SEASON 2" in words(pilot) and not pilot.offers("final")
    pilot.click("back", "profile")
    assert "4th Season 1" in words(pilot)


def test_a_day_that_is_begun_must_end_before_another_of_its_game_begins(pilot):
    def go_to(game, number):
        pilot.app.go(ToDailyDeal(game, date(2026, 1, number)))
        pilot.settle()

    go_to("wizard", 1)
    pilot.click("menu", "leave")
    go_to("extreme", 2)
    pilot.click("menu", "leave")
    go_to("wizard", 2)
    assert "Finish it first" in words(pilot)
    pilot.click("resume")
    assert pilot.app.scene.game.record.fixture == "2026-01-01"
    pilot.click("menu", "give up", "confirm")
    go_to("wizard", 2)
    assert pilot.app.scene.game.record.fixture == "2026-01-02"
