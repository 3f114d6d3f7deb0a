import random
from dataclasses import replace

import pytest

from tests.bots.positions import dealt_match, decisions
from wizard_game.bots.by_game import position_of, quick_move
from wizard_game.bots.inference.beliefs import Beliefs, Sampling
from wizard_game.bots.lanes import YES
from wizard_game.bots.simulation.packed.round import IS_CASUAL, SEAT
from wizard_game.core.cards import Card

CASUAL_SEAT = 1
GAMES = [("wizard", {"schedule": [15, 15, 5]}), ("extreme", {"rounds": 3})]


def move_by_habit(view):
    if view.seat != CASUAL_SEAT or view.decision is not Card:
        return quick_move(view)
    packed = position_of(view).simulator.present
    return packed.deck.cards[packed.decision().best_answer(packed.lanes, YES)]


def last_round_view(game, options):
    views = decisions(dealt_match(game, 4, options), move_by_habit)
    return next(view for view in views if view.round_index == 2 and view.seat == 0 and view.tricks)


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_two_rounds_tell_a_casual_seat_from_the_sharp_ones(game, options):
    view = last_round_view(game, options)
    assert [round(chance, 1) for chance in position_of(view).evidence.chances_of_casual(0.5)] == [0, 1, 0, 0]
    assert position_of(replace(view, results=())).evidence.chances_of_casual(0.1) == [0.1] * 4


@pytest.mark.parametrize(("casual_at_first", "share"), [(0.5, 1), (0, 0)])
def test_a_habit_stays_with_its_seat_through_a_play_out(casual_at_first, share):
    position = position_of(last_round_view(*GAMES[0]))
    packed = position.simulator.round_with(
        Beliefs(position.evidence, random.Random(0), Sampling(1, 20, casual_at_first)).worlds(40, sweeps=1)
    )
    packed.play_out()
    assert len(set(packed.lanes.values(packed.tallies[0][SEAT]))) > 1
    shares = [packed.lanes.values(mask).count(YES) / 40 for mask in packed.by_seat(IS_CASUAL)]
    assert shares == pytest.approx([0, share, 0, 0], abs=0.1)
