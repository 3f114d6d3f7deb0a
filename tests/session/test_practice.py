import itertools
import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.support import blundered_game, reviewed
from tools.coach.mine import BANK_SIZES, puzzles
from wizard_game.coach.analysis import analyse
from wizard_game.coach.ideas import Idea, ideas_of
from wizard_game.session.new_games import Origin
from wizard_game.session.practice.glicko import Rating
from wizard_game.session.practice.progress import Progress
from wizard_game.session.practice.puzzles import example_of, puzzle_near
from wizard_game.ui.scenes.practice.solving import bank_of

DAY = date(2026, 3, 1)


def test_the_example_of_glickmans_paper():
    rating = Rating(1500, 200).after([(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)])
    assert rating[:2] == pytest.approx((1464.06, 151.52), abs=0.02)
    assert rating.volatility == pytest.approx(0.05999, abs=1e-5)


@pytest.mark.parametrize(("game", "fewest"), [("wizard", 600), ("special", 100), ("extreme", 200)])
def test_a_bank_runs_from_easy_to_hard_with_every_idea_and_legal_answers(game, fewest):
    bank = bank_of(game)
    assert len({puzzle.key for puzzle in bank}) == len(bank) >= fewest
    assert {puzzle.idea for puzzle in bank} >= set(ideas_of(game))
    assert all(sum(low <= puzzle.rating < low + 400 for puzzle in bank) >= 10 for low in (600, 1000, 1400))
    for puzzle in bank:
        record = puzzle.position()
        assert {record.replay().round.check(record.rules.parse_move(move)) for move in puzzle.best} == {0}


@pytest.mark.parametrize("idea", Idea)
def test_the_coach_explains_an_ideas_example_by_that_idea(idea):
    puzzle = example_of(idea, bank_of(next(game for game in BANK_SIZES if idea in ideas_of(game))))
    record = puzzle.position()
    analysis = analyse(record.replay().view(0), record.levels)
    assert analysis.explanation_of(analysis.best).idea is idea
    assert sorted(str(move) for move, each in analysis.assessments.items() if not each.mistake) == puzzle.best


def test_the_miner_makes_the_first_puzzle_of_the_bank_again():
    found = next(puzzles("wizard", 1, BANK_SIZES["wizard"]))
    assert (found["record"], found["idea"], found["rating"], found["best"]) == bank_of("wizard")[0]


@pytest.mark.parametrize("strength", [800, 1400])
def test_the_rating_finds_a_players_strength_and_the_puzzles_follow_it(strength):
    rng, progress, asked = random.Random(0), Progress("wizard"), []
    for _ in range(80):
        asked.append(puzzle := puzzle_near(bank_of("wizard"), progress.rating.value, progress.puzzles, rng))
        progress.note_answer(puzzle, rng.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400)), DAY)
    assert abs(progress.rating.value - strength) < 2 * progress.rating.deviation < 150
    assert len({puzzle.key for puzzle in asked}) == 80
    assert abs(asked[-1].rating - strength) < 250


def test_a_small_choice_of_puzzles_still_gives_a_near_one():
    few = [bank_of("wizard")[index]._replace(rating=rating) for index, rating in enumerate((700, 1250, 1800))]
    assert {puzzle_near(few, 1200, (), random.Random(seed)).rating for seed in range(10)} == {1250}


def test_a_second_try_at_a_puzzle_is_not_rated():
    progress, puzzle = Progress("wizard"), bank_of("wizard")[0]
    progress.note_answer(puzzle, False, DAY)
    rating = progress.rating
    progress.note_answer(puzzle, True, DAY)
    assert (progress.rating, progress.puzzles) == (rating, {puzzle.key: False})


def days_between_returns(answers):
    progress, last = Progress("wizard"), DAY
    progress.note_rounds(reviewed(blundered_game()), DAY)
    for day in (DAY + timedelta(days) for days in range(200)):
        for puzzle in progress.due_on(day):
            yield (day - last).days
            progress.note_answer(puzzle, next(answers), last := day)


def test_a_mistake_comes_back_after_a_day_a_week_and_a_month_and_a_miss_starts_it_again():
    assert list(days_between_returns(itertools.repeat(True))) == [1, 7, 30]
    assert list(days_between_returns(iter([True, False, True, True, True]))) == [1, 7, 1, 7, 30]


def test_a_mistakes_puzzle_is_the_same_decision():
    progress, review = Progress("wizard"), reviewed(blundered_game())
    progress.note_rounds(review, DAY)
    view, then = progress.mistakes[0].puzzle.position().replay().view(0), review.moments[0].view
    assert (view.hands, view.trump, view.legal, view.log) == (then.hands, then.trump, then.legal, then.log)


@pytest.mark.parametrize(
    ("changes", "decisions", "mistakes"),
    [({}, 1, 1), ({"assisted": True}, 0, 1), ({"origin": Origin.REPLAYED}, 0, 0), ({"origin": Origin.FILE}, 0, 0)],
)
def test_only_fresh_games_count_and_each_once_and_help_is_not_rated(changes, decisions, mistakes):
    progress, review = Progress("wizard"), reviewed(replace(blundered_game(), **changes))
    for _ in range(2):
        progress.note_rounds(review, DAY)
    assert (sum(each.slips.decisions for each in progress.games.values()), len(progress.mistakes)) == (
        decisions,
        mistakes,
    )
