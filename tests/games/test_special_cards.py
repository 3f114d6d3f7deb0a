import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.test_conformance import random_game, seeds, special_cards
from tests.support import cards, position, special
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.special.cloud import BidChanged
from wizard_game.session.record import RecordError

NO_BIDS = "bid 0, bid 0, bid 0"


def legal(match):
    return [str(move) for move in match.legal()]


def hands(match):
    return [" ".join(map(str, hand)) for hand in match.round.hands]


@pytest.mark.parametrize(
    ("played", "stock", "taker"),
    [
        ("W, DRAGON, W", "R1", 1),
        ("DRAGON, W, FAIRY", "R1", 2),
        ("FAIRY, J, WITCH", "R1", 1),
        ("WITCH, FAIRY, BOMB", "R1", None),
        ("WITCH, FAIRY, G2", "R1", 2),
        ("DRAGON, FAIRY, BOMB", "R1", None),
        ("G7, JUGGLER, as G, G3", "R1", 1),
        ("G8, JUGGLER, as G, G3", "R1", 0),
        ("G13, JUGGLER, as R, R7", "R1", 1),
        ("JUGGLER, as B, G13, B7", "R1", 0),
        ("G9, CLOUD, as G, G10, bid 1", "R1", 2),
        ("G13, SHAPESHIFTER, as W, W", "R1", 1),
        ("SHAPESHIFTER, as J, J, FAIRY", "R1", 0),
        ("G13, VAMPIRE, R4", "R5", 1),
        ("W, VAMPIRE, G2", "BOMB", None),
        ("DRAGON, VAMPIRE, G2", "FAIRY", 1),
    ],
)
def test_who_takes_the_trick(played, stock, taker):
    dealt = [move for move in played.split(", ") if " " not in move]
    assert special(dealt, stock, f"{NO_BIDS}, {played}")[1].results[0].trick_winners == (taker,)


@pytest.mark.parametrize(
    ("first", "moves", "choices"),
    [
        ("DRAGON", "DRAGON", "G2 B3 W"),
        ("BOMB", "BOMB", "G2 B3 W"),
        ("CLOUD", "CLOUD, as B", "B3 W"),
        ("VAMPIRE", "VAMPIRE", "G2 W"),
    ],
)
def test_the_suit_to_follow(first, moves, choices):
    match = special((f"{first} R1 R2", "G2 B3 W", "Y1 Y2 Y3"), "G9", f"{NO_BIDS}, {moves}")[1]
    assert legal(match) == choices.split()


@pytest.mark.parametrize("card", WizardRules.own_cards)
def test_a_turned_card_has_the_dealer_name_trump_or_leaves_none(card):
    match = special(("R9", "G2", "B5"), card)[1]
    expected = (0, "bid 0") if card in ("FAIRY", "BOMB", "WITCH") else (2, "trump R")
    assert (match.round.trump, match.to_move, legal(match)[0]) == (None, *expected)
    assert "trump none" not in legal(match)


def test_the_werewolfs_holder_takes_the_turned_card_and_alone_names_trump():
    assert legal(special(("R9", "WEREWOLF", "B5"), "W")[1])[-1] == "trump none"
    match = special(("R9", "WEREWOLF", "B5"), "W", "trump none")[1]
    assert (hands(match), match.round.trump, legal(match)) == (["R9", "W", "B5"], None, ["bid 0", "bid 1"])
    assert match.view(0).known_cards == ((), cards("W"), ())


def test_a_vampire_on_the_werewolf_turns_up_a_new_trump():
    dealt, start = ("G13", "VAMPIRE", "WEREWOLF"), f"trump G, {NO_BIDS}, G13, VAMPIRE"
    result = special(dealt, "G2 B4", f"{start}, G2")[1].results[0]
    assert (result.trump, result.trick_winners) == ("B", (1,))
    match = special(dealt, "G2 JUGGLER", f"{start}, trump Y")[1]
    assert (match.round.trump, match.to_move, legal(match)[0]) == ("Y", 1, "as R")


