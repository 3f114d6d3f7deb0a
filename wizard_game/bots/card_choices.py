"""The cards that a rule of thumb chooses among: each suit's highest and lowest, and those either side of the winner."""

from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.bots.holdings import Holding
from wizard_game.bots.lanes import YES, Column, Lanes, Mask, select, steps
from wizard_game.bots.pack import OPEN, RANKS
from wizard_game.bots.scorecard import Choice, Decision, Features, Scorecard
from wizard_game.bots.table import JESTERS, LED, PLAIN, TRUMP, VOIDS, WIZARDS, Table

BY_OUTCOME = {"outcome": 4}
"""Ends every term of a card scorecard: whether the card is off the suit led, and whether it takes the trick so far."""
BY_HEIGHT = {"height": 8} | BY_OUTCOME
"""Ends its first two terms."""

STAGES = steps(3, 5, 9)
SAFE, VOID_BEHIND, NO_TRUMP_OUT, FIRST_GAME_THREAT = range(4)

_TOP, _BOTTOM, _DUCK, _CHEAP_WIN = range(4)
_SUITLESS, _WITHOUT_TRUMP = 2, 3
_ROLES_OF_COPIES = {JESTERS: 0, WIZARDS: 1}


class _Group(NamedTuple):
    """A group as it stands to the trick in play."""

    code: Column
    legal: Mask
    off_suit: Column
    bar: Column


def card_context(kinds: int) -> Features:
    """The kinds are plain suits and trumps, and then in some games the suitless cards and the suits without trump."""
    return {"players": 3, "position": 4, "stage": 4, "kind": kinds, "role": 4}


def threats(table: Table, holdings: Sequence[Holding]) -> list[Column]:
    """By group: whether a later seat is known to be out of it, and whether any trump is left to fear."""
    lanes, suits, voids = table.lanes, table.pack.suits, 0
    for tallies in table.tallies[table.turn + 1 :]:
        voids |= tallies[VOIDS]
    trumps_out = lanes.nonzero(holdings[suits.index(table.trump)].unseen) if table.trump else 0
    harmless = lanes.every(NO_TRUMP_OUT) & (trumps_out ^ lanes.all)
    return [voids >> group & lanes.ones & trumps_out | harmless for group in table.pack.groups]


def card_decision(
    table: Table, scorecard: Scorecard, leads: Sequence[Mask], cells: Sequence[Sequence[Column]]
) -> Decision:
    """By group, `leads` says where it is the suit to follow, and `cells` hold the game's own features."""
    lanes, (holdings, _) = table.lanes, table.reading(table.turn)
    position = table.turn and max(1, 4 + table.turn - table.players)  # the lead, early, last but one, last
    context = min(table.players - 3, 2), position, STAGES[table.left]
    choices = []

    def offer(kind: int, role: int, group: _Group, terms: Sequence[Column], rank: Column, height: Column) -> None:
        outcome = group.off_suit | lanes.greater(rank, group.bar) & lanes.ones
        by_height = height << 2 | outcome
        described = [terms[0] | by_height, terms[1] | by_height, *[cell | outcome for cell in terms[2:]]]
        choices.append(Choice(group.code | rank, group.legal, (*context, kind, role), described))

    def offer_middle(kind: int, group: _Group, terms: Sequence[Column], held: Holding) -> None:
        for role, rank in zip((_DUCK, _CHEAP_WIN), held.either_side(lanes, group.bar), strict=True):
            is_middle = lanes.greater(rank, held.bottom) & lanes.greater(held.top, rank)
            offer(kind, role, group._replace(legal=group.legal & is_middle), terms, rank, held.height_of(lanes, rank))

    plain, plain_kind = [], PLAIN if table.trump else _WITHOUT_TRUMP
    for index, (group, held, terms) in enumerate(zip(_groups(table, leads), holdings, cells, strict=True)):
        kind = table.kind_of(index)
        if kind in _ROLES_OF_COPIES:
            offer(_SUITLESS, _ROLES_OF_COPIES[kind] + (0 if table.trump else 2), group, terms, held.top, 0)
            continue
        kind = TRUMP if kind == TRUMP else plain_kind
        offer(kind, _BOTTOM, group, terms, held.bottom, held.bottom_height)
        has_two = lanes.nonzero(held.top ^ held.bottom)
        offer(kind, _TOP, group._replace(legal=group.legal & has_two), terms, held.top, held.top_height)
        if kind != TRUMP:
            plain.append((leads[index], group, terms, held))
        elif table.turn:
            offer_middle(kind, group, terms, held)
    if table.turn:
        # Of the plain suits only the one that was led can win, so they share one pair of choices.
        masks, *parts = zip(*plain, strict=True)
        group_led, terms_led, held_led = ([select(each, masks) for each in zip(*rows, strict=True)] for rows in parts)
        offer_middle(plain_kind, _Group(*group_led), terms_led, Holding(*held_led))
    return Decision(scorecard, choices, table.play)


def takes_trick(choice: Choice, lanes: Lanes) -> Mask:
    """Where the card would take the trick so far."""
    return (choice.cells[0] & lanes.ones) * YES


def suits_led(table: Table) -> list[Mask]:
    """By group: where it is the suit to follow."""
    leads = table.lanes.look_up_each(table.pack.is_led, table.marks[LED]) if table.turn else []
    return leads + [0] * (len(table.pack.groups) - len(leads))


def _groups(table: Table, leads: Sequence[Mask]) -> list[_Group]:
    lanes, (holdings, _) = table.lanes, table.reading(table.turn)
    cannot_follow = lanes.all ^ select((held.held for held in holdings), leads)
    is_open = lanes.equal(table.marks[LED], OPEN)
    groups = []
    for index, (led, held, bar) in enumerate(zip(leads, holdings, table.bars(), strict=True)):
        is_suit = index < len(table.pack.suits)
        legal = held.held & (led | cannot_follow) if is_suit else held.held
        off_suit = (led | is_open) ^ lanes.all if is_suit else cannot_follow
        groups.append(_Group(lanes.every(index * RANKS), legal, off_suit & lanes.ones << 1, bar))
    return groups
