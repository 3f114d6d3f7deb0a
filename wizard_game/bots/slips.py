"""A Novice's misjudgements in lanes, so that the coach can foresee its bids and cards.

A Novice's luck comes from its whim, a byte that stays with its seat. So every move meets the same slips on a deal.
"""

import random
from collections.abc import Sequence
from functools import cache

from wizard_game.bots.card_choices import takes_trick
from wizard_game.bots.flaws import NOVICE_FLAWS, TEMPTING_CALLS, Flaws, power_of
from wizard_game.bots.lanes import Column, Lookup, lookup, pick
from wizard_game.bots.pack import RANKS, Pack
from wizard_game.bots.scorecard import Decision
from wizard_game.bots.table import Table
from wizard_game.core.cards import Suit

_MOST_SCORE = 255
_ROOM = 250
"""What a score and its slips may add up to, before rounding."""


def misjudged(units: Flaws, table: Table, decision: Decision, scores: Sequence[Column], whims: Column) -> list[Column]:
    """The scores of the decision's choices as a Novice sees them, on a coarser scale. 0 still means illegal."""
    lanes, unit, flaws = table.lanes, decision.scorecard.unit, NOVICE_FLAWS.in_points(units, table.left)
    is_call = table.has_call_pending
    step = (_MOST_SCORE * unit + (flaws.calls if is_call else flaws.suits + 2 * flaws.impulse)) / _ROOM
    if is_call:
        slips = _call_slips(table, decision, scores, whims, flaws.calls / step)
    else:
        slips = _card_slips(table, decision, whims, flaws.suits / step, flaws.impulse / step)
    return [
        lanes.look_up(_scaled(unit / step), score) + slip + lanes.ones & lanes.nonzero(score)
        for score, slip in zip(scores, slips, strict=True)
    ]


def _call_slips(table: Table, decision: Decision, scores: Sequence[Column], whims: Column, most: float) -> list[Column]:
    lanes, slips = table.lanes, []
    for index, (choice, score) in enumerate(zip(decision.possible, scores, strict=True)):
        rank = sum(lanes.greater(other, score) & lanes.ones for other in scores)
        tempts = lanes.greater(lanes.every(TEMPTING_CALLS), rank)
        furthest = table.furthest_slip(choice) / decision.scorecard.unit
        reach = lanes.plus(score, lanes.every(round(min(furthest, _MOST_SCORE))))
        for other in scores:
            tempts &= lanes.greater(other, reach) ^ lanes.all
        slips.append(lanes.look_up(_luck(table.decisions_made, index, round(most)), whims) & tempts)
    return slips


def _card_slips(table: Table, decision: Decision, whims: Column, most: float, impulse: float) -> list[Column]:
    lanes, slips, needs_tricks = table.lanes, [], table.mover_needs_tricks
    luck, powers = _luck(table.decisions_made, 0, round(most)), _powers(table.pack, table.trump, round(impulse))
    level, group_bits = lanes.every(round(impulse)), lanes.every(256 - RANKS)
    for choice in decision.possible:
        power = lanes.look_up(powers, choice.answer)
        urge = pick(takes_trick(choice, lanes) & needs_tricks, level + power, level - power)
        slips.append(urge + lanes.look_up(luck, whims ^ choice.answer & group_bits))
    return slips


@cache
def _scaled(factor: float) -> Lookup:
    return lookup(lambda value: round(value * factor))


def _luck(decision: int, choice: int, most: int) -> Lookup:
    """By whim: a number up to `most`, unrelated to that of any other decision or choice."""
    return _dice(decision, choice).translate(_scaled(most / 255))


@cache
def _dice(decision: int, choice: int) -> Lookup:
    return random.Random(f"{decision}/{choice}").randbytes(256)


@cache
def _powers(pack: Pack, trump: Suit | None, most: int) -> Lookup:
    return lookup(lambda code: round(most * power_of(pack.cards[code], trump)) if code in pack.cards else 0)
