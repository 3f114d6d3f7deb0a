"""Imagines what is hidden from a seat, from all that the others have called and played."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from wizard_game.bots.dealer import VOID, Dealer, Holder, Promise
from wizard_game.bots.habits import chances_of_casual
from wizard_game.bots.lanes import YES
from wizard_game.bots.pack import group_of
from wizard_game.bots.situation import Situation, World
from wizard_game.bots.table import IS_CASUAL, SEAT, VOIDS, Table
from wizard_game.bots.tells import evidence_from, surprises

_READING_SWEEPS = 0.4
_NOVICE_DOUBT = 1.5
"""A Novice's call says this many times less of its hand."""


class Care(NamedTuple):
    """How well the deals are imagined."""

    sweeps: float
    """How thoroughly the cards are shuffled between deals. Similar deals are quicker, but only 1 gives true errors."""
    deals_to_read: int
    """For reading the other hands from their play. With none, only their calls count."""
    casual_at_first: float = 0
    """How likely a seat is to be casual before it has played. With 0, habits go unread and all count as sharp."""
    novices: frozenset[int] = frozenset()
    """The seats that are imagined with a Novice's slips."""
    spoilers: frozenset[int] = frozenset()
    """The seats that are known to play against the others' calls."""


class Beliefs:
    def __init__(self, situation: Situation[Any, Any], rng: random.Random, care: Care) -> None:
        self._situation, self._rng = situation, rng
        view, seats = situation.view, situation.hidden_seats
        self._novices = care.novices - {view.seat}
        chances = chances_of_casual(situation, care.casual_at_first) if care.casual_at_first else [0.0] * view.players
        self._chances_of_casual = [0.0 if seat == view.seat else chances[seat] for seat in seats]
        worths, holders = list(map(situation.worth, situation.unseen)), list(map(self._holder, seats))
        self._dealer = Dealer(worths, holders, rng)
        if care.deals_to_read and view.hand and any(situation.played) and situation.calls_are_known:
            tells = self._tells(self.worlds(care.deals_to_read, _READING_SWEEPS))
            self._dealer = Dealer(worths, list(map(Holder.told, holders, tells)), rng)

    def worlds(self, count: int, sweeps: float) -> list[World]:
        return [World(deal, self._habits(), self._whims()) for deal in self._dealer.deals(count, sweeps)]

    def _habits(self) -> bytes:
        return bytes([YES if chance and self._rng.random() < chance else 0 for chance in self._chances_of_casual])

    def _whims(self) -> bytes:
        return bytes([seat in self._novices and self._rng.randint(1, 255) for seat in self._situation.hidden_seats])

    def _holder(self, seat: int) -> Holder:
        situation = self._situation
        voids = situation.table.tallies[situation.place_of(seat)][VOIDS]
        evidence = [VOID if voids >> group_of(code) & 1 else 0.0 for code in situation.unseen]
        if promise := situation.promise(seat):
            owed = list(promise.tricks)
            for account, tricks in map(situation.worth, situation.played[seat]):
                owed[account] -= tricks
            promise = Promise(owed, promise.doubt * (_NOVICE_DOUBT if seat in self._novices else 1))
        return Holder(situation.view.cards_held[seat], evidence, promise).told(situation.evidence(seat))

    def _tells(self, worlds: Sequence[World]) -> list[list[float]]:
        situation, hidden = self._situation, self._situation.hidden_in(worlds)
        table: Table = situation.opening.repeated(len(worlds))
        for place, tallies in enumerate(situation.opening.tallies):
            seat = tallies[SEAT]
            known = situation.pack.hand_of(situation.played[seat] + situation.held[seat])
            imagined, table.tallies[place][IS_CASUAL] = hidden.get(seat, (situation.pack.hand_of(()), 0))
            table.hands[place] = [table.lanes.every(sure) | more for sure, more in zip(known, imagined, strict=True)]
        tricks = (*situation.view.tricks, situation.view.trick)
        plays = [(seat, situation.played[seat][index]) for index, trick in enumerate(tricks) for seat in trick.seats]
        # A Novice's plays would surprise the rule of thumb whatever it held.
        suspects = [seat for seat in hidden if seat not in self._novices]
        seen = dict(zip(suspects, surprises(table, plays, suspects, situation.stake), strict=True))
        return [
            evidence_from(table.lanes, seen.get(seat, 0), hand, situation.unseen) for seat, (hand, _) in hidden.items()
        ]
