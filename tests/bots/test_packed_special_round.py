"""The packed round with special cards is held equal to the rules core, on a different deal in each lane."""

import random

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.bots.test_packed_round import assert_same_scores, in_lane, random_answers
from tests.games.test_conformance import special_cards
from tools.bots.special_deals import dealt_round
from wizard_game.bots.lanes import column_of
from wizard_game.bots.simulation.packed.round import SEAT
from wizard_game.bots.simulation.simulator import NOBODY
from wizard_game.bots.wizard.special import deck as codes
from wizard_game.bots.wizard.special.exchanges import Errand
from wizard_game.bots.wizard.special.tricks import FACE, TRUMP_GROUP, TURNED
from wizard_game.core.deal import Deal
from wizard_game.core.match import Match
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS

LANES = 12


def match_from(pile, deck, rules):
    """The packed round takes the bottom card as the next one."""
    cards, size = [deck.cards[code] for code in pile], rules.hand_sizes[0]
    hands = tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in range(rules.players))
    turned, *rest = cards[rules.players * size :]
    return Match(rules, [Deal(hands, (turned, *reversed(rest)))], rules.players - 1)


def name_trump(packed, lane, match):
    if match.round.decision is NameTrump:
        match.apply(NameTrump((*packed.deck.suits, None)[in_lane(packed, packed.marks[TRUMP_GROUP], lane)]))


def printed(packed, lane, answer):
    code = codes.CARD_OF[answer]
    return VAMPIRE if code == in_lane(packed, packed.marks[TURNED], lane) else packed.deck.cards[code]


def play_card(packed, matches, rng):
    offers, answers = random_answers(packed, rng)
    for lane, (match, offer, answer) in enumerate(zip(matches, offers, answers, strict=True)):
        assert in_lane(packed, packed.tallies[packed.turn][SEAT], lane) == match.to_move
        offered = {printed(packed, lane, each) for each in offer}
        assert offered <= set(match.legal())
        assert {card.suit for card in offered} == {card.suit for card in match.legal()}
        match.apply(printed(packed, lane, answer))
    seats = packed.lanes.values(packed.tallies[packed.turn][SEAT])
    packed.play(column_of(answers))
    for lane, match in enumerate(matches):
        name_trump(packed, lane, match)
        if match.round.decision is Declare:
            rows = (row for row in packed.tallies if in_lane(packed, row[SEAT], lane) == seats[lane])
            face = packed.deck.faces[in_lane(packed, next(rows)[FACE], lane)]
            match.apply(Declare(face.suit or face))


def run_errand(packed, matches, rng, given_away):
    (errand, place), answers = packed.errands[0], random_answers(packed, rng)[1]
    for lane, (match, answer) in enumerate(zip(matches, answers, strict=True)):
        if not answer:
            continue
        assert in_lane(packed, packed.tallies[place][SEAT], lane) == match.to_move
        if errand is Errand.NEW_BID:
            match.apply(Bid(answer - 1))
        elif errand is Errand.PASS:
            match.apply(Pass(printed(packed, lane, answer)))
        elif errand is Errand.GIVE:
            given_away[lane] = printed(packed, lane, answer)
        else:
            match.apply(Swap(given_away[lane], printed(packed, lane, answer)))
    packed.run_errand(column_of(answers))


@settings(max_examples=20)
@given(st.integers(3, 6), st.integers(1, 20), special_cards, st.integers(0, 10_000))
@example(3, 20, tuple(SPECIAL_CARDS), 0)
@example(6, 10, tuple(SPECIAL_CARDS), 0)
def test_lanes_follow_the_rules(players, size, names, seed):
    rules = WizardRules(players, (min(size, 60 // players),), special_cards=names)
    deck, shuffler, rng = codes.special_deck(rules.deck), np.random.default_rng(seed), random.Random(seed)
    piles = shuffler.permuted(np.tile(np.array(list(deck.cards), np.uint8), (LANES, 1)), axis=1)
    matches = [match_from(pile, deck, rules) for pile in piles]
    packed, given_away = dealt_round(deck, players, rules.hand_sizes[0], piles, shuffler), {}
    packed.history = []
    for lane, match in enumerate(matches):
        name_trump(packed, lane, match)
    while packed.bidders < players:
        answers = random_answers(packed, rng)[1]
        packed.bid(column_of(answers))
        for match, answer in zip(matches, answers, strict=True):
            match.apply(Bid(answer))
    while not packed.is_over:
        if packed.errands:
            run_errand(packed, matches, rng, given_away)
        else:
            play_card(packed, matches, rng)
    assert_same_scores(packed, matches)
    for lane, match in enumerate(matches):
        takers = [NOBODY if taker is None else taker for taker in match.results[0].trick_winners]
        assert [in_lane(packed, trick[0], lane) for trick in packed.history] == takers


def test_deciding_in_a_few_lanes_is_as_deciding_in_all():
    rules, shuffler = WizardRules(4, (12,), special_cards=tuple(SPECIAL_CARDS)), np.random.default_rng(0)
    deck = codes.special_deck(rules.deck)
    piles = shuffler.permuted(np.tile(np.array(list(deck.cards), np.uint8), (40, 1)), axis=1)
    in_all = dealt_round(deck, 4, 12, piles, shuffler)
    in_few = in_all.repeated(1)
    while not in_all.is_over:
        decision = in_all.decision()
        decision.make(decision.best_answer(in_all.lanes))
    assert in_few.play_out() == in_all.scores()
