import pygame
import pytest

from tests.support import cards, extreme, moves_of, position, sit, words
from wizard_game.ui.table.animation.beats import HoldTrick
from wizard_game.ui.table.parts.hand import sorted_hand

pytestmark = pytest.mark.usefixtures("hasty")

HANDS = ("W W W B2 G5", "G2 G3 G4 B5 B6", "Y1 Y2 Y3 Y4 Y5")
BIDS = "bid 3, bid 1, bid 1"


@pytest.fixture
def leading(pilot):
    return sit(pilot, position(HANDS, "R11", BIDS)[0])


@pytest.fixture
def following(pilot):
    return sit(pilot, position(HANDS, "R11", f"{BIDS}, G2, Y1", dealer=0)[0])


def key_of(table, card):
    return table.tabletop.hand.key_of(*cards(card))


def cards_left(table):
    return len(table.game.view.hand)


def test_a_card_that_cannot_be_played_says_why(pilot, following):
    pilot.click(key_of(following, "B2"))
    assert cards_left(following) == 5
    assert "Green was led, and a player who holds it must follow." in words(pilot)


def test_the_focus_passes_over_cards_that_cannot_be_played(pilot, following):
    visited = set()
    for _ in range(5):
        pilot.press(pygame.K_RIGHT)
        visited.add(pilot.app.frame.focus)
    assert visited == {held.key for held in following.tabletop.hand.held} - {key_of(following, "B2")}


def test_a_drag_onto_the_table_plays_and_one_along_the_hand_does_not(pilot, leading):
    x, y = pilot.place_of(key_of(leading, "G5"))
    pilot.drag((x, y), (x + 90, y))
    pilot.settle()
    assert cards_left(leading) == 5
    pilot.app.now += 1
    x, y = pilot.place_of(key_of(leading, "G5"))
    pilot.drag((x, y), (x + 30, y - 200))
    assert moves_of(leading)[3] == "G5"


@pytest.mark.parametrize("end", [(500, -40), (500, 0), (-30, 200), (1100, 200)])
def test_a_card_that_is_dropped_outside_the_window_goes_back(pilot, leading, end):
    pilot.drag(pilot.place_of(key_of(leading, "G5")), end)
    pilot.settle()
    assert cards_left(leading) == 5


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_one_gesture_makes_one_move(pilot, leading, pace):
    pilot.app.settings.pace = pace
    place = pilot.place_of(leading.tabletop.hand.held[3].key)
    pilot.drag(place, place, pygame.BUTTON_RIGHT)
    assert cards_left(leading) == 5
    for _ in range(3):
        pilot.drag(place, place)
        for _ in range(20):
            pilot.app.folder.flush()
            pilot.wait(0.02)
    pilot.settle()
    assert cards_left(leading) == 4
    for _ in range(4):
        pilot.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
        pilot.settle()
    assert cards_left(leading) == 3


def test_a_press_during_an_animation_only_hurries_it(pilot, leading):
    pilot.click(key_of(leading, "W"))
    leading.live.turns.play(*cards("W"))
    pilot.press(pygame.K_RETURN)
    pilot.wait(0.2)
    assert (cards_left(leading), len(leading.tabletop.shown.trick.cards)) == (3, 1)


def test_a_finished_trick_stays_in_view_before_it_counts(pilot, following):
    pilot.press(pygame.K_RETURN)
    pilot.wait(0.5)
    assert isinstance(following.tabletop.timeline.beat, HoldTrick)
    assert (len(following.tabletop.shown.trick.cards), following.tabletop.shown.tricks_won) == (3, (0, 0, 0))
    assert "You take the trick" in words(pilot)


def test_the_hand_does_not_shift_under_the_pointer(pilot, leading):
    last = leading.tabletop.hand.held[-1].key
    before = pilot.place_of(last)
    pilot.click(key_of(leading, "W"))
    assert pilot.place_of(last) == before
    pilot.point_at((500, 200))
    pilot.settle()
    assert pilot.place_of(last) != before


def test_play_waits_while_the_window_is_minimised(pilot, leading):
    pilot.press(pygame.K_RETURN)
    pilot.send(pygame.WINDOWMINIMIZED)
    for _ in range(5):
        pilot.wait(5)
    assert len(moves_of(leading)) == 4
    pilot.send(pygame.WINDOWRESTORED)
    pilot.settle()
    assert len(moves_of(leading)) >= 6


def test_nothing_is_painted_while_the_table_waits(pilot, leading):
    assert not any(pilot.app.step([], 1 / 60) for _ in range(30))


