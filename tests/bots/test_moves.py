from math import comb

import numpy as np
import pytest

from tests.bots.positions import HOUSE_RULES, dealt_match, decisions, early_view, view_at
from tests.support import cards, extreme
from wizard_game.bots.choose import choose_move
from wizard_game.bots.position import Position
from wizard_game.bots.roster import Character, Level
from wizard_game.bots.search.goal import Goal
from wizard_game.coach.analysis import analyse
from wizard_game.coach.sentences import told
from wizard_game.core.deal import Deal
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import beats
from wizard_game.games.wizard.rules import WizardRules

SOUND_LEVELS = [Level.ADEPT, Level.EXPERT, Level.MASTER]
PLAIN_POSITIONS = {
    "a lone Wizard is a sure trick": (("W", "R2", "R3", "R4"), "Y1", "", {"bid 1"}),
    "a lone Jester is none": (("R2", "J", "R3", "R4"), "Y1", "bid 0", {"bid 0"}),
    "with the bid met, shed the highest loser": (
        ("R10 G5", "R5 G6", "R2 G7", "R3 R9"),
        "Y1",
        "bid 1, bid 0, bid 0, bid 0, R10, R5, R2",
        {"R9"},
    ),
    "with the bid met, duck": (("R9 G5", "R5 G6", "R3 R12"), "Y1", "bid 1, bid 1, bid 0, R9, R5", {"R3"}),
    "with the bid met, drop a Wizard on a Wizard": (
        ("W G5", "R5 G6", "W B2"),
        "Y1",
        "bid 1, bid 1, bid 0, W, R5",
        {"W"},
    ),
    "needing every trick, win cheaply": (
        ("Y8 G5", "Y5 G6", "Y2 G7", "Y9 Y13"),
        "Y1",
        "bid 1, bid 0, bid 0, bid 2, Y8, Y5, Y2",
        {"Y9"},
    ),
    "needing every trick, save the Wizard": (("R9 G5", "R5 G6", "R10 W"), "Y1", "bid 0, bid 0, bid 2, R9, R5", {"R10"}),
    "needing a trick, keep a Wizard off a Wizard": (
        ("W G5", "R5 G6", "W B2"),
        "Y1",
        "bid 1, bid 0, bid 1, W, R5",
        {"B2"},
    ),
    "needing every trick, lead a high trump": (
        ("Y12 Y11 Y4", "R5 G6 B1", "R2 G7 B2", "R3 G8 B3"),
        "Y13",
        "bid 3, bid 0, bid 1, bid 0",
        {"Y12", "Y11"},
    ),
    "name the long strong suit": (("R1 R2 R3 R4", "B1 B2 B3 B4", "G13 G12 G11 Y2"), "W", "", {"trump G"}),
}


@pytest.mark.parametrize("level", SOUND_LEVELS)
@pytest.mark.parametrize("name", PLAIN_POSITIONS)
def test_no_plain_blunder(name, level):
    *layout, right = PLAIN_POSITIONS[name]
    view = early_view(*layout)
    assert {
        str(choose_move(view, level, character, seed)) for seed, character in enumerate([None, Character.ZURI])
    } <= right


