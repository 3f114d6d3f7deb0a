import json
from datetime import date, timedelta

import pytest

from wizard_game.career.practice.rated_games import RatedGame
from wizard_game.career.practice.strengths import RECENT_GAMES, Strengths, opponents_for
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import Losses, PlayingLevel
from wizard_game.session.coaching.story import Accuracy

DAY = date(2026, 3, 1)


def rated(day, level, idea):
    usual = Losses(50, novice=13, adept=6, expert=3, master=1)
    losses = usual._replace(total=getattr(usual, level), squares=getattr(usual, level))
    return RatedGame(
        "", str(DAY + timedelta(day)), 8, losses, Accuracy(10, 1, 4), Accuracy(40, 2, 20), json.dumps({idea: 10})
    )


def test_the_level_rises_with_the_play_and_the_ideas_are_the_recent_games():
    games = [
        rated(day, "novice" if day < 50 else "expert", Idea.DUCK if day < 60 else Idea.BID_TOO_LOW) for day in range(80)
    ]
    strengths = Strengths(games[::-1])
    assert (strengths.levels[0], strengths.levels[-1]) == pytest.approx((1, 3))
    assert (strengths.games, strengths.ideas) == (RECENT_GAMES, [(Idea.BID_TOO_LOW, 200), (Idea.DUCK, 100)])
    assert (strengths.calls, strengths.play) == ((300, 30, 120), (1200, 60, 600))


@pytest.mark.parametrize(
    ("level", "seats", "wanted"),
    [(0.5, 3, "nnn"), (1.4, 3, "nna"), (2.5, 2, "ae"), (3.0, 5, "eeeee"), (3.7, 3, "emm"), (4.5, 4, "mmmm")],
)
def test_the_suggested_table_is_as_strong_as_the_player(level, seats, wanted):
    assert "".join(each[0] for each in opponents_for(PlayingLevel(0, level, 5, 99), seats)) == wanted
