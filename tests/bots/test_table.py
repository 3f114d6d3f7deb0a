"""The play-out tables are held equal to the rules core."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots.positions import dealt_match
from wizard_game.bots.extreme.table import BLACK, HELD, IS_BLACK_WIZARD, SEALS
from wizard_game.bots.lanes import column_of
from wizard_game.bots.quick import quick_move
from wizard_game.bots.situations import situation_of
from wizard_game.bots.table import SEAT, VOIDS
from wizard_game.core.cards import Card
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim
from wizard_game.games.wizard.moves import Bid, NameTrump

LANES = 3


def open_table(matches):
    """A lane for each match, with every hand known."""
    situations = [situation_of(match.view(0)) for match in matches]
    table, pack = situations[0].table.repeated(len(matches)), situations[0].pack
    hands = []
    for match, situation in zip(matches, situations, strict=True):
        pile, seats = situation.dealt[:], match.round.seats_from(match.round.trick.leader)
        hands.append([pack.hand_of(pack.draw(pile, match.round.hands[seat])) for seat in seats])
    table.hands = [list(map(column_of, zip(*place, strict=True))) for place in zip(*hands, strict=True)]
    return table


def in_lane(table, column, lane):
    return table.lanes.values(column)[lane]


def random_answers(table, rng):
    """By lane: what the table offers, and one of those."""
    choices = table.decision().choices
    offers = [
        [in_lane(table, choice.answer, lane) for choice in choices if in_lane(table, choice.legal, lane)]
        for lane in range(table.lanes.count)
    ]
    return offers, [rng.choice(offer or [0]) for offer in offers]


def play_card(table, matches, rng):
    offers, answers = random_answers(table, rng)
    for lane, (match, offer, answer) in enumerate(zip(matches, offers, answers, strict=True)):
        tallies, offered = table.tallies[table.turn], {table.pack.cards[code] for code in offer}
        voids = sum(1 << table.pack.suits.index(suit) for suit in match.view(0).voids[match.to_move])
        assert (in_lane(table, tallies[SEAT], lane), in_lane(table, tallies[VOIDS], lane)) == (match.to_move, voids)
        by_suit = [[card for card in match.legal() if card.suit == suit] for suit in {c.suit for c in match.legal()}]
        assert {end for cards in by_suit for end in (cards[0], cards[-1])} <= offered <= set(match.legal())
        match.apply(table.pack.cards[answer])
    table.play(column_of(answers))


def assert_same_scores(table, matches):
    assert table.is_over
    assert list(zip(*table.scores(), strict=True)) == [match.results[0].scores for match in matches]


@settings(max_examples=25)
@given(st.integers(3, 6), st.integers(1, 20), st.sampled_from(("free", "uneven")), st.integers(0, 10_000))
def test_wizard_lanes_follow_the_rules(players, size, bid_rule, seed):
    options, rng = {"schedule": [min(size, 60 // players)], "bid_rule": bid_rule}, random.Random(seed)
    matches = [dealt_match("wizard", players, options, seed) for _ in range(LANES)]
    for lane, match in enumerate(matches):
        match.round.hands = match.round.hands[lane:] + match.round.hands[:lane]
        if match.round.decision is NameTrump:
            match.apply(quick_move(matches[0].view(match.to_move)) if not lane else NameTrump(matches[0].round.trump))
    table = open_table(matches)
    while table.has_call_pending:
        answers = random_answers(table, rng)[1]
        table.bid(column_of(answers))
        for match, answer in zip(matches, answers, strict=True):
            match.apply(Bid(answer))
    while table.left:
        play_card(table, matches, rng)
    assert_same_scores(table, matches)


def prediction_made(table, lane, place, match):
    """Read from the seals that the table has moved."""
    held = [[in_lane(table, row[HELD + seal], lane) for seal in range(BLACK - 1)] for row in table.tallies]
    if in_lane(table, table.tallies[place][IS_BLACK_WIZARD], lane):
        return TakeBlackWizard()
    claims = []
    for index, seal in enumerate(SEALS[: BLACK - 1]):
        seats = match.round.seats_from(match.round.trick.leader)[:place]
        losses = [match.round.seals.held[seat].count(seal) - held[at][index] for at, seat in enumerate(seats)]
        victims = [seat for seat, lost in zip(seats, losses, strict=True) for _ in range(lost)]
        claims += [Claim(seal, victim) for victim in [*victims, *[None] * (held[place][index] - len(victims))]]
    return Predict(tuple(claims))


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize(
    "options", [{}, {"white_penalty": 2, "black_wizard_base": 5}, {"black_wizard": "dealer", "starter": "left"}]
)
def test_extreme_lanes_follow_the_rules(players, options):
    rng = random.Random(players)
    matches = [dealt_match("extreme", players, {"rounds": 1} | options, players * lane) for lane in range(LANES)]
    table = open_table(matches)
    while table.to_predict:
        place = table.mover
        while table.to_predict[:1] == (place,):
            offers = random_answers(table, rng)[0]
            table.decision().make(column_of(rng.choice(offer[:3]) for offer in offers))
        for lane, match in enumerate(matches):
            match.apply(prediction_made(table, lane, place, match))
    while not table.is_over:
        if not table.must_pay:
            play_card(table, matches, rng)
            continue
        offers, answers = random_answers(table, rng)
        table.pay(column_of(answers))
        for match, offer, answer in zip(matches, offers, answers, strict=True):
            assert (len(offer) > 1) == (match.round.decision is Pay)
            if len(offer) > 1:
                assert {Pay(SEALS[each - 1]) for each in offer} == set(match.legal())
                match.apply(Pay(SEALS[answer - 1]))
            assert match.round.decision in (Card, None)
    assert_same_scores(table, matches)