SPECIAL_POSITIONS = {
    "bid for the Dragon": (("DRAGON", "R2", "R3"), "Y1", "", {"bid 1"}),
    "a trick that is needed is taken with the Fairy": (
        ("DRAGON G5", "R5 G6", "FAIRY B2"),
        "Y1",
        "bid 1, bid 0, bid 1, DRAGON, R5",
        {"FAIRY"},
    ),
    "keep the Dragon from the Fairy": (
        ("FAIRY G5", "R5 G6", "DRAGON R2"),
        "Y1",
        "bid 0, bid 1, bid 1, FAIRY, R5",
        {"R2"},
    ),
    "bomb the trick that a rival needs": (("W G5", "R5 G6", "BOMB J"), "Y1", "bid 1, bid 1, bid 0, W, R5", {"BOMB"}),
    "the Shapeshifter takes a trick that is needed": (
        ("R9", "R5", "SHAPESHIFTER"),
        "Y1",
        "bid 0, bid 0, bid 1, R9, R5, SHAPESHIFTER",
        {"as W"},
    ),
    "after the Cloud, bid what has been taken": (
        ("CLOUD J", "R5 G6", "R2 B2"),
        "Y1",
        "bid 2, bid 0, bid 0, CLOUD, as Y, R5, R2",
        {"bid 1"},
    ),
    "pass away danger": (
        ("G9 W R1", "JUGGLER R5 G6", "G2 R7 B2"),
        "Y1",
        "bid 1, bid 1, bid 1, G9, JUGGLER, as G, G2",
        {"pass W"},
    ),
    "swap for the Wizard that is needed": (
        ("W G5", "R5 G6", "WITCH B2"),
        "Y1",
        "bid 1, bid 0, bid 1, W, R5, WITCH",
        {"swap B2 W"},
    ),
}


@pytest.mark.parametrize("level", SOUND_LEVELS)
@pytest.mark.parametrize("name", SPECIAL_POSITIONS)
def test_the_special_cards_are_played_on_purpose(name, level):
    *layout, right = SPECIAL_POSITIONS[name]
    assert str(choose_move(early_view(*layout, special_cards="all"), level, None, 0)) in right


def test_with_a_bid_of_nothing_the_witch_takes_the_low_card_and_not_the_wizard():
    moves = "bid 0, bid 1, bid 0, WITCH, W, R2"
    view = early_view(("WITCH B13", "W G7", "R2 R3"), "B5", moves, special_cards=["witch"])
    hint = analyse(view, (None, Level.ADEPT, Level.ADEPT))
    assert str(choose_move(view, Level.MASTER, None, 0)) == str(hint.best) == "swap B13 R2"
    chances = {str(option.move): option.chance for option in hint.options}
    assert chances == pytest.approx({"swap B13 R2": 0.98, "swap B13 W": 0.1}, abs=0.1)


@pytest.mark.parametrize("level", Level)
def test_no_level_bids_absurdly(level):
    view = early_view(("J J R1 R2 G1 G2 B1 B2", "W W W W Y13 Y12 Y11 Y10", "R3 R4 R5 R6 G3 G4 G5 G6"), "Y1", "")
    assert {choose_move(view, level, Character.BRAM, seed).tricks for seed in range(3)} <= {0, 1}


@pytest.mark.usefixtures("hasty_search")
@pytest.mark.parametrize(("game", "players", "options"), HOUSE_RULES, ids=str)
def test_every_level_finishes_a_game_under_every_house_rule(game, players, options):
    match, characters = dealt_match(game, players, options, seed=1), list(Character)

    def choose(view):
        return choose_move(view, list(Level)[len(view.log) % 4], characters[view.seat], 3)

    assert {view.seat for view in decisions(match, choose)} == set(range(players))
    assert match.finished


@pytest.mark.parametrize("players", [3, 4, 6])
def test_on_a_one_card_lead_the_master_bids_one_above_three_sevenths(players):
    for card in ("J", "W", *(f"{suit}{rank}" for suit in "RY" for rank in range(2, 14))):
        view = early_view((card, *(f"B{seat}" for seat in range(1, players))), "Y1")
        unseen = Position(view).knowledge.unseen
        harmless = sum(not beats(other, view.hand[0], view.trump) for other in unseen)
        chance = comb(harmless, players - 1) / comb(len(unseen), players - 1)
        assert abs(chance - 3 / 7) < 0.04 or choose_move(view, Level.MASTER, None, 0).tricks == (chance > 3 / 7)


def last_round_view(totals, hands, stock, **options):
    """Seat 0 bids first, and has made one exact bid more than the others."""
    rules, earlier = WizardRules(3, schedule=(1, 1), **options), RoundResult(None, (), totals, (True, False, False))
    return rules.start_round(Deal(tuple(map(cards, hands)), cards(stock)), 2, (earlier,)).view(0)