def test_a_card_can_need_confirming(pilot, leading):
    pilot.app.settings.confirm_play = True
    pilot.click(key_of(leading, "B2"), key_of(leading, "W"))
    assert cards_left(leading) == 5
    pilot.click(key_of(leading, "W"))
    assert moves_of(leading)[3] == "W"


@pytest.mark.parametrize(("automatic", "moves"), [(False, 3), (True, 6)])
def test_forced_cards_can_play_themselves(pilot, automatic, moves):
    pilot.app.settings.play_forced_cards = automatic
    assert len(moves_of(sit(pilot, position(("R9", "G2", "W"), "R11", "bid 0, bid 0, bid 0")[0]))) == moves


def test_digits_pick_a_bid_and_a_barred_one_says_why(pilot):
    hands = [" ".join(f"{suit}{rank}" for rank in range(1, 13)) for suit in "RGB"]
    table = sit(pilot, position(hands, "Y1", "bid 4, bid 3", dealer=0, bid_rule="uneven")[0])
    assert "Dealer’s bid: Uneven" in words(pilot)
    pilot.press(pygame.K_5)
    assert "may not make the bids add up to 12" in words(pilot)
    for key in (pygame.K_1, pygame.K_KP2, pygame.K_RETURN):
        pilot.press(key, pygame.KMOD_NUM)
    assert moves_of(table)[2] == "bid 12"


def test_the_dealer_names_trump(pilot):
    table = sit(pilot, position(HANDS, "W", dealer=0)[0])
    pilot.click("trump G")
    assert moves_of(table)[0] == "trump G"


def test_a_seal_is_taken_from_a_chosen_opponent(pilot):
    table = sit(pilot, extreme("seals G, seals G G", dealer=2)[0])
    pilot.click("more R", "more Y", "less Y", "more G", "rob 2", "predict")
    assert moves_of(table)[2] == "seals R G@2"


def test_the_black_wizard_is_offered_only_while_free(pilot):
    sit(pilot, extreme("black, seals", dealer=2)[0])
    assert not pilot.offers("black")
    table = sit(pilot, extreme()[0])
    pilot.click("black")
    assert moves_of(table)[0] == "black"


def test_the_person_chooses_the_seal_to_return(pilot):
    table = sit(pilot, extreme("seals Y G G G, seals G@0, seals, Y9, Y4, Y3")[0])
    pilot.click("pay white", "log")
    assert moves_of(table)[-1] == "pay white"
    assert "robbed you of a seal: Green" in words(pilot)


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("suits", "J R9 G2 B5 W"),
        ("suits_falling", "W B5 G2 R9 J"),
        ("trump_last", "J G2 B5 R9 W"),
        ("ranks", "J G2 B5 R9 W"),
    ],
)
def test_sort_orders(order, expected):
    assert sorted_hand(cards("B5 W R9 J G2"), order, "R") == cards(expected)


def in_hand(table):
    return " ".join(str(held.card) for held in table.tabletop.hand.held)


def drag_onto(pilot, table, card, other):
    pilot.drag(pilot.place_of(key_of(table, card)), pilot.place_of(key_of(table, other)))
    pilot.settle()


@pytest.mark.parametrize(
    ("moves", "dealer"), [("", 2), (BIDS, 2), (f"{BIDS}, G2, Y1", 0)], ids=["bidding", "leading", "unplayable"]
)
def test_a_card_can_be_dragged_to_another_place_at_any_time(pilot, moves, dealer):
    table = sit(pilot, position(HANDS, "R11", moves, dealer=dealer)[0])
    before = table.game.record
    drag_onto(pilot, table, "B2", "G5")
    assert (in_hand(table), table.game.record, table.tabletop.message.text) == ("B2 G5 W W W", before, "")


def test_the_players_own_order_outlasts_a_move_and_an_undo_until_the_hand_is_sorted(pilot, leading):
    leading.focus = key_of(leading, "G5")
    for _ in range(3):
        pilot.press(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    pilot.click(key_of(leading, "W"))
    assert in_hand(leading) == "B2 W G5 W"
    pilot.click("undo")
    if pilot.offers("confirm"):
        pilot.click("confirm")
    assert in_hand(leading) == "B2 W W G5 W"
    pilot.press(pygame.K_o)
    pilot.settle()
    assert (in_hand(leading), pilot.app.settings.hand_order) == ("W W W B2 G5", "suits_falling")
