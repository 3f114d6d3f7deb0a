from datetime import date

import pygame
import pytest

from tests.support import blundered_game, reviewed, words
from tools.harness import piloted, store
from wizard_game.career.practice.progress import note_rounds
from wizard_game.ui.scenes.practice.solving import rated_bank_of


def answer(pilot, move):
    scene = pilot.app.scene
    scene.tabletop.prompt.asking.offer(scene.view.rules.parse_move(move))
    pilot.settle()


@pytest.mark.parametrize("game", ["wizard", "extreme"])
def test_a_solved_puzzle_raises_the_rating_for_good_and_asking_for_the_answer_lowers_it(home, game):
    with piloted(home) as pilot:
        pilot.click("train", "page puzzles", f"game:{game}", "solve")
        first = pilot.app.scene.puzzle
        assert first.idea.label not in words(pilot)
        answer(pilot, first.best[0])
        assert "Solved" in words(pilot) and pilot.offers("show me")
        raised = pilot.app.career.progress[game].rating.value
        pilot.click("next", "answer")
        assert "Not solved" in words(pilot) and pilot.app.scene.puzzle != first
    with piloted(home) as pilot:
        pilot.click("train", "page puzzles", f"game:{game}")
        assert "Puzzles solved: 1 of" in words(pilot) and "The missed ones again (1)" in words(pilot)
        assert pilot.app.career.progress[game].rating.value < raised > 1200


def test_an_idea_can_be_picked_and_enter_alone_goes_from_puzzle_to_puzzle(pilot):
    pilot.click("train", "page duck", "solve")
    ideas = []
    for _ in range(3):
        ideas.append(pilot.app.scene.puzzle.idea)
        pilot.press_enter_until(lambda: pilot.offers("next"))
        pilot.press(pygame.K_RETURN)
        pilot.settle()
    assert (ideas, len(pilot.app.career.progress["wizard"].puzzles)) == (["duck"] * 3, 3)


def test_a_mistake_that_is_due_comes_first_and_is_not_rated(pilot):
    review = reviewed(record := blundered_game())
    pilot.app.career.change(lambda db: note_rounds(db, record, 1, review.judged(range(1)), date(2020, 1, 1)))
    pilot.click("train", "page puzzles")
    assert "1 is due" in words(pilot)
    pilot.click("solve")
    assert "From one of your games" in words(pilot)
    pilot.click("bid 2", "confirm", "next")
    progress = pilot.app.career.progress["wizard"]
    assert (progress.mistakes, progress.due, progress.puzzles, bool(pilot.app.scene.puzzle.rating)) == (1, [], {}, True)


def test_when_an_ideas_puzzles_run_out_the_player_is_told_and_a_missed_one_can_be_made_good(pilot):
    missed, *others = (puzzle for puzzle in rated_bank_of("wizard") if puzzle.idea == "keep_exit")
    rows = (
        {"game": "wizard", "puzzle": each.key, "at": str(n), "solved": n > 0}
        for n, each in enumerate((missed, *others))
    )
    store(pilot.app.career, "tries", *rows)
    pilot.click("train", "page keep_exit", "solve")
    assert "They now come round again, unrated" in words(pilot) and pilot.app.scene.puzzle == missed
    answer(pilot, missed.best[0])
    pilot.click("back")
    assert pilot.app.frame.find("page keep_exit").value == f"Puzzles solved: {len(others) + 1} of {len(others) + 1}"


def test_the_examples_of_ideas_are_not_rated(pilot):
    pilot.app.settings.has_played = True
    pilot.click("train", "page save_jester", "example", "answer")
    assert "Save the Jester" in words(pilot)
    assert pilot.app.career.progress["wizard"].puzzles == {}


def test_the_free_round_of_the_lesson_remarks_on_a_missed_bid(pilot):
    pilot.click("train", "page lesson", "lesson", "begin")
    lesson = pilot.app.scene
    pilot.press_enter_until(lambda: pilot.offers("hint"))
    pilot.click("bid 3", "confirm")
    pilot.press_enter_until(lambda: pilot.offers("go on"))
    took = lesson.game.match.results[-1].trick_winners.count(0)
    assert f"You bid 3 and took {took}, which costs {10 * (3 - took)} points" in words(pilot)
    pilot.click("review")
    assert "Count only real winners" in words(pilot)
