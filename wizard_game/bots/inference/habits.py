"""Tells from the last few rounds whether a seat plays sharply, as the rules of thumb do, or casually.

A casual player steers towards its own call and takes little notice of the others. Every hand of a finished round is
known, since all its cards were played, so the round is replayed under both habits to see which is less surprised.
"""

import math
from functools import lru_cache
from typing import Any

from wizard_game.bots.inference.tells import NAT, surprises
from wizard_game.bots.lanes import YES, column_of
from wizard_game.bots.simulation.packed.round import IS_CASUAL, SEAT, PackedRound
from wizard_game.bots.simulation.packed.simulator import PackedSimulator
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant

_TRICKS_REMEMBERED = 30
_TRUST = 0.5
"""One seat's plays are not independent evidence."""


def chances_of_casual(simulator: PackedSimulator[Any, Any], at_first: float) -> list[float]:
    """By seat."""
    view, tricks = simulator.view, 0
    evidence = [0.0] * view.players
    for result in reversed(view.results):
        if tricks < _TRICKS_REMEMBERED and len(result.tricks) > 1:
            tricks += len(result.tricks)
            for seat, more in enumerate(
                _evidence_of_casual(type(simulator), view.rules, result, simulator.tuning.stake)
            ):
                evidence[seat] += more
    return [at_first / (at_first + (1 - at_first) * math.exp(-_TRUST * each)) for each in evidence]


@lru_cache(maxsize=64)
def _evidence_of_casual(
    game: type[PackedSimulator[Any, Any]], rules: Variant, result: RoundResult, stake: float
) -> tuple[float, ...]:
    """By seat: the log of the odds."""
    packed: PackedRound = game.opening_of(rules, result)
    deck, pile = packed.deck, list(packed.deck.cards)
    plays = [play for trick in result.tricks for play in zip(trick.seats, deck.draw(pile, trick.cards), strict=True)]
    packed.hands = [deck.hand_of(code for seat, code in plays if seat == tallies[SEAT]) for tallies in packed.tallies]
    packed = packed.repeated(2)
    for tallies in packed.tallies:
        tallies[IS_CASUAL] = column_of((0, YES))
    by_seat = map(packed.lanes.values, surprises(packed, plays, range(rules.players), stake))
    return tuple((if_sharp - if_casual) / NAT for if_sharp, if_casual in by_seat)
