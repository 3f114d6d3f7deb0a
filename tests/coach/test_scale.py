"""Every verdict rests on one scale."""

import itertools

import pytest

from tests.bots.positions import dealt_match, decisions, early_view
from tests.support import SAMPLES
from tools.coach.checks import Trial, false_among
from wizard_game.coach.analysis import analyse
from wizard_game.coach.blunders import is_blunder
from wizard_game.core.cards import JESTER, WIZARD, parse_card
from wizard_game.games.wizard.moves import Bid
from wizard_game.session.record_text import read_record

GAME_AT_STAKE, GAME_WON = map(read_record, (SAMPLES / "judged-positions.jsonl").read_bytes().splitlines())


def kinds(assessment):
    return [clause.kind for clause in assessment.explanation.clauses]


def test_the_move_that_loses_the_game_is_a_blunder_though_it_costs_no_points():
    record, match = GAME_AT_STAKE
    analysis = analyse(match.view(0), record.levels)
    wizard = analysis.assessments[WIZARD]
    assert (analysis.best, is_blunder("wizard", wizard), kinds(wizard)[-1]) == (JESTER, True, "wins")
    assert wizard.own_loss < 1 and wizard.loss == pytest.approx(99 - 78, abs=3)


def test_in_a_daily_deal_beating_the_table_counts_for_nothing():
    record, match = GAME_AT_STAKE
    assert not any(each.mistake for each in analyse(match.view(0), record.levels, for_points=True).assessments.values())


def test_in_a_game_that_is_won_a_loss_is_either_counted_or_not_shown():
    record, match = GAME_WON
    assessments = analyse(match.view(0), record.levels, Bid(2)).assessments
    assert all(each.mistake == (each.loss >= 4) for each in assessments.values())
    assert not assessments[Bid(2)].mistake and assessments[Bid(0)].mistake


@pytest.mark.parametrize(
    ("game", "options", "size"), [("wizard", {"schedule": [5, 5]}, 4), ("extreme", {"rounds": 1}, 0.4)]
)
def test_the_best_move_loses_nothing_and_only_a_mistake_shows_a_mistakes_loss(game, options, size):
    mistakes = 0
    for view in itertools.islice(decisions(dealt_match(game, 3, options)), 0, 40, 2):
        analysis = analyse(view, (), effort=0.1)
        assert analysis.assessments[analysis.best].loss == 0
        for each in analysis.assessments.values():
            assert each.mistake == (each.loss >= size)
            mistakes += each.mistake
    assert mistakes


def test_saving_a_rivals_bid_is_a_mistake_though_the_own_score_is_no_worse():
    """The leader has bid none and is about to take this trick, unless the Wizard does."""
    view = early_view(("R9 G2", "R5 G3", "W J"), "Y1", "bid 0, bid 1, bid 1, R9, R5")
    analysis = analyse(view, (), effort=0.5)
    wizard = analysis.assessments[WIZARD]
    assert (analysis.best, wizard.mistake, kinds(wizard)) == (JESTER, True, ["hinders"])
    assert wizard.own_loss < 0 and not false_among(Trial(view, (), wizard.explanation), wizard.explanation.clauses)


def test_throwing_a_bid_away_is_a_mistake():
    analysis = analyse(early_view(("R9 G5", "R5 G6", "R10 W"), "Y1", "bid 0, bid 0, bid 2, R9, R5"), (), effort=0.2)
    assert (analysis.best, analysis.options[0].points) == (parse_card("R10"), 40)
    assert analysis.assessments[WIZARD].mistake


def test_luck_never_makes_a_mistake_of_an_equal_card():
    view = early_view(("R7 G7 B7", "R1 G1 B1", "R2 G2 B2"), "Y1", "bid 1, bid 1, bid 1")
    found = [each for effort in (0.02, 0.05, 0.1) for each in analyse(view, (), effort=effort).assessments.values()]
    assert any(each.loss for each in found) and not any(each.mistake for each in found)


def test_a_wrong_one_card_bid_costs_the_seat_exactly_the_difference():
    assert analyse(early_view(("W", "B1", "B2"), "Y1"), (), effort=0.1).assessments[Bid(0)].own_loss == 40
