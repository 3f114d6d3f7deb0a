import pytest

from tools.coach.levels import slips_in_a_game
from wizard_game.bots.roster import Level
from wizard_game.coach.level import ANCHORS, Slips, level_of_play


def steady(slip, decisions):
    return Slips(decisions, slip * decisions, slip * decisions)


@pytest.mark.parametrize("game", ANCHORS)
def test_each_anchor_is_its_level_and_more_decisions_narrow_the_doubt(game):
    for number, slip in enumerate(ANCHORS[game], start=1):
        few, many = (level_of_play(game, [steady(slip, decisions)]) for decisions in (40, 400))
        assert many.likeliest == pytest.approx(number)
        assert few.low <= many.low < number < many.high <= few.high
        assert many.high - many.low < few.high - few.low


def test_only_recent_decisions_count_and_a_few_say_nothing():
    assert level_of_play("wizard", [steady(0, 19)]) is None
    assert level_of_play("wizard", [steady(0, 400), steady(1, 400)]).likeliest > 3.9


def test_a_short_run_without_a_mistake_does_not_prove_a_master():
    assert level_of_play("wizard", [steady(0, 20)]).low < 3


def test_a_novice_slips_far_more_than_an_expert():
    novice, expert = (slips_in_a_game("wizard", level, 0, effort=0.04) for level in (Level.NOVICE, Level.EXPERT))
    assert novice.mean > 2 * expert.mean
