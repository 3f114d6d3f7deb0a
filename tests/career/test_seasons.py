import contextlib
import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.career.launches import DAY, daily
from tools.harness import grant_days, played_out, save
from wizard_game.bots.roster import ENGINE
from wizard_game.career.cast import CAST
from wizard_game.career.daily import Day
from wizard_game.career.season import DAYS, Season, current, seasons_of
from wizard_game.career.store import Career
from wizard_game.career.summary import season_places
from wizard_game.characters.occasions import Occasion
from wizard_game.characters.rivals import occasion_in
from wizard_game.session.record import Result, Run
from wizard_game.storage.folder import PlayerFolder

pytestmark = pytest.mark.usefixtures("hasty")
CHARACTERS = list(CAST)


def day_with(place):
    """The characters finish in their order."""
    return [place, *(each for each in range(1, 10) if each != place)]


def season_with(*places, final=None):
    return Season("wizard", 1, {f"wizard-{n}": day_with(place) for n, place in enumerate(places)}, final)


def test_places_give_points_and_the_rival_stands_just_above():
    season = season_with(5, 5, 4)
    assert (season.place, season.table[4].points, season.rival) == (5, 16, (CHARACTERS[3], 1))
    assert (season_with(1).rival, occasion_in(season_with(1))) == ((CHARACTERS[0], -1), Occasion.JUST_BELOW_YOU)


def test_of_equal_points_the_best_day_leads():
    season = Season("wizard", 1, {"a": [1, 2, *range(3, 10)], "b": [3, 2, 1, *range(4, 10)], "c": [2] * 2 + [9] * 7})
    assert season.table[:2] == [(None, 24), (CHARACTERS[0], 24)]


@pytest.mark.parametrize(("place", "others"), [(1, [0, 1, 2]), (5, [3, 4, 2]), (9, [7, 6, 5])])
def test_the_final_is_with_the_three_nearest(place, others):
    seats = season_with(*[place] * DAYS).final_match("Zoë", random.Random(0)).seats
    assert [seat.character for seat in seats] == [None, *(CHARACTERS[each] for each in others)]


@pytest.mark.parametrize(("final", "place"), [([1, 2, 3, 4], 3), ([4, 1, 2, 3], 6), ([1, 1, 3, 4], 4)])
def test_the_final_settles_its_four_places_and_no_other(final, place):
    season = season_with(*[5] * DAYS, final=final)
    assert season.place == place
    assert (season.standings[:2], season.standings[6:]) == (season.table[:2], season.table[6:])


def test_days_that_are_played_before_the_final_belong_to_the_next_season():
    places = {f"{game}-{n}": day_with(2) for n in range(DAYS + 2) for game in ("extreme", "wizard")}
    first, second = seasons_of("wizard", places)
    assert (current([first, second]), first.awaits_final, len(second.days)) == (first, True, 2)
    assert current(list(seasons_of("wizard", places | {first.fixture: [1, 2, 3, 4]}))) == second


@pytest.mark.parametrize("change", [{"assisted": True}, {"given_up": True}])
def test_help_or_giving_up_is_last_place_in_a_final(change):
    finals = (played_out(season_with(*[1] * DAYS).final_match("You", random.Random(n))) for n in range(50))
    won = next(each for each in finals if each.replay().winners == (0,))
    places = season_places(replace(won, **change), won.replay())
    assert (season_places(won, won.replay())[0], places[0], min(places[1:])) == (1, 4, 1)


def test_a_day_and_a_final_are_stored_once_and_outlive_their_files(launch, home):
    first = launch()
    grant_days(first.career, [Day("wizard", date(2026, 1, 1) + timedelta(n)) for n in range(6)], random.Random(0))
    first.play(daily(), DAY.file_name)
    season = current(first.career.honours.seasons("wizard"))
    assert season.awaits_final and season.days[DAY.key][0] == first.career.honours.days[DAY.key].place
    final = played_out(season.final_match("You", random.Random(1)))
    first.play(final)
    first.play(replace(season.final_match("You", random.Random(2)), given_up=True))
    for path in home.glob("games/*"):
        path.unlink()
    over, next_one = launch().work().honours.seasons("wizard")
    assert (over.final, next_one.days) == (list(final.rules.places(final.replay().results)), {})


@pytest.mark.parametrize(("without_result", "stored"), [(None, 9), (4, 4)])
def test_the_records_alone_give_the_days_in_the_order_played_and_none_passes_one_that_lacks_its_result(
    home, without_result, stored
):
    days, folder = [Day("wizard", date(2026, 1, 20 - n)) for n in range(9)], PlayerFolder(home)
    result = Result(ENGINE, place=9, points_lost=0.0, others=(Run((10,) * 4),) * 8)
    for n, day in enumerate(days):
        record = replace(played_out(day.match("You")), started=f"2026-02-0{n + 1}T12:00:00")
        save(folder, replace(record, result=None if n == without_result else result), day.file_name)
    with contextlib.closing(Career(folder)) as career:
        career.read_all()
    assert list(career.honours.places) == [day.key for day in days[:stored]]
