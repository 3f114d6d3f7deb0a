"""Every game, seat count and option, played at random."""

import contextlib
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.harness import seats_for
from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.round import Round
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.extreme.seals import COLOURED, SUPPLY, Claim, Seal
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.round import WizardRound
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import CardChosen, CardsPassed, Pass
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.games.wizard.special_cards import INSEPARABLE, SPECIAL_CARDS, read_special_cards
from wizard_game.games.wizard.special_round import SpecialRound
from wizard_game.session.new_games import new_game
from wizard_game.session.record import RecordError
from wizard_game.session.record_text import read_record, write_record

special_cards = st.just(tuple(SPECIAL_CARDS)) | st.sets(st.sampled_from(list(SPECIAL_CARDS)), min_size=1).map(
    lambda names: read_special_cards([*names, *(INSEPARABLE if names & INSEPARABLE else ())])
)


@st.composite
def wizard_rules(draw):
    players = draw(st.integers(3, 6))
    schedule = tuple(draw(st.lists(st.sampled_from((1, 1, 2, 5, 60 // players)), min_size=1, max_size=3)))
    bidding = [(rule, "open") for rule in ("free", "uneven", "canadian")] + [("free", "hidden"), ("free", "secret")]
    tiebreak = draw(st.sampled_from(("shared", "exact_bids")))
    cards = draw(st.just(()) | special_cards)
    clairvoyance = not cards and draw(st.booleans())
    return WizardRules(players, schedule, *draw(st.sampled_from(bidding)), clairvoyance, tiebreak, cards)


@st.composite
def extreme_rules(draw):
    role, price = draw(st.sampled_from((("optional", "fixed"), ("dealer", "fixed"), ("optional", "rising"))))
    values = range(3, 6), (1, 2), ("left", "right"), (4, 2, 0), (role,), (4, 5), (price,)
    return ExtremeRules(*(draw(st.sampled_from(each)) for each in values))


any_rules = wizard_rules() | extreme_rules()
seeds = st.integers(0, 10**6)


def any_move(rules, rng):
    claims = (Claim(rng.choice(COLOURED), rng.choice((None, None, *range(3)))) for _ in range(rng.randrange(7)))
    calls = Bid(rng.randrange(22)), NameTrump(rng.choice(rules.suits)), Pay(rng.choice(list(Seal))), TakeBlackWizard()
    first, second = rng.choices(rules.deck, k=2)
    special_calls = Declare(first.suit or first), Pass(first), Swap(first, second), NameTrump(None)
    return rng.choice((first, Predict(tuple(claims)), *calls, rng.choice(special_calls)))


def legal_move(match, rng):
    while (legal := match.legal()) is None:
        with contextlib.suppress(IllegalMoveError):
            match.round.check(move := any_move(match.rules, rng))
            return move
    return rng.choice(legal)


def random_game(rules, rng):
    """Yields the record and the match before each move, and once more at the end."""
    record = new_game(rules, seats_for(rules.players), rng)
    match = record.fresh_match()
    while not match.finished:
        yield record, match
        move = legal_move(match, rng)
        record = record.with_move(match.round.index, move)
        match.apply(move)
    yield record, match


def views(match):
    return [match.view(seat) for seat in range(match.rules.players)]


@settings(max_examples=60)
@given(any_rules, seeds)
def test_cards_and_seals_are_conserved(rules, seed):
    for record, match in random_game(rules, random.Random(seed)):
        now = match.round
        stock = getattr(now, "stock", record.rounds[now.index].deal.stock[1:])
        piles = (*now.hands, match.view(0).shown_cards, stock)
        assert Counter(card for pile in piles for card in pile) == Counter(rules.deck)
        if seals := getattr(now, "seals", None):
            assert Counter(seal for pile in (seals.pool, *seals.held) for seal in pile) == SUPPLY
    assert match.winners


@settings(max_examples=40)
@given(any_rules, seeds)
def test_a_move_is_refused_exactly_when_it_is_not_listed_and_then_changes_nothing(rules, seed):
    rng = random.Random(seed)
    for _, match in random_game(rules, rng):
        move, legal, before = any_move(rules, rng), match.legal(), views(match)
        if legal is not None and move not in legal:
            with pytest.raises(IllegalMoveError):
                match.apply(move)
            assert views(match) == before
        assert legal != () or match.finished


@settings(max_examples=40)
@given(any_rules, seeds)
def test_a_record_replays_to_the_same_state(rules, seed):
    for index, (record, match) in enumerate(random_game(rules, random.Random(seed))):
        if index % 17 == 0 or match.finished:
            read, replayed = read_record(write_record(record))
            assert (read, views(replayed)) == (record, views(match))


@settings(max_examples=40)
@given(any_rules, seeds)
def test_every_seat_can_watch_every_event(rules, seed):
    *_, (record, finished) = random_game(rules, random.Random(seed))
    match, seen = record.fresh_match(), []
    for _, move in record.moves():
        match.apply(move, lambda: seen.append(views(match)[0].log[-1]))
    assert [type(event) for event in seen] == [type(event) for each in finished.rounds for event in each.log][1:]


def with_two_cards_exchanged(record, match, seat, rng):
    """Cards change hands here, so two that the seat has never seen swap places in the deal and in the moves."""
    now, rules = match.round, match.rules
    seen = repr(match.view(seat))
    deal, moves = record.rounds[now.index]
    unseen = [card for card in rules.deck if card.suit and repr(card) not in seen]
    first, second = rng.sample(unseen, 2) if len(unseen) > 1 else (None, None)
    other = {first: second, second: first}
    *hands, stock = (tuple(other.get(card, card) for card in pile) for pile in (*deal.hands, deal.stock))
    moves = tuple(Pass(other.get(move.card, move.card)) if isinstance(move, Pass) else move for move in moves)
    this_round = record.rounds[now.index]._replace(deal=Deal(tuple(hands), stock), moves=moves)
    return replace(record, rounds=(*record.rounds[: now.index], this_round)).fully_dealt(rng)


def with_secrets_changed(record, match, seat, rng):
    """The same game for this seat: other unseen cards, other unseen bids, and other deals to come."""
    now, view = match.round, match.view(seat)
    if isinstance(now, SpecialRound):
        return with_two_cards_exchanged(record, match, seat, rng)
    deal, moves = record.rounds[now.index]
    shown = deal.stock[:1]
    played = [
        [card for t in (*now.tricks, now.trick) for s, card in zip(t.seats, t.cards, strict=True) if s == each]
        for each in range(view.players)
    ]
    hidden = [each for each, hand in enumerate(view.hands) if hand is None]
    unseen = [*(card for each in hidden for card in now.hands[each]), *deal.stock[1:]]
    rng.shuffle(unseen)
    hands = [
        (*played[each], *(unseen.pop() if each in hidden else card for card in hand))
        for each, hand in enumerate(now.hands)
    ]
    bidders = iter(now.seats_from(now.dealer + 1))
    moves = [
        Bid(rng.randint(0, now.size)) if isinstance(m, Bid) and view.bids[next(bidders)] is None else m for m in moves
    ]
    this_round = record.rounds[now.index]._replace(deal=Deal(tuple(hands), (*shown, *unseen)), moves=tuple(moves))
    return replace(record, rounds=(*record.rounds[: now.index], this_round)).fully_dealt(rng)


def check_no_peeking(rules, seed):
    rng, compared = random.Random(seed), 0
    for record, match in random_game(rules, rng):
        if len(match.round.tricks) < 2 or rng.random() < 0.1:
            seat = rng.randrange(rules.players)
            with contextlib.suppress(RecordError):  # the new cards may contradict a void that was shown
                twin = with_secrets_changed(record, match, seat, rng).replay()
                assert twin.view(seat) == match.view(seat)
                compared += 1
    check_passes_are_private(match)
    assert compared


@settings(max_examples=40)
@given(any_rules, seeds)
def test_moving_hidden_cards_and_bids_changes_no_view(rules, seed):
    check_no_peeking(rules, seed)


def test_a_view_that_leaks_a_card_is_caught(monkeypatch):
    honest = Round.shared_view_fields
    monkeypatch.setattr(
        Round, "shared_view_fields", lambda self, seat: honest(self, seat) | {"legal": tuple(self.hands[seat - 1])}
    )
    with pytest.raises(AssertionError):
        check_no_peeking(ExtremeRules(3, rounds=1), 1)


def test_a_log_that_leaks_a_passed_card_is_caught(monkeypatch):
    monkeypatch.setattr(SpecialRound, "event_seen_by", lambda self, seat, event: event)
    *_, (_, match) = random_game(WizardRules(6, (10,), special_cards=("juggler",)), random.Random(2))
    with pytest.raises(AssertionError):
        check_passes_are_private(match)


def check_passes_are_private(match):
    for view in views(match):
        for event in view.log:
            if isinstance(event, CardChosen):
                assert (event.card is not None) == (event.seat == view.seat)
            elif isinstance(event, CardsPassed):
                assert {seat for seat, card in enumerate(event.cards) if card} == {
                    view.seat,
                    (view.seat - 1) % view.players,
                }


def test_a_log_that_leaks_a_secret_bid_is_caught(monkeypatch):
    monkeypatch.setattr(WizardRound, "event_seen_by", lambda self, seat, event: event)
    with pytest.raises(AssertionError):
        check_no_peeking(WizardRules(4, (5,), bids="secret"), 1)
