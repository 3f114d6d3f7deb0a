import random
from dataclasses import replace

import pytest

from tests.bots.positions import dealt_match, decisions
from wizard_game.bots.beliefs import Beliefs, Care
from wizard_game.bots.habits import chances_of_casual
from wizard_game.bots.lanes import YES
from wizard_game.bots.quick import quick_move
from wizard_game.bots.situations import situation_of
from wizard_game.bots.table import IS_CASUAL, SEAT
from wizard_game.core.cards import Card

CASUAL_SEAT = 1
GAMES = [("wizard", {"schedule": [15, 15, 5]}), ("extreme", {"rounds": 3})]


def move_by_habit(view):
    if view.seat != CASUAL_SEAT or view.decision is not Card:
        return quick_move(view)
    table = situation_of(view).table
    return table.pack.cards[table.decision().best_answer(table.lanes, YES)]


def last_round_view(game, options):
    views = decisions(dealt_match(game, 4, options), move_by_habit)
    return next(view for view in views if view.round_index == 2 and view.seat == 0 and view.tricks)


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_two_rounds_tell_a_casual_seat_from_the_sharp_ones(game, options):
    view = last_round_view(game, options)
    assert [round(chance, 1) for chance in chances_of_casual(situation_of(view), 0.5)] == [0, 1, 0, 0]
    assert chances_of_casual(situation_of(replace(view, results=())), 0.1) == [0.1] * 4


@pytest.mark.parametrize(("casual_at_first", "share"), [(0.5, 1), (0, 0)])
def test_a_habit_stays_with_its_seat_through_a_play_out(casual_at_first, share):
    situation = situation_of(last_round_view(*GAMES[0]))
    table = situation.table_with(
        Beliefs(situation, random.Random(0), Care(1, 20, casual_at_first)).worlds(40, sweeps=1)
    )
    table.play_out()
    assert len(set(table.lanes.values(table.tallies[0][SEAT]))) > 1
    shares = [table.lanes.values(mask).count(YES) / 40 for mask in table.by_seat(IS_CASUAL)]
    assert shares == pytest.approx([0, share, 0, 0], abs=0.1)
