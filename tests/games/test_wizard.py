import pytest

from tests.support import cards, position
from wizard_game.core.errors import RuleError
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.view import WizardResult, score
from wizard_game.session.record import RecordError

HANDS = ("R9", "G2", "B5")


def legal(match):
    return [str(move) for move in match.legal()]


def result(scores, perfect=(False, False, False)):
    return WizardResult(None, (), scores, perfect, (0, 0, 0))


@pytest.mark.parametrize(("bid", "tricks", "points"), [(0, 0, 20), (3, 3, 50), (0, 2, -20), (4, 1, -30)])
def test_scoring(bid, tricks, points):
    assert score(bid, tricks) == points


@pytest.mark.parametrize(
    ("players", "schedule", "sizes"),
    [
        (3, "full", range(1, 21)),
        (6, "full", range(1, 11)),
        (3, "quick", range(2, 21, 2)),
        (4, "quick", range(1, 16, 2)),
        (5, "quick", range(2, 13, 2)),
        (6, "quick", range(2, 11, 2)),
        (3, "tournament", range(2, 21, 2)),
        (4, "tournament", (1, 3, 5, 7, 9, 11, 12, 13, 14, 15)),
        (5, "tournament", (2, 4, 5, 6, 7, 8, 9, 10, 11, 12)),
        (6, "tournament", range(1, 11)),
    ],
)
def test_schedules(players, schedule, sizes):
    assert WizardRules(players, schedule).hand_sizes == tuple(sizes)


@pytest.mark.parametrize(("stock", "moves", "trump"), [("Y4", "", "Y"), ("J", "", None), ("W", "trump G", "G")])
def test_trump(stock, moves, trump):
    _, match = position(HANDS, stock, moves)
    assert (match.round.trump, match.to_move, legal(match)) == (trump, 0, ["bid 0", "bid 1"])


def test_the_dealer_names_trump_before_any_bid():
    _, match = position(HANDS, "W")
    assert (match.to_move, legal(match)) == (2, ["trump R", "trump Y", "trump G", "trump B"])


def test_uneven_bids_bar_only_the_dealer():
    assert legal(position(HANDS, "Y4", "bid 1", bid_rule="uneven")[1]) == ["bid 0", "bid 1"]
    assert legal(position(HANDS, "Y4", "bid 1, bid 0", bid_rule="uneven")[1]) == ["bid 1"]
    with pytest.raises(RecordError, match="may not make the bids add up to 1"):
        position(HANDS, "Y4", "bid 1, bid 0, bid 0", bid_rule="uneven")


@pytest.mark.parametrize(("scores", "barred"), [((30, 20, 20), True), ((30, 30, 20), False), ((20, 30, 20), False)])
def test_canadian_bids_bar_a_dealer_who_alone_is_ahead(scores, barred):
    assert WizardRules(3, bid_rule="canadian").restricts_dealer(0, [result(scores)]) == barred


@pytest.mark.parametrize(
    ("bids", "moves", "seen"),
    [
        ("open", "bid 1, bid 0", (1, 0, None)),
        ("hidden", "bid 1, bid 0", (None, 0, None)),
        ("hidden", "bid 1, bid 0, bid 1", (1, 0, 1)),
        ("secret", "bid 1, bid 0, bid 1, R9, G2", (None, 0, None)),
        ("secret", "bid 1, bid 0, bid 1, R9, G2, B5", (1, 0, 1)),
    ],
)
def test_which_bids_a_seat_sees(bids, moves, seen):
    assert position(HANDS, "Y4", moves, bids=bids)[1].view(1).bids == seen


def test_a_clairvoyant_sees_every_card_but_their_own_which_is_played_for_them():
    _, match = position(HANDS, "Y4", "bid 0, bid 0, bid 0", clairvoyance=True)
    assert match.view(0).hands == (None, cards("G2"), cards("B5"))
    assert (match.view(0).legal, str(match.round.blind_move())) == ((), "R9")


def test_nobody_is_to_move_while_a_full_trick_lies_on_the_table():
    record, match = position(HANDS, "Y4", "bid 0, bid 0, bid 0, R9, G2", clairvoyance=True)
    seen = []
    match.apply(record.rules.parse_move("B5"), lambda: seen.append(match.view(0).to_move))
    assert seen == [None, None, None]


@pytest.mark.parametrize(("tiebreak", "places"), [("shared", (1, 1, 3)), ("exact_bids", (2, 1, 3))])
def test_ties(tiebreak, places):
    results = [result((30, 30, 0), (False, True, True))]
    assert WizardRules(3, tiebreak=tiebreak).places(results) == places


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (7, {}, "3 to 6 seats"),
        (4, {"bids": "secret", "bid_rule": "uneven"}, 'needs bid_rule "free"'),
        (4, {"schedule": [16]}, "at most 15 cards"),
        (4, {"schedule": [1] * 101}, "1 to 100 rounds"),
        (4, {"schedule": []}, "1 to 100 rounds"),
    ],
)
def test_impossible_options_are_refused_by_name(players, options, cause):
    with pytest.raises(RuleError, match=cause):
        WizardRules.with_options(players, options)
