"""The search of a seat's own later choices, and the proof of a certain call."""

import random
from itertools import islice

import numpy as np
import pytest

from tests.bots.positions import dealt_match, decisions, early_view
from tools.coach.trials import can_be_sure
from wizard_game.bots import players
from wizard_game.bots.inference.knowledge import Knowledge
from wizard_game.bots.network.network import ONE
from wizard_game.bots.position import Position
from wizard_game.bots.roster import Level
from wizard_game.bots.rounds.cards import CODES
from wizard_game.bots.search.certainty import Certainty
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.search.look_ahead import NARROW, improved
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.bots.search.playing import MOST_ANSWERS, Trace
from wizard_game.bots.weighing import Weighing
from wizard_game.coach.analysis import analyse
from wizard_game.coach.sentences import told
from wizard_game.core.cards import JESTER, parse_card
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS


def test_a_card_is_not_charged_for_a_wrong_lead_after_it():
    hands = ("B9 B8 B11 J W R11", "Y5 R6 B5 R10 Y12 Y2", "R9 W G7 Y4 Y11 G1", "R4 R2 G2 G9 B6 B13", "R1 G3 B7 Y8 G8 R7")
    moves = "bid 1, bid 1, bid 0, bid 3, bid 0, Y4, B13, Y8, R11, Y12, R4, R1, B11, R10, W, G1, G2, G3"
    view = early_view(hands, "B1", moves, dealer=1)
    analysis = analyse(view, (None, *[Level.ADEPT] * 4))
    assert not analysis.assessments[parse_card("B8")].mistake


def test_a_follow_up_that_is_rated_far_behind_is_found():
    """The Cloud is good only if it is declared so that it loses the trick, which the network rates 16 points behind."""
    hands = ("R11 W B10 CLOUD", "G2 R4 W VAMPIRE", "G4 R5 G6 B12", "R3 B9 R10 JUGGLER", "J Y12 B11 G3")
    moves = "bid 2, bid 1, bid 0, bid 1, bid 1, R4, R5, JUGGLER, as Y, B11"
    view = early_view(hands, "G9", moves, dealer=0, special_cards=list(SPECIAL_CARDS))
    options = Weighing(view, (None, *[Level.ADEPT] * 4)).options()
    assert next(option.points for option in options if str(option.move) == "CLOUD") > 15


def test_a_wrong_favourite_is_put_right(monkeypatch):
    """One more trick is needed after this one, and only a Wizard that is led is sure. The ratings lead the Jester."""
    view = early_view(("R9 G5 B3", "R5 G6 B5", "R2 G7 B6", "R10 W J"), "Y1", "bid 2, bid 1, bid 1, bid 2, R9, R5, R2")
    honest, card = players.network_ratings, parse_card("R10")

    def fond_of_jesters(network, features, choices):
        ratings = honest(network, features, choices)
        return np.where(choices.answers == CODES[JESTER], ratings.max(axis=0) + ONE, ratings)

    def share_made(depth):
        play_outs = PlayOuts(Position(view), Goal(view), 400, seed=0, depth=depth)
        play_outs.certain_score = lambda move: None
        play_outs.extend([card])
        return (play_outs.traces[card].scores[view.seat] > 0).mean()

    monkeypatch.setattr(players, "network_ratings", fond_of_jesters)
    assert share_made(0) < 0.9
    assert share_made(1) > 0.99


@pytest.mark.parametrize(("edge", "gain"), [(0, 0), (10, 10)])
def test_the_later_choice_cannot_go_by_the_hidden_cards(edge, gain):
    """The other answer wins or loses 30 by the deal. Seeing the cards would gain 15 from that alone."""
    deals = np.arange(4000)
    luck = np.random.default_rng(0).choice((-30, 30), len(deals))

    def trace(scores, forks):
        rest = [np.zeros((1, len(scores)), int)] * 4
        return Trace(
            scores[None], *rest, np.zeros((MOST_ANSWERS, len(scores)), int), np.zeros((forks, 4, 1, len(scores)), int)
        )

    def replay(chosen, script, depth):
        return trace(luck[chosen] + edge, depth)

    better = improved(trace(0 * deals, 1), 0 * deals, deals, replay, lambda scores: scores[0], 10, NARROW)
    assert better.scores.mean() == pytest.approx(gain, abs=1)


@pytest.mark.parametrize(
    ("hands", "moves", "move", "score"),
    [
        (("W J", "G2 G3", "B2 B3", "R2 R3", "Y2 Y3"), "", "bid 1", 30),
        (("W J", "G2 G3", "B2 B3", "R2 R3", "Y2 Y3"), "bid 1, bid 0, bid 0, bid 0, bid 0", "W", 30),
        (("W J", "G2 G3", "B2 B3", "R2 R3", "Y2 Y3"), "bid 1, bid 0, bid 0, bid 0, bid 0", "J", None),
        (("W J", "G2 G3", "B2 B3"), "", "bid 1", None),  # two Jesters may fall on its own
        (("G2 G3", "W J", "B2 B3", "R2 R3", "Y2 Y3"), "bid 0", "bid 1", None),  # a Wizard may come first
        (("Y13", "G2", "B2"), "", "bid 1", None),
    ],
)
def test_a_call_is_certain_only_whatever_the_others_hold(hands, moves, move, score):
    view = early_view(hands, "Y1", moves)
    assert Certainty(Knowledge(view)).score_after(view.rules.parse_move(move)) == score


def test_the_coach_says_when_a_bid_is_certain():
    view = early_view(("W J", "G2 G3", "B2 B3", "R2 R3", "Y2 Y3"), "Y1", "bid 1, bid 0, bid 0, bid 0, bid 0")
    analysis = analyse(view, (), effort=0.1)
    assert analysis.options[0].chance == 1
    assert told(analysis.explanation_of(analysis.best), view, ()).startswith(
        "With the Wizard you can be sure of your bid"
    )


@pytest.mark.parametrize(("game", "options"), [("wizard", {"schedule": [5, 4]}), ("extreme", {"rounds": 1})])
def test_what_is_proved_certain_holds_on_the_rules_core(game, options):
    rng = random.Random(0)
    views = (view for seed in range(60) for view in decisions(dealt_match(game, 3 + seed % 3, options, seed)))
    moves = ((view, rng.choice(view.legal)) for view in views if 2 <= len(view.hand) <= 4 and view.legal)
    proved = list(
        islice((each for each in moves if Certainty(Knowledge(each[0])).score_after(each[1]) is not None), 12)
    )
    assert len(proved) == 12
    assert all(can_be_sure(view, move) for view, move in proved)
