from dataclasses import replace
from datetime import date

import pytest

from tests.support import daily_deal_of_the_first_release
from tools.harness import played_out
from wizard_game.bots.roster import Level
from wizard_game.career.cast import CAST
from wizard_game.career.daily import Day, day_of, entrants, final_places, in_order_of, places_after
from wizard_game.career.honours import Honours
from wizard_game.career.reference_bots import whole_run
from wizard_game.career.summary import summarise
from wizard_game.session.new_games import same_deals_again
from wizard_game.session.record import Run, Seat
from wizard_game.session.record_text import read_record, write_record

DAY = Day("wizard", date(2026, 3, 1))


def test_a_day_is_the_same_for_everyone_and_for_no_other_day():
    mine, yours = DAY.match("Zoë"), DAY.match("Cog")
    assert replace(mine, seats=(), started=None) == replace(yours, seats=(), started=None)
    assert mine.rules.hand_sizes == (5, 6, 8, 9)
    assert DAY._replace(game="extreme").match("Zoë").rules.hand_sizes == (15, 15)
    assert DAY._replace(date=date(2026, 3, 2)).match("Zoë").rounds != mine.rounds
    assert all(each.is_judged for each in entrants(mine))
    assert sorted(each.seat.bot for each in entrants(mine)) == sorted([*Level] * 2)


@pytest.mark.parametrize(("game", "totals"), [("wizard", [140, 200, 140, -10]), ("extreme", [-8, -2, -4, 0])])
def test_the_characters_score_the_same_on_every_system(game, totals):
    """One of each level. A change to the bots changes these, and every day's field with them."""
    record = DAY._replace(game=game).match("You")
    assert [sum(whole_run(record, each._replace(is_judged=False)).scores) for each in entrants(record)[::2]] == totals


def test_only_that_days_cards_are_that_days_match():
    record = read_record(write_record(played_out(DAY.match("You"))))[0]
    assert day_of(record) == day_of(same_deals_again(record)) == DAY
    others = replace(record, fixture="2026-03-02"), replace(record, bot_seed=1), replace(record, fixture="bram")
    assert [day_of(each) for each in (*others, daily_deal_of_the_first_release(DAY.rules))] == [None] * 4


def test_equal_totals_share_a_place_until_mistakes_part_them_at_the_end():
    own, field = Run((20, -10, 30, 0), 2.5), [Run((10 * n, 0, 0, 0)) for n in range(len(CAST))]
    rows = in_order_of(places_after(1, [own, *field]), Seat("You"), [own, *field])
    assert [(place, seat.name) for place, seat, _ in rows][5:7] == [(6, "You"), (6, "Tamsin")]
    assert [final_places(each, field)[0] for each in (own, own._replace(points_lost=0))] == [5, 4]
    assert final_places(Run((90,)), field, is_last=True) == [9, *range(8, 0, -1)]


def test_the_cards_are_the_same_on_every_system():
    assert [" ".join(map(str, each.deal.hands[0])) for each in DAY.match("You").rounds[:1]] == ["B8 R10 W B5 B10"]


@pytest.mark.parametrize(
    ("started", "late"),
    [("2026-03-01T23:59:00+01:00", False), ("2026-03-02T00:01:00+01:00", True), ("2020-01-01T10:00:00", False)],
)
def test_a_day_is_late_only_if_it_was_begun_after_it(started, late):
    record = replace(DAY.match("You"), started=started, given_up=True)
    assert [row["late"] for _, row in Honours().lacking(summarise(record, record.replay()))] == [late]


@pytest.mark.parametrize("typed", [b"7", b'"../x"', b'{"a":1}', b'"two words"'])
def test_another_programs_field_of_the_same_name_is_kept(typed):
    data = write_record(DAY.match("You")).replace(b'"2026-03-01"', typed)
    record = read_record(data)[0]
    assert (record.fixture, b'"fixture": ' + typed in write_record(record)) == (None, True)
