import contextlib
import itertools
import random
import sqlite3
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from statistics import fmean

import pytest

from tests.support import blundered_game, fields, reviewed
from tools.coach.mine import BANK_SIZES, HARD, puzzles, still_holding
from tools.harness import hasty_thinking
from wizard_game.career.practice.glicko import Rating
from wizard_game.career.practice.progress import Progress, mistake_row, note_answer, note_rounds
from wizard_game.career.practice.puzzles import example_of, next_of
from wizard_game.coach.analysis import analyse
from wizard_game.coach.ideas import Idea, ideas_of
from wizard_game.games import EDITIONS
from wizard_game.session.new_games import Origin
from wizard_game.storage.schema import MIGRATIONS, merge
from wizard_game.ui.scenes.practice.solving import bank_of, rated_bank_of

DAY = date(2026, 3, 1)


def test_the_example_of_glickmans_paper():
    rating = Rating(1500, 200).after([(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)])
    assert rating[:2] == pytest.approx((1464.06, 151.52), abs=0.02)
    assert rating.volatility == pytest.approx(0.05999, abs=1e-5)


def test_a_third_of_the_puzzles_are_hard():
    assert fmean(puzzle.rating > HARD for game in EDITIONS for puzzle in bank_of(game)) >= 1 / 3


@pytest.mark.parametrize(("game", "fewest"), [("wizard", 1240), ("special", 290), ("extreme", 480)])
def test_a_bank_runs_from_easy_to_hard_with_every_idea_and_legal_answers(game, fewest):
    bank = bank_of(game)
    assert len({puzzle.key for puzzle in bank}) == len(bank) >= fewest
    assert all(sum(puzzle.idea is idea for puzzle in bank) >= 20 for idea in ideas_of(game))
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


def test_a_recheck_keeps_a_puzzle_as_it_is_and_drops_a_position_with_nothing_to_get_wrong():
    puzzle = example_of(Idea.DUCK, bank_of("wizard"))
    idle = puzzle._replace(record=fields(("R5 R6", "G2 G3", "B5 B6"), "Y1", "bid 0, bid 0, bid 0"))
    assert list(still_holding([puzzle, idle], effort=1)) == [puzzle]


def test_the_miner_finds_a_puzzle_that_the_coach_explains_by_its_idea():
    with hasty_thinking(coach_work=20_000):
        puzzle = next(puzzles("wizard", 1, effort=2))
        analysis = analyse((record := puzzle.position()).replay().view(0), record.levels)
    assert (analysis.explanation_of(analysis.best).idea, str(analysis.best) in puzzle.best) == (puzzle.idea, True)


@pytest.fixture
def db():
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(MIGRATIONS))
        yield db


def read(db, day=DAY):
    return Progress.read(db, "wizard", day)


_seconds = itertools.count()


def answer(db, puzzle, is_solved, day=DAY):
    note_answer(db, "wizard", puzzle, is_solved, datetime.combine(day, time()) + timedelta(seconds=next(_seconds)))


def note_game(db, record, day=DAY):
    review = reviewed(record)
    rounds = len(review.match.results)
    note_rounds(db, record, rounds, review.judged(range(rounds), review.first_choices), day)


@pytest.mark.parametrize("strength", [800, 1400])
def test_the_rating_finds_a_players_strength_and_the_puzzles_follow_it(db, strength):
    rng, asked = random.Random(1), []
    for _ in range(80):
        asked.append(puzzle := next_of(bank_of("wizard"), read(db).rating.value, read(db).puzzles, rng))
        answer(db, puzzle, rng.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400)))
    assert abs(read(db).rating.value - strength) < 2 * read(db).rating.deviation < 150
    assert len({puzzle.key for puzzle in asked}) == 80
    assert abs(fmean(puzzle.rating for puzzle in asked[-10:]) - strength) < 200


def test_a_small_choice_of_puzzles_still_gives_a_near_one():
    few = [bank_of("wizard")[index]._replace(rating=rating) for index, rating in enumerate((700, 1250, 1800))]
    assert {next_of(few, 1200, {}, random.Random(seed)).rating for seed in range(10)} == {1250}


@pytest.mark.parametrize("edition", BANK_SIZES)
def test_no_example_of_learn_is_rated_and_each_idea_keeps_a_puzzle(edition):
    examples = {example_of(idea, bank_of(edition)).key for idea in ideas_of(edition)}
    assert examples.isdisjoint(puzzle.key for puzzle in rated_bank_of(edition))
    assert {puzzle.idea for puzzle in rated_bank_of(edition)} >= set(ideas_of(edition))


