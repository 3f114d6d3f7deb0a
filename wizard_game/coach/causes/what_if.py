"""Facts about the table, each with a way to undo it. A fact matters if the gap between two moves shrinks without it."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from wizard_game.bots.network.network import ONE
from wizard_game.bots.players import ratings_of
from wizard_game.bots.position import Position
from wizard_game.bots.rounds.cards import BIT, CODES, PILE, SUIT, SUITS, Array
from wizard_game.bots.rounds.extreme import BLACK, WHITE, ExtremeRounds
from wizard_game.bots.rounds.moves import answers_of
from wizard_game.bots.rounds.rounds import Rounds, Turn
from wizard_game.bots.rounds.wizard import WizardRounds
from wizard_game.bots.skills import seating_of
from wizard_game.core.cards import WIZARD, Card, Suit
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.wizard.moves import Bid

_LEAST_SHRINKING, _LEAST_SHARE = 0.1, 0.25
"""In stakes, and as a share of the gap."""

Change = Callable[[Any, Array], None]
"""Changes the rounds of a batch that have those numbers."""


class Fact(NamedTuple):
    kind: str
    seats: tuple[int, ...] = ()
    suit: Suit | None = None
    card: Card | None = None


class WhatIf:
    """Asks the network, since play-outs with and without a fact would differ by less than their noise."""

    def __init__(self, position: Position) -> None:
        self._position, view = position, position.view
        self.changes = dict(_bids(view) if view.decision is Bid else ())
        if view.decision is Card:
            self.changes |= dict((*_needs(view), *_voids(view), *_cards_out(view, position.knowledge.unseen)))

    def facts_that_matter(self, best: Move, other: Move) -> list[Fact]:
        """The facts whose undoing clearly shrinks the gap between the two moves, the largest effect first."""
        if not self.changes:
            return []
        answers, ratings = self._ratings
        first, second = (answers.index(answers_of(move, self._position.view)[0]) for move in (best, other))
        gap, *gaps = ((ratings[first] - ratings[second]) / (10 * ONE)).tolist()
        shrinking = {fact: gap - each for fact, each in zip(self.changes, gaps, strict=True)}
        least = max(_LEAST_SHRINKING, _LEAST_SHARE * gap)
        return sorted((fact for fact in shrinking if shrinking[fact] >= least), key=lambda fact: -shrinking[fact])

    @cached_property
    def _ratings(self) -> tuple[list[int], Array]:
        """The answers, and their ratings as things are and then after each change."""
        position, each = self._position, np.arange(1 + len(self.changes))
        rounds = position.rounds.copies(0 * each)
        for number, change in enumerate(self.changes.values(), start=1):
            change(rounds, each[number : number + 1])
        turn = Turn(position.turn.ask, each, np.full(len(each), position.view.seat))
        choices, seating = rounds.legal(turn), seating_of(position.skills, len(each), random.Random(0))
        choices = choices._replace(is_legal=choices.is_legal | choices.is_legal[:, :1])
        return choices.answers[:, 0].tolist(), ratings_of(rounds, turn, choices, seating, position.network)


def seats_behind(view: View) -> list[int]:
    return [(view.seat + step) % view.players for step in range(1, view.players - len(view.trick.cards))]


def _others(view: View) -> list[int]:
    """The other seats whose calls are known, in their order of play from this seat."""
    seats = ((view.seat + step) % view.players for step in range(1, view.players))
    return [seat for seat in seats if view.tricks_wanted(seat) is not None]


def _bids(view: View) -> Iterator[tuple[Fact, Change]]:
    seats = _others(view)
    surplus = sum(view.tricks_wanted(seat) or 0 for seat in seats) - view.hand_size * len(seats) / view.players
    if abs(surplus) >= 0.5:
        kind, change = (
            ("others_bid_much", math.ceil(surplus)) if surplus > 0 else ("others_bid_little", math.floor(surplus))
        )
        yield Fact(kind, tuple(seats)), partial(_level, view, seats, change)


def _needs(view: View) -> Iterator[tuple[Fact, Change]]:
    others, behind, left = _others(view), seats_behind(view), len(view.hand)
    led = [view.trick.suit] if view.trick.suit else list(dict.fromkeys(card.suit for card in view.hand))
    for suit in led if view.rules.calls_by_suit else [None]:
        wanting = [seat for seat in others if view.wants_trick(seat, suit)]
        groups = {
            "wanting_behind": ([seat for seat in wanting if seat in behind], 0),
            "sated_behind": ([seat for seat in others if seat in behind and seat not in wanting], max(1, left // 3)),
            "sated": ([seat for seat in others if seat not in wanting], max(1, left // 3)),
        }
        if view.trick.cards and (taker := view.trick.taker) in others and taker is not None:
            groups |= {"taker_wants": ([taker], 0)} if taker in wanting else {"taker_sated": ([taker], 1)}
        for kind, (seats, need) in groups.items():
            if seats:
                yield Fact(kind, tuple(seats), suit), partial(_SET_NEEDS[view.rules.key], seats, suit, need)
    needs = [view.tricks_wanted(seat) for seat in range(view.players)]
    for seat in others:
        if (need := needs[seat] or 0) >= max(2, 1.3 * left / view.players):
            yield Fact("hungry", (seat,)), partial(_SHIFT_NEED[view.rules.key], seat, -need)
    surplus = sum(max(0, need or 0) for need in needs) - left
    if surplus and (None not in needs or (view.rules.calls_by_suit and surplus > 0)):
        yield Fact("overbid" if surplus > 0 else "underbid"), partial(_level, view, others, surplus)


def _level(view: View, seats: Sequence[int], surplus: int, rounds: Rounds, each: Array) -> None:
    """Takes tricks from those who want most, or gives them to those who want fewest."""
    needs, step = Counter({seat: max(0, view.tricks_wanted(seat) or 0) for seat in seats}), -1 if surplus > 0 else 1
    for _ in range(abs(surplus)):
        seat = needs.most_common()[0 if surplus > 0 else -1][0]
        if needs[seat] + step >= 0:
            needs[seat] += step
            _SHIFT_NEED[view.rules.key](seat, step, rounds, each)


def _set_bids(seats: Sequence[int], suit: Suit | None, need: int, rounds: WizardRounds, each: Array) -> None:
    rounds.bids[np.array(seats)[:, None], each] = rounds.taken[np.array(seats)[:, None], each] + need


def _set_seals(seats: Sequence[int], suit: Suit | None, need: int, rounds: ExtremeRounds, each: Array) -> None:
    rounds.seals[WHITE][np.array(seats)[:, None], each] = 0
    rounds.seals[SUITS.index(suit)][np.array(seats)[:, None], each] = min(1, need)


def _shift_bid(seat: int, step: int, rounds: WizardRounds, each: Array) -> None:
    rounds.bids[seat, each] = np.maximum(rounds.bids[seat, each], rounds.taken[seat, each]) + step


def _shift_seals(seat: int, step: int, rounds: ExtremeRounds, each: Array) -> None:
    for _ in range(abs(step)):
        seal = WHITE if step > 0 else rounds.seals[:BLACK, seat, each].argmax(axis=0)
        rounds.seals[seal, seat, each] += np.sign(step)


_SET_NEEDS: dict[str, Callable[..., None]] = {"wizard": _set_bids, "extreme": _set_seals}
_SHIFT_NEED: dict[str, Callable[..., None]] = {"wizard": _shift_bid, "extreme": _shift_seals}


def _voids(view: View) -> Iterator[tuple[Fact, Change]]:
    voids, order = view.voids, [(view.seat + step) % view.players for step in range(1, view.players)]
    for suit in view.rules.suits:
        if seats := tuple(seat for seat in order if suit in voids[seat]):
            yield Fact("void", seats, suit), partial(_fill_void, view.seat, seats, SUITS.index(suit))


def _fill_void(own: int, seats: Sequence[int], suit: int, rounds: Rounds, each: Array) -> None:
    """Where the hands have been dealt, each of these seats swaps a card with one that has the suit to spare."""
    for seat in seats:
        rounds.voids[seat, each] &= ~(1 << suit)
        has_suit = SUIT.take(rounds.hands[:, :, each]) == suit
        has_suit[:, [own, *seats]] = False
        givers = has_suit.sum(axis=0).argmax(axis=0)
        slots = has_suit[:, givers, np.arange(len(each))]
        there = tuple(index[slots.any(axis=0)] for index in (slots.argmax(axis=0), givers, each))
        rounds.hands[0, seat, there[2]], rounds.hands[there] = rounds.hands[there], rounds.hands[0, seat, there[2]]


def _cards_out(view: View, unseen: Sequence[Card]) -> Iterator[tuple[Fact, Change]]:
    """Facts about cards that are gone, each with the change that brings one back in the place of an unseen card."""
    for card in (card for card in view.hand if card.suit):
        gone = sorted((each for each in view.shown_cards if each.suit == card.suit), key=lambda each: each.rank)
        out = sorted((each for each in unseen if each.suit == card.suit), key=lambda each: each.rank)
        if gone and out and out[-1].rank < card.rank < gone[-1].rank:
            yield Fact("highest", (), card.suit, card), partial(_bring_back, gone[-1], out[-1])
        if gone and out and gone[0].rank < card.rank < out[0].rank:
            yield Fact("lowest", (), card.suit, card), partial(_bring_back, gone[0], out[0])
    spare = next((card for card in unseen if card.suit), None)
    for suit in view.rules.suits:
        gone = sorted((card for card in view.shown_cards if card.suit == suit), key=lambda card: card.rank)
        if spare and gone and all(card.suit != suit for card in unseen):
            yield Fact("exhausted", (), suit), partial(_bring_back, gone[len(gone) // 2], spare)
    if spare and WIZARD in view.shown_cards and WIZARD not in unseen:
        yield Fact("no_wizards"), partial(_bring_back, WIZARD, spare)


def _bring_back(gone: Card, unseen: Card, rounds: Rounds, each: Array) -> None:
    rounds.unshown[PILE[CODES[gone]], each] += BIT[CODES[gone]]
    rounds.unshown[PILE[CODES[unseen]], each] -= BIT[CODES[unseen]]
    hands = rounds.hands[:, :, each]
    rounds.hands[:, :, each] = np.where(hands == CODES[unseen], CODES[gone], hands)