def test_after_a_trick_the_cards_act_in_their_order():
    dealt = ("JUGGLER R1 R2", "CLOUD Y1 Y2", "WITCH B1 B2")
    moves = "bid 0, bid 1, bid 0, JUGGLER, as G, CLOUD, as G, WITCH, pass Y1, pass B1"
    assert hands(special(dealt, "R9", moves)[1]) == ["R1 R2", "Y1 Y2", "B1 B2"]
    match = special(dealt, "R9", f"{moves}, pass R1")[1]
    assert (hands(match), match.to_move, legal(match)) == (["R2 B1", "R1 Y2", "Y1 B2"], 1, ["bid 0", "bid 2"])
    match = special(dealt, "R9", f"{moves}, pass R1, bid 2, swap B2 CLOUD")[1]
    assert (hands(match)[2], match.to_move, match.view(0).bids) == ("CLOUD Y1", 1, (0, 2, 0))
    assert match.view(0).known_cards == ((), cards("R1"), cards("CLOUD"))


def test_the_bomb_cancels_the_cloud_but_not_the_witch_and_the_best_card_leads():
    match = special(("BOMB R1", "CLOUD Y1", "WITCH B1"), "R9", f"{NO_BIDS}, BOMB, CLOUD, as G, WITCH, swap B1 BOMB")[1]
    assert (match.to_move, legal(match), match.view(0).tricks_won) == (1, ["Y1"], (0, 0, 0))


def test_after_the_last_trick_only_the_cloud_acts_and_a_secret_bid_stays_secret_until_then():
    played = f"{NO_BIDS}, JUGGLER, as G, CLOUD, as G, WITCH"
    assert special(("JUGGLER", "CLOUD", "WITCH"), "R9", f"{played}, bid 1")[1].totals == (20, 30, 20)
    match = special(("G1 G2", "CLOUD G3", "G4 G5"), "R9", f"{NO_BIDS}, G1, CLOUD, as G, G4, bid 1", bids="secret")[1]
    assert [match.view(seat).log[-1] for seat in (0, 1)] == [BidChanged(1, None), BidChanged(1, 1)]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("JUGGLER, as W", "must declare its Juggler: as R, as Y, as G, as B"),
        ("JUGGLER, CLOUD", "must declare its Juggler"),
        ("JUGGLER, as G, Y1, B1, pass Y2", "seat 0 is to pass a card, and does not hold Y2"),
        ("JUGGLER, as G, Y1, B1, R1", "seat 0 must pass a card"),
        ("R1, CLOUD, as R, B1, bid 2", "must change its bid by one: bid 1"),
        ("R1, Y1, WITCH, swap B9 R1", "does not hold B9"),
        ("R1, Y1, WITCH, swap B1 WITCH", "cannot be taken back"),
        ("R1, Y1, WITCH, swap B1 R2", "the trick holds no R2"),
        ("R1, Y1, WITCH, B1", "must swap a card"),
        ("pass R1", "a card must be played now"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(moves, cause):
    with pytest.raises(RecordError, match=cause):
        special(("JUGGLER R1 R2", "CLOUD Y1 Y2", "WITCH B1 B2"), "R9", f"{NO_BIDS}, {moves}")


@pytest.mark.parametrize(
    ("dealt", "stock", "options", "cause"),
    [
        ("R9 G2 B5", "R1", {"special_cards": ["dragon"]}, "go in together"),
        ("R9 G2 B5", "R1", {"special_cards": ["bomb"], "clairvoyance": True}, "clairvoyance"),
        ("R9 G2 B5", "R1", {"special_cards": ["troll"]}, "troll"),
        ("R9 G2 CLOUD", "R1", {"special_cards": ["bomb"]}, "CLOUD"),
        ("R9 VAMPIRE WEREWOLF", "R1", {"special_cards": "all"}, "needs a second card"),
    ],
)
def test_a_bad_choice_of_cards_is_refused(dealt, stock, options, cause):
    with pytest.raises(RecordError, match=cause):
        position(dealt.split(), stock, **options)


@settings(max_examples=25)
@given(st.integers(3, 6), special_cards, seeds)
def test_what_a_seat_recalls_of_the_other_hands_is_true(players, names, seed):
    for _, match in random_game(WizardRules(players, (60 // players,), special_cards=names), random.Random(seed)):
        view = match.view(seed % players)
        for seat in set(range(players)) - {view.seat}:
            hand = match.round.hands[seat]
            assert all(hand.count(card) >= view.known_cards[seat].count(card) for card in view.known_cards[seat])
            assert not view.voids[seat] & {card.suit for card in hand}
            assert all(view.recollection.may_hold(seat, card) for card in hand)
