from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest

from tests.support import blundered_game, reviewed
from tools.harness import played
from wizard_game.bots.roster import Level
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import PlayingLevel, Slips
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.coaching.story import Accuracy
from wizard_game.session.practice.progress import RECENT_GAMES, Progress, RatedGame
from wizard_game.session.practice.strengths import Strengths, opponents_for
from wizard_game.session.statistics import meetings, merit_of
from wizard_game.session.summary import summarise

DAY = date(2026, 3, 1)


def rated(day, slip, idea):
    accuracies = Accuracy(10, 1, 4), Accuracy(40, 2, 20)
    return RatedGame(str(DAY + timedelta(day)), 8, Slips(50, 50 * slip, 50 * slip), *accuracies, {idea: 10})


def test_the_level_rises_with_the_play_and_the_ideas_are_the_recent_games():
    games = [rated(day, 0.263 if day < 50 else 0.061, Idea.DUCK if day < 60 else Idea.BID_TOO_LOW) for day in range(80)]
    strengths = Strengths(Progress("wizard", games={each.started: each for each in games}))
    assert (strengths.levels[0], strengths.levels[-1]) == pytest.approx((1, 3))
    assert (strengths.games, strengths.ideas) == (RECENT_GAMES, [(Idea.BID_TOO_LOW, 200), (Idea.DUCK, 100)])
    assert (strengths.calls, strengths.play) == ((300, 30, 120), (1200, 60, 600))


@pytest.mark.parametrize(
    ("level", "seats", "wanted"),
    [(0.5, 3, "nnn"), (1.4, 3, "nna"), (2.5, 2, "ae"), (3.0, 5, "eeeee"), (3.7, 3, "emm"), (4.5, 4, "mmmm")],
)
def test_the_suggested_table_is_as_strong_as_the_player(level, seats, wanted):
    assert "".join(each[0] for each in opponents_for(PlayingLevel(0, level, 5, 99), seats)) == wanted


def test_after_the_clock_is_set_back_new_games_are_the_latest_and_mistakes_come_due():
    progress, record = Progress("wizard"), blundered_game()
    progress.games = {str(day): rated(9000 + day, 0, Idea.DUCK) for day in range(RECENT_GAMES)}
    progress.note_rounds(reviewed(replace(record, started="2051-01-01T10:00:00")), date(2051, 1, 1))
    progress.note_rounds(reviewed(replace(record, started=f"{DAY}T10:00:00")), DAY)
    assert (progress.latest_first[0].started, len(progress.mistakes)) == (f"{DAY}T10:00:00", 2)
    assert (len(progress.due_on(DAY)), progress.latest_first[1].started) == (1, "2051-01-01T10:00:00")


def test_the_record_against_a_character_counts_giving_up_as_behind_and_help_not_at_all():
    won = played(WizardRules(3, (2,)), lambda match: match.winners == (0,))
    records = won, replace(won, assisted=True), replace(won, origin="file"), replace(won, rounds=(), given_up=True)
    met = meetings((summarise(each, each.replay()) for each in records), "wizard")
    assert met == {"mira": {1: 1, -1: 1}, "bram": {1: 1, -1: 1}}


def test_the_best_game_is_a_long_win_against_the_strongest():
    record = played(WizardRules(6, "quick"), lambda match: match.winners == (0,))
    win = summarise(record, record.replay())
    strong = win._replace(level=Level.MASTER)
    ranked = strong._replace(short=True), win, win._replace(margin=win.margin + 1), strong
    assert all(merit_of(worse) < merit_of(better) for worse, better in pairwise(ranked))
    assert merit_of(win._replace(assisted=True)) is merit_of(win._replace(win_share=0)) is None
