import pytest

from tests.support import EXTREME_HANDS, cards, extreme
from wizard_game.core.cards import Suit
from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.tricks import Trick
from wizard_game.games.extreme.moves import TakeBlackWizard
from wizard_game.games.extreme.result import ExtremeResult
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.extreme.seals import Seal, SealTable, Transfer
from wizard_game.session.record import RecordError


def held(match):
    return [" ".join(pile) for pile in match.round.seals.held]


def holding(*piles):
    table = SealTable.fresh(len(piles))
    for seat, pile in enumerate(piles):
        for word in pile.split():
            table = table.after(Transfer(Seal(word), None, seat))
    return table


@pytest.mark.parametrize(("players", "top", "rounds"), [(3, 9, 6), (4, 12, 4), (5, 15, 5)])
def test_the_deck_and_the_length_follow_the_seats(players, top, rounds):
    rules = ExtremeRules(players)
    assert (len(rules.deck), max(card.rank for card in rules.deck)) == (15 * players, top)
    assert rules.hand_sizes == (15,) * rounds


@pytest.mark.parametrize(("starter", "seat"), [("right", 0), ("left", 2)])
def test_who_starts(starter, seat):
    assert extreme(starter=starter)[1].to_move == seat


def test_the_robbed_opponent_gets_a_white_seal():
    assert held(extreme("seals G G, seals G G@0")[1]) == ["G white", "G G", ""]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("seals G, seals G@0", "pool still has Green"),
        ("seals G G G G", "no more Green"),
        ("seals G G G, seals G@2", "seat 2 holds no Green"),
        ("seals white", "cannot be taken"),
        ("black, black", "already taken"),
        ("seals G G G B B B, seals G@0 G@0 G@0 B@0 B@0", "no white seal"),
        ("seals R R R R R Y Y Y G G G B B B P P", "at most 15"),
    ],
)
def test_refused_predictions(moves, cause):
    with pytest.raises(RecordError, match=cause):
        extreme(moves)


@pytest.mark.parametrize(
    ("played", "seals", "fitting"),
    [
        ("B9 B1 B2", "R B G", "B"),
        ("B1 B2 R1", "R B G", "R B"),
        ("R9 R1 B2", "R B", "R"),
        ("B9 B1 B2", "B white", "B white"),
        ("B9 B1 B2", "R G black", ""),
    ],
)
def test_which_seals_fit(played, seals, fitting):
    trick = Trick(0)
    for card in cards(played):
        trick = trick.joined_by(0, card, Suit.RED)
    assert " ".join(holding(seals, "", "").fitting(trick)) == fitting


def test_one_fitting_seal_goes_back_unasked_and_none_brings_a_black_one():
    assert held(extreme("seals Y, seals, seals, Y9, Y4, Y3, G9, G5, G2")[1]) == ["black", "", ""]


def test_the_winner_chooses_between_kinds_of_seal():
    _, match = extreme("seals Y G G G, seals G@0, seals, Y9, Y4, Y3")
    assert (match.to_move, [str(move) for move in match.legal()]) == (0, ["pay Y", "pay white"])


def test_the_black_wizard_takes_no_seal():
    assert held(extreme("black, seals, seals, Y9, Y4, Y3")[1]) == ["", "", ""]


def test_a_dealer_who_is_the_black_wizard_has_no_turn():
    _, match = extreme("seals", black_wizard="dealer")
    assert (match.round.black_wizard, match.to_move) == (1, 2)


@pytest.mark.parametrize(
    ("options", "piles", "penalties"),
    [
        ({}, ("", "R white black", "G G"), [3, 9, 4]),
        ({"white_penalty": 0}, ("", "white", ""), [4, 0, 0]),
        ({"black_wizard_base": 5}, ("", "black", "black"), [3, 3, 3]),
        ({}, ("", "black black black", "black black"), [0, 9, 6]),
    ],
)
def test_penalties_with_the_black_wizard_in_the_first_seat(options, piles, penalties):
    assert [ExtremeRules(3, **options).penalty(holding(*piles), 0, seat) for seat in range(3)] == penalties


def earlier_rounds(*rounds):
    """Each is the Black Wizard's seat, and the penalties."""
    return tuple(ExtremeResult(None, (), scores, (False,) * 3, SealTable.fresh(3), seat) for seat, scores in rounds)


@pytest.mark.parametrize(
    ("rounds", "prices", "barred"),
    [
        ([(0, (1, 2, 2)), (0, (1, 2, 2))], [6, 4, 4], []),
        ([(0, (4, 0, 1)), (1, (0, 2, 1))], [4, 5, 4], []),
        ([(0, (4, 4, 0)), (1, (0, 0, 0))], [5, 5, 4], []),
        ([(0, (0, 6, 9)), (None, (0, 0, 0))], [5, 4, 4], [0]),
        ([(0, (0, 5, 9)), (None, (0, 0, 0))], [5, 4, 4], []),
        ([(0, (0, 9, 9))], [5, 4, 4], []),
    ],
)
def test_the_rising_price_and_the_bar_in_the_last_round(rounds, prices, barred):
    rules = ExtremeRules(3, rounds=3, black_wizard_price="rising")
    round_ = rules.start_round(Deal(tuple(map(cards, EXTREME_HANDS)), ()), 1, earlier_rounds(*rounds))
    view = round_.view(0)
    assert [view.black_wizard_price(seat) for seat in range(3)] == prices
    assert [seat for seat in range(3) if view.is_barred(seat)] == barred
    if barred:
        with pytest.raises(IllegalMoveError, match="barred"):
            round_.apply(TakeBlackWizard())
    else:
        round_.apply(TakeBlackWizard())
        assert round_.view(0).score_now(0) == prices[0]


def test_the_rising_price_needs_a_black_wizard_that_is_optional():
    with pytest.raises(RecordError, match="needs black_wizard"):
        extreme(black_wizard_price="rising", black_wizard="dealer")
