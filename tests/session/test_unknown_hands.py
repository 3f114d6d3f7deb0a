import json
import random

import pytest

from tests.bots.positions import HOUSE_RULES
from tests.support import EXTREME_HANDS, cards, fields, position, special
from tools.harness import played
from wizard_game.bots.imagining import imagined_round
from wizard_game.core.errors import StockNeededError
from wizard_game.games import EDITIONS, GAMES
from wizard_game.session.entered_hand import EnteredHand, asked_round, for_practice, views_to_imagine
from wizard_game.session.record import RecordError, RoundRecord
from wizard_game.session.record_text import read_record, write_record


def blanked(record):
    """As the first seat could write it down."""
    typed = json.loads(write_record(record))
    for entry in typed["rounds"]:
        entry["hands"][1:] = ["WEREWOLF ?" if "WEREWOLF" in hand else "?" for hand in entry["hands"][1:]]
    match = record.fresh_match()
    for (index, number), move in record.moves():
        if str(move).startswith("pass") and 0 < match.to_move < record.rules.players - 1:
            typed["rounds"][index]["moves"][number] = "pass ?"
        match.apply(move)
    return read_record(json.dumps(typed).encode())[0]


@pytest.mark.parametrize(
    ("game", "players", "options"), [each for each in HOUSE_RULES if "clairvoyance" not in each[2]], ids=str
)
def test_the_seat_sees_just_what_it_would_see_with_the_true_hands(game, players, options):
    for seed in range(3):
        record = played(GAMES[game].with_options(players, options), seed=seed)
        unknown = blanked(record)
        assert read_record(write_record(unknown))[0] == unknown and unknown.origin == "asked"
        true, blank = record.fresh_match(), unknown.fresh_match()
        for (_, move), (_, entered) in zip(record.moves(), unknown.moves(), strict=True):
            assert true.view(0) == blank.view(0)
            true.apply(move)
            blank.apply(entered)
        assert blank.finished and true.totals == blank.totals


@pytest.mark.parametrize(
    ("hands", "moves", "cause"),
    [
        (("R9 G5", "?", "?"), "R9, R9", "Red 9 has already been played or turned up"),
        (("R9 G5", "?", "?"), "R9, Y1", "Yellow 1 has already been played or turned up"),
        (("R9 G5", "?", "?"), "R9, G5", "Green 5 is in a hand that is known"),
        (("R9 G5", "?", "R1 B2"), "R9, R1", "Red 1 is in a hand that is known"),
        (("R9 G5", "?", "?"), "R9, B2, R3, G5, R4", "has failed to follow Red"),
        (("W W", "?", "?"), "W, W, W, W, W", "Wizard has already been played"),
        (("R9 G5", "?", "?"), "R9, P3", "deck has no P3"),
        (("R9 G5", "?", "?"), "R9, ?", "there is no card"),
        (("?", "?", "?"), "", "at least one hand must be given"),
        (("R9 G5", "R1 ?", "?"), "", 'either given in full, or as "?"'),
    ],
)
def test_what_no_deal_could_explain_is_refused_with_its_cause(hands, moves, cause):
    with pytest.raises(RecordError, match=cause.replace("?", r"\?")):
        position(hands, "Y1", "bid 0, bid 0, bid 0" + f", {moves}" * bool(moves), schedule=[2])


def test_a_suit_cannot_be_denied_by_all_who_might_hold_it():
    """All of Extreme's cards are dealt, so the other six Reds lie with one of the two."""
    start = {"hands": (EXTREME_HANDS[0], "?", "?"), "game": "extreme"}
    match = position(**start, moves="seals, seals, seals, R9, Y8")[1]
    assert {card.suit for card in match.legal()} == {"R"}
    with pytest.raises(RecordError, match="no deal fits"):
        position(**start, moves="seals, seals, seals, R9, Y8, Y7")


def test_a_card_that_was_seen_to_go_into_a_hand_must_follow_suit():
    moves = "bid 0, bid 0, bid 0, R9, WITCH, R2, swap B1 R2, R5"
    assert "G3" not in map(str, special(("R9 R5", "?", "?"), "Y1", moves)[1].legal())
    with pytest.raises(RecordError, match="known to hold Red"):
        special(("R9 R5", "?", "?"), "Y1", f"{moves}, G3")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_offered_can_be_entered_undone_and_played_on_from(edition, seed):
    rng, rules = random.Random(seed), EDITIONS[edition].rules(3 + seed)
    deal = rules.opening_with(5).deal(0, rng)
    hand = EnteredHand(asked_round(rules, "You", seed, deal.hands[0], deal.stock[:1]), lambda record: None)
    while hand.match.to_move is not None:
        before, move = hand.record, rng.choice(hand.match.legal() or [rules.parse_move("seals")])
        hand.enter(move)
        if rng.random() < 0.1:
            hand.undo()
            assert hand.record == before
        elif rng.random() < 0.1 and hand.match.to_move is not None:
            rounds = [RoundRecord(*imagined_round(view, seed)) for view in views_to_imagine(hand.record, hand.point)]
            practice = for_practice(hand.record, rounds)
            assert practice.replay().view(0).log == hand.view.log and not practice.has_unknown_hands
    assert read_record(write_record(hand.record))[1].results == hand.match.results


def test_the_card_that_a_vampire_turns_up_is_asked_for_and_goes_with_an_undo():
    rules = EDITIONS["special"].rules(3)
    hand = EnteredHand(asked_round(rules, "You", 0, cards("R9 G5"), cards("Y1"), werewolf=1), lambda record: None)
    for text in ("trump R", "bid 0", "bid 0", "bid 0"):
        hand.enter(rules.parse_move(text))
    before, vampire = hand.record, rules.parse_card("VAMPIRE")
    with pytest.raises(StockNeededError):
        hand.enter(vampire)
    hand.enter(vampire, *cards("B7"))
    assert hand.view.trump == "B"
    hand.undo()
    assert hand.record == before


@pytest.mark.parametrize(
    ("game", "text", "move", "rest"),
    [
        ("wizard", "2 0 r9", "bid 2", "0 r9"),
        ("wizard", " , BID 1, 0", "bid 1", ", 0"),
        ("extreme", "r r g, black", "seals R R G", ", black"),
        ("extreme", "seals, r", "seals", ", r"),
        ("extreme", "black r9", "black", "r9"),
    ],
)
def test_a_typed_move_needs_no_verb(game, text, move, rest):
    typed = fields((EXTREME_HANDS[0], "?", "?"), game=game) if game == "extreme" else fields(("R9 G5", "?", "?"), "Y1")
    found, left = EnteredHand(read_record(json.dumps(typed).encode())[0], print).first_typed(text)
    assert (str(found), left) == (move, rest)
