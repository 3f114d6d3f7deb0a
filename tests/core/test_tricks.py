import pytest

from tests.support import cards
from wizard_game.core.cards import Suit
from wizard_game.core.tricks import Trick, playable, suit_to_follow


@pytest.mark.parametrize(
    ("played", "trump", "winner"),
    [
        ("B7 B11 B2", None, 1),
        ("B7 Y13 B2", None, 0),
        ("B7 R1 B13", "R", 1),
        ("B7 R1 R2 B13", "R", 2),
        ("R13 W W", "R", 1),
        ("W R13 W", "R", 0),
        ("J J J", "R", 0),
        ("J J Y1", "R", 2),
        ("J Y4 B13 Y5", "R", 3),
        ("J Y4 R1", "R", 2),
        ("J W Y4", None, 1),
    ],
)
def test_who_takes_the_trick(played, trump, winner):
    trick = Trick(0)
    for seat, card in enumerate(cards(played)):
        trick = trick.joined_by(seat, card, trump and Suit(trump))
    assert trick.winner == winner


@pytest.mark.parametrize(
    ("played", "suit"),
    [("", None), ("G3", "G"), ("G3 W", "G"), ("J J", None), ("J B2", "B"), ("W G3", None), ("J W G3", None)],
)
def test_the_suit_to_follow(played, suit):
    assert suit_to_follow(cards(played)) == suit


@pytest.mark.parametrize(
    ("hand", "played", "allowed"),
    [
        ("R1 G2 W J", "", "R1 G2 W J"),
        ("R1 G2 W J", "G9", "G2 W J"),
        ("R1 G2 W J", "G9 W", "G2 W J"),
        ("R1 Y2 W", "G9", "R1 Y2 W"),
        ("R1 G2", "W G9", "R1 G2"),
        ("R1 G2", "J G9", "G2"),
        ("W W J J", "G9", "W J"),
    ],
)
def test_what_may_be_played(hand, played, allowed):
    assert playable(cards(hand), cards(played)) == cards(allowed)
