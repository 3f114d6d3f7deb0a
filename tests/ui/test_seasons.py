import random
from datetime import date, timedelta

import pytest

from tests.support import words
from tools.harness import grant_days
from wizard_game.career.daily import Day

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