def test_once_they_run_out_the_puzzles_come_round_the_missed_first_and_never_twice_running(db):
    few, served = bank_of("wizard")[:4], []
    for index, puzzle in enumerate(few):
        answer(db, puzzle, index != 1)
    for is_solved in (False, True, True, True, True, True):
        served.append(few.index(puzzle := next_of(few, 1200, read(db).puzzles, random.Random(0))))
        answer(db, puzzle, is_solved)
    assert served == [1, 0, 1, 2, 3, 0]


def test_a_second_try_at_a_puzzle_is_not_rated_but_counts_as_solved(db):
    answer(db, puzzle := bank_of("wizard")[0], False)
    rating = read(db).rating
    answer(db, puzzle, True)
    assert (read(db).rating, read(db).puzzles[puzzle.key].is_solved) == (rating, True)


def days_between_returns(db, answers):
    last = DAY
    note_game(db, blundered_game())
    for day in (DAY + timedelta(days) for days in range(200)):
        for puzzle in read(db, day).due:
            yield (day - last).days
            answer(db, puzzle, next(answers), last := day)


@pytest.mark.parametrize(("answers", "days"), [("yyy", [1, 7, 30]), ("ynyyy", [1, 7, 1, 7, 30])])
def test_a_mistake_comes_back_after_a_day_a_week_and_a_month_and_a_miss_starts_it_again(db, answers, days):
    assert list(days_between_returns(db, (each == "y" for each in answers))) == days


def test_at_fifteen_mistakes_a_day_ten_are_offered_the_costliest_first_and_those_begun_finish(db):
    begun_early = set()
    rng, bank, costs, returns = random.Random(0), iter(bank_of("wizard")), {}, Counter()
    for number, day in enumerate(DAY + timedelta(days) for days in range(70)):
        for puzzle in itertools.islice(bank, 15 if number < 20 else 0):
            costs[puzzle.key] = rng.uniform(8, 60)
            merge(db, "mistakes", mistake_row("wizard", puzzle, costs[puzzle.key], str(day)))
        due = read(db, day).due
        assert len(due) == 10 and due == sorted(due, key=lambda puzzle: -costs[puzzle.key])
        assert number or min(costs[puzzle.key] for puzzle in due) == sorted(costs.values())[-10]
        for puzzle in due:
            answer(db, puzzle, True, day)
            returns[puzzle.key] += 1
        assert read(db, day).due == []
        begun_early.update(returns if number < 20 else ())
    assert {returns[key] for key in begun_early} == {3}
    assert read(db).mistakes + list(returns.values()).count(3) == len(costs) == 300


def test_a_mistake_that_cannot_be_played_hides_no_other(db):
    note_game(db, blundered_game())
    row = mistake_row("wizard", bank_of("wizard")[0], 999, str(DAY))
    for number, spoiled in enumerate(({"idea": "unheard_of"}, {"record": "[]"}, {"record": "{"})):
        assert merge(db, "mistakes", row | spoiled | {"key": str(number)})
    assert len(read(db, DAY + timedelta(1)).due) == 1


def test_a_blunder_that_only_the_standings_made_one_does_not_come_back_without_them(db):
    (judged,) = reviewed(record := blundered_game()).judged(range(1))
    for_the_win = {judged.moment.move: judged.assessment._replace(own_loss=2)}
    note_rounds(db, record, 1, [judged._replace(analysis=judged.analysis._replace(assessments=for_the_win))], DAY)
    assert (read(db).strengths.calls.mistakes, read(db).mistakes) == (1, 0)


def test_a_mistakes_puzzle_is_the_same_decision(db):
    note_game(db, blundered_game())
    view, then = (
        read(db, DAY + timedelta(1)).due[0].position().replay().view(0),
        reviewed(blundered_game()).moments[0].view,
    )
    assert (view.hands, view.trump, view.legal, view.log) == (then.hands, then.trump, then.legal, then.log)


def test_after_the_clock_is_set_back_new_games_are_the_latest_and_mistakes_come_due(db):
    future, today = (replace(blundered_game(), started=f"{day}T10:00:00") for day in (date(2051, 1, 1), DAY))
    note_game(db, future, date(2051, 1, 1)), note_game(db, today)
    assert (list(read(db).rounds_rated), len(read(db).due)) == ([today.key, future.key], 1)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(
    ("changes", "rated"),
    [({}, 1), ({"assisted": True}, 0), ({"origin": Origin.REPLAYED}, 0), ({"origin": Origin.FILE}, 0)],
)
def test_only_fresh_games_count_and_each_once_and_help_that_was_not_noted_is_not_rated(launch, changes, rated):
    for _ in range(2):
        (window := launch()).play(replace(blundered_game(), **changes), "game.json")
    progress = window.career.progress["wizard"]
    assert (progress.strengths.calls.decisions, progress.mistakes) == (rated, rated)