@pytest.mark.parametrize(("tiebreak", "share"), [("shared", 0.5), ("exact_bids", 1)])
def test_a_shared_win_counts_half(tiebreak, share):
    goal = Goal(last_round_view((0, 0, 0), ("R5", "B2", "B3"), "Y1", tiebreak=tiebreak))
    assert list(goal.shares_of_win(np.array([(20, rival, -10) for rival in (-10, 20, 30)]).T)) == [1, share, 0]


@pytest.mark.parametrize("level", [Level.EXPERT, Level.MASTER])
@pytest.mark.parametrize(("rival", "card"), [(0, "R2"), (1, "W")])
def test_in_the_last_round_a_bot_spoils_the_rival_for_the_game(level, rival, card):
    """It makes its bid either way. Seat 0 misses if it is left with this trick, and seat 1 if it gets the last."""
    totals = (*(115 * (seat == rival) for seat in range(2)), 100)
    rules, earlier = WizardRules(3, schedule=(1, 2)), RoundResult(None, (), totals, (False,) * 3)
    round_ = rules.start_round(Deal(tuple(map(cards, ("R9 G5", "R5 G6", "W R2"))), cards("J")), 2, (earlier,))
    for move in (f"bid {rival}", "bid 0", "bid 1", "R9", "R5"):
        round_.apply(rules.parse_move(move))
    assert str(choose_move(round_.view(2), level, None, 0)) == card


@pytest.mark.parametrize("rounds_left", [0, 1, 2])
def test_in_the_closing_rounds_points_count_most_against_the_nearest_rival(rounds_left):
    rules, earlier = (
        WizardRules(3, schedule=(1,) * (2 + rounds_left)),
        RoundResult(None, (), (100, 100, 0), (False,) * 3),
    )
    view = rules.start_round(Deal(tuple(map(cards, ("R5", "B2", "B3"))), cards("Y1")), 2, (earlier,)).view(0)
    rival_misses, straggler_misses = Goal(view).worths(np.array([(20, -10, 30), (20, 30, -10)]).T)
    assert rival_misses > straggler_misses + 30


def test_in_the_last_round_the_master_takes_the_risk_that_can_win():
    hands = ("R5", "B2", "B3")
    assert str(choose_move(early_view(hands, "Y1"), Level.MASTER, None, 0)) == "bid 0"
    assert str(choose_move(last_round_view((0, 0, 0), hands, "Y1"), Level.MASTER, None, 0)) == "bid 1"


@pytest.mark.parametrize(("totals", "move"), [((0, 0, 0), "bid 1"), ((200, 0, 0), "bid 0"), ((0, 200, 0), "bid 0")])
def test_a_hint_gives_up_points_only_to_win_the_game(totals, move):
    view = last_round_view(totals, ("R5", "B2", "B3"), "Y1")
    analysis = analyse(view, (), effort=0.3)
    assert str(analysis.best) == move
    assert ("wins you the game" in told(analysis.explanation_of(analysis.best), view, ())) == (move == "bid 1")


def test_a_seat_that_cannot_see_its_card_bids_by_the_others():
    against_a_wizard = early_view(("Y13", "W", "R2"), "Y1", clairvoyance=True)
    against_jesters = early_view(("R2", "J", "J"), "Y1", clairvoyance=True)
    for level in Level:
        assert [choose_move(view, level, None, 0).tricks for view in (against_a_wizard, against_jesters)] == [0, 1]


@pytest.mark.parametrize("level", SOUND_LEVELS)
def test_the_black_wizard_leaves_an_unwanted_trick_with_its_taker(level):
    _, match = extreme("seals, seals, black, P1, P6", rounds=5)
    assert str(choose_move(view_at(match), level, None, 0)) == "P4"
