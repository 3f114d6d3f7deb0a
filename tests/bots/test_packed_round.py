"""The play-out tables are held equal to the rules core."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots.positions import dealt_match
from wizard_game.bots.by_game import position_of, quick_move
from wizard_game.bots.extreme.round import BLACK, HELD, IS_BLACK_WIZARD, SEALS
from wizard_game.bots.lanes import column_of
from wizard_game.bots.simulation.packed.round import SEAT, VOIDS
from wizard_game.core.cards import Card
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim
from wizard_game.games.wizard.moves import Bid, NameTrump

LANES = 3


def open_round(matches):
    """A lane for each match, with every hand known."""
    positions = [position_of(match.view(0)) for match in matches]
    packed, deck = positions[0].simulator.present.repeated(len(matches)), positions[0].simulator.deck
    hands = []
    for match, position in zip(matches, positions, strict=True):
        pile, seats = position.knowledge.dealt[:], match.round.seats_from(match.round.trick.leader)
        hands.append([deck.hand_of(deck.draw(pile, match.round.hands[seat])) for seat in seats])
    packed.hands = [list(map(column_of, zip(*place, strict=True))) for place in zip(*hands, strict=True)]
    return packed


def in_lane(packed, column, lane):
    return packed.lanes.values(column)[lane]


def random_answers(packed, rng):
    """By lane: what the table offers, and one of those."""
    candidates = packed.decision().candidates
    offers = [
        [in_lane(packed, candidate.answer, lane) for candidate in candidates if in_lane(packed, candidate.legal, lane)]
        for lane in range(packed.lanes.count)
    ]
    return offers, [rng.choice(offer or [0]) for offer in offers]


def play_card(packed, matches, rng):
    offers, answers = random_answers(packed, rng)
    for lane, (match, offer, answer) in enumerate(zip(matches, offers, answers, strict=True)):
        tallies, offered = packed.tallies[packed.turn], {packed.deck.cards[code] for code in offer}
        voids = sum(1 << packed.deck.suits.index(suit) for suit in match.view(0).voids[match.to_move])
        assert (in_lane(packed, tallies[SEAT], lane), in_lane(packed, tallies[VOIDS], lane)) == (match.to_move, voids)
        by_suit = [[card for card in match.legal() if card.suit == suit] for suit in {c.suit for c in match.legal()}]
        assert {end for cards in by_suit for end in (cards[0], cards[-1])} <= offered <= set(match.legal())
        match.apply(packed.deck.cards[answer])
    packed.play(column_of(answers))


def assert_same_scores(packed, matches):
    assert packed.is_over
    assert list(zip(*packed.scores(), strict=True)) == [match.results[0].scores for match in matches]


@settings(max_examples=25)
@given(st.integers(3, 6), st.integers(1, 20), st.sampled_from(("free", "uneven")), st.integers(0, 10_000))
def test_wizard_lanes_follow_the_rules(players, size, bid_rule, seed):
    options, rng = {"schedule": [min(size, 60 // players)], "bid_rule": bid_rule}, random.Random(seed)
    matches = [dealt_match("wizard", players, options, seed) for _ in range(LANES)]
    for lane, match in enumerate(matches):
        match.round.hands = match.round.hands[lane:] + match.round.hands[:lane]
        if match.round.decision is NameTrump:
            match.apply(quick_move(matches[0].view(match.to_move)) if not lane else NameTrump(matches[0].round.trump))
    packed = open_round(matches)
    while packed.has_call_pending:
        answers = random_answers(packed, rng)[1]
        packed.bid(column_of(answers))
        for match, answer in zip(matches, answers, strict=True):
            match.apply(Bid(answer))
    while packed.left:
        play_card(packed, matches, rng)
    assert_same_scores(packed, matches)


def prediction_made(packed, lane, place, match):
    """Read from the seals that the table has moved."""
    held = [[in_lane(packed, row[HELD + seal], lane) for seal in range(BLACK - 1)] for row in packed.tallies]
    if in_lane(packed, packed.tallies[place][IS_BLACK_WIZARD], lane):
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
    packed = open_round(matches)
    while packed.to_predict:
        place = packed.mover
        while packed.to_predict[:1] == (place,):
            offers = random_answers(packed, rng)[0]
            packed.decision().make(column_of(rng.choice(offer[:3]) for offer in offers))
        for lane, match in enumerate(matches):
            match.apply(prediction_made(packed, lane, place, match))
    while not packed.is_over:
        if not packed.must_pay:
            play_card(packed, matches, rng)
            continue
        offers, answers = random_answers(packed, rng)
        packed.pay(column_of(answers))
        for match, offer, answer in zip(matches, offers, answers, strict=True):
            assert (len(offer) > 1) == (match.round.decision is Pay)
            if len(offer) > 1:
                assert {Pay(SEALS[each - 1]) for each in offer} == set(match.legal())
                match.apply(Pay(SEALS[answer - 1]))
            assert match.round.decision in (Card, None)
    assert_same_scores(packed, matches)
