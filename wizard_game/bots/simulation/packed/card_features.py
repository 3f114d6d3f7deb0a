"""The cards that a rule of thumb chooses among: each suit's highest and lowest, and those either side of the winner."""

from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.bots.codes import RANKS
from wizard_game.bots.lanes import YES, Column, Lanes, Mask, select, steps
from wizard_game.bots.policy.scorecard import Candidate, Features, PackedDecision, Scorecard
from wizard_game.bots.simulation.packed.deck import OPEN
from wizard_game.bots.simulation.packed.holdings import Holding
from wizard_game.bots.simulation.packed.round import JESTERS, LED, PLAIN, TRUMP, VOIDS, WIZARDS, PackedRound
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move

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


def threats(packed: PackedRound, holdings: Sequence[Holding]) -> list[Column]:
    """By group: whether a later seat is known to be out of it, and whether any trump is left to fear."""
    lanes, suits, voids = packed.lanes, packed.deck.suits, 0
    for tallies in packed.tallies[packed.turn + 1 :]:
        voids |= tallies[VOIDS]
    trumps_out = lanes.nonzero(holdings[suits.index(packed.trump)].unseen) if packed.trump else 0
    harmless = lanes.every(NO_TRUMP_OUT) & (trumps_out ^ lanes.all)
    return [voids >> group & lanes.ones & trumps_out | harmless for group in packed.deck.groups]


def card_decision(
    packed: PackedRound, scorecard: Scorecard, leads: Sequence[Mask], cells: Sequence[Sequence[Column]]
) -> PackedDecision:
    """By group, `leads` says where it is the suit to follow, and `cells` hold the game's own features."""
    lanes, (holdings, _) = packed.lanes, packed.reading(packed.turn)
    position = packed.turn and max(1, 4 + packed.turn - packed.players)  # the lead, early, last but one, last
    context = min(packed.players - 3, 2), position, STAGES[packed.left]
    candidates = []

    def offer(kind: int, role: int, group: _Group, terms: Sequence[Column], rank: Column, height: Column) -> None:
        outcome = group.off_suit | lanes.greater(rank, group.bar) & lanes.ones
        by_height = height << 2 | outcome
        described = [terms[0] | by_height, terms[1] | by_height, *[cell | outcome for cell in terms[2:]]]
        candidates.append(Candidate(group.code | rank, group.legal, (*context, kind, role), described))

    def offer_middle(kind: int, group: _Group, terms: Sequence[Column], held: Holding) -> None:
        for role, rank in zip((_DUCK, _CHEAP_WIN), held.either_side(lanes, group.bar), strict=True):
            is_middle = lanes.greater(rank, held.bottom) & lanes.greater(held.top, rank)
            offer(kind, role, group._replace(legal=group.legal & is_middle), terms, rank, held.height_of(lanes, rank))

    plain, plain_kind = [], PLAIN if packed.trump else _WITHOUT_TRUMP
    for index, (group, held, terms) in enumerate(zip(_groups(packed, leads), holdings, cells, strict=True)):
        kind = packed.kind_of(index)
        if kind in _ROLES_OF_COPIES:
            offer(_SUITLESS, _ROLES_OF_COPIES[kind] + (0 if packed.trump else 2), group, terms, held.top, 0)
            continue
        kind = TRUMP if kind == TRUMP else plain_kind
        offer(kind, _BOTTOM, group, terms, held.bottom, held.bottom_height)
        has_two = lanes.nonzero(held.top ^ held.bottom)
        offer(kind, _TOP, group._replace(legal=group.legal & has_two), terms, held.top, held.top_height)
        if kind != TRUMP:
            plain.append((leads[index], group, terms, held))
        elif packed.turn:
            offer_middle(kind, group, terms, held)
    if packed.turn:
        # Of the plain suits only the one that was led can win, so they share one pair of choices.
        masks, *parts = zip(*plain, strict=True)
        group_led, terms_led, held_led = ([select(each, masks) for each in zip(*rows, strict=True)] for rows in parts)
        offer_middle(plain_kind, _Group(*group_led), terms_led, Holding(*held_led))
    return PackedDecision(scorecard, candidates, packed.play)


def takes_trick(candidate: Candidate, lanes: Lanes) -> Mask:
    """Where the card would take the trick so far."""
    return (candidate.cells[0] & lanes.ones) * YES


def suits_led(packed: PackedRound) -> list[Mask]:
    """By group: where it is the suit to follow."""
    leads = packed.lanes.look_up_each(packed.deck.is_led, packed.marks[LED]) if packed.turn else []
    return leads + [0] * (len(packed.deck.groups) - len(leads))


def _groups(packed: PackedRound, leads: Sequence[Mask]) -> list[_Group]:
    lanes, (holdings, _) = packed.lanes, packed.reading(packed.turn)
    cannot_follow = lanes.all ^ select((held.held for held in holdings), leads)
    is_open = lanes.equal(packed.marks[LED], OPEN)
    groups = []
    for index, (led, held, bar) in enumerate(zip(leads, holdings, packed.bars(), strict=True)):
        is_suit = index < len(packed.deck.suits)
        legal = held.held & (led | cannot_follow) if is_suit else held.held
        off_suit = (led | is_open) ^ lanes.all if is_suit else cannot_follow
        groups.append(_Group(lanes.every(index * RANKS), legal, off_suit & lanes.ones << 1, bar))
    return groups


def card_ratings(packed: PackedRound, legal: Sequence[Move], stake: float) -> dict[Move, float]:
    """The rule of thumb passes over a suit's middle cards, which are put just behind its others."""
    rated = {packed.deck.cards[code]: points for code, points in packed.ratings().items()}
    return {
        card: rated[card]
        if card in rated
        else min(points for other, points in rated.items() if other.suit == card.suit) - stake / 100
        for card in legal
        if isinstance(card, Card)
    }
