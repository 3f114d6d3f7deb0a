"""The cards that a rule of thumb chooses among: each suit's highest and lowest, and those either side of the winner."""

from collections.abc import Mapping, Sequence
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


class Group(NamedTuple):
    """A group as it stands to the trick in play."""

    code: Column
    legal: Mask
    off_suit: Column
    bar: Column
    terms: Sequence[Column]
    held: Holding

    def outcome_of(self, lanes: Lanes, rank: Column) -> Column:
        return self.off_suit | lanes.greater(rank, self.bar) & lanes.ones


def card_context(kinds: int) -> Features:
    """The kinds are plain suits and trumps, and then in some games the suitless cards and the suits without trump."""
    return {"players": 3, "position": 4, "stage": 4, "kind": kinds, "role": 4}


def threats(packed: PackedRound, holdings: Sequence[Holding]) -> list[Column]:
    """By group: whether a later seat is known to be out of it, and whether any trump is left to fear."""
    lanes, voids = packed.lanes, 0
    for tallies in packed.tallies[packed.turn + 1 :]:
        voids |= tallies[VOIDS]
    trumps_out = lanes.nonzero(packed.trumps_in([held.unseen for held in holdings]))
    harmless = lanes.every(NO_TRUMP_OUT) & (trumps_out ^ lanes.all)
    return [voids >> group & lanes.ones & trumps_out | harmless for group in packed.deck.groups]


class CardChoices:
    """Gathers the candidates of the card that is next."""

    def __init__(self, packed: PackedRound) -> None:
        self._lanes = packed.lanes
        position = packed.turn and max(1, 4 + packed.turn - packed.players)  # the lead, early, last but one, last
        self._context = min(packed.players - 3, 2), position, STAGES[packed.left]
        self.candidates: list[Candidate] = []

    def offer(
        self, kind: int, role: int, answer: Column, legal: Mask, terms: Sequence[Column], by_height: Column
    ) -> None:
        """`by_height` ends in the outcome."""
        outcome = by_height & self._lanes.every(3)
        described = [terms[0] | by_height, terms[1] | by_height, *[cell | outcome for cell in terms[2:]]]
        self.candidates.append(Candidate(answer, legal, (*self._context, kind, role), described))

    def offer_rank(self, kind: int, role: int, group: Group, legal: Mask, rank: Column, height: Column) -> None:
        by_height = height << 2 | group.outcome_of(self._lanes, rank)
        self.offer(kind, role, group.code | rank, legal, group.terms, by_height)

    def offer_ends(self, kind: int, group: Group, where: Mask) -> None:
        held, legal = group.held, group.legal & where
        self.offer_rank(kind, _BOTTOM, group, legal, held.bottom, held.bottom_height)
        has_two = self._lanes.nonzero(held.top ^ held.bottom)
        self.offer_rank(kind, _TOP, group, legal & has_two, held.top, held.top_height)

    def offer_middle(self, kind: int, group: Group) -> None:
        lanes, held = self._lanes, group.held
        for role, rank in zip((_DUCK, _CHEAP_WIN), held.either_side(lanes, group.bar), strict=True):
            is_middle = lanes.greater(rank, held.bottom) & lanes.greater(held.top, rank)
            self.offer_rank(kind, role, group, group.legal & is_middle, rank, held.height_of(lanes, rank))


def card_decision(
    packed: PackedRound, scorecard: Scorecard, leads: Sequence[Mask], cells: Sequence[Sequence[Column]]
) -> PackedDecision:
    """By group, `leads` says where it is the suit to follow, and `cells` hold the game's own features."""
    choices, groups = CardChoices(packed), groups_of(packed, leads, cells)
    plain, plain_kind = [], PLAIN if packed.trump else _WITHOUT_TRUMP
    for index, group in enumerate(groups):
        kind = packed.kind_of(index)
        if kind in _ROLES_OF_COPIES:
            role = _ROLES_OF_COPIES[kind] + (0 if packed.trump else 2)
            choices.offer_rank(_SUITLESS, role, group, group.legal, group.held.top, 0)
            continue
        choices.offer_ends(TRUMP if kind == TRUMP else plain_kind, group, packed.lanes.all)
        plain.append(0 if kind == TRUMP else leads[index])
        if kind == TRUMP and packed.turn:
            choices.offer_middle(kind, group)
    if packed.turn:
        # Of the plain suits only the one that was led can win, so they share one pair of choices.
        choices.offer_middle(plain_kind, selected_group(groups, plain))
    return PackedDecision(scorecard, choices.candidates, packed.play)


def selected_group(groups: Sequence[Group], masks: Sequence[Mask]) -> Group:
    """In each lane, the group whose mask is set there."""
    present = [(group, mask) for group, mask in zip(groups, masks, strict=False) if mask] or [(groups[0], 0)]
    chosen, masks = zip(*present, strict=True)
    *columns, terms, held = zip(*chosen, strict=True)
    code, legal, off_suit, bar = (select(each, masks) for each in columns)
    terms_there, held_there = ([select(each, masks) for each in zip(*rows, strict=True)] for rows in (terms, held))
    return Group(code, legal, off_suit, bar, terms_there, Holding(*held_there))


def takes_trick(candidate: Candidate, lanes: Lanes) -> Mask:
    """Where the card would take the trick so far."""
    return (candidate.cells[0] & lanes.ones) * YES


def suits_led(packed: PackedRound) -> list[Mask]:
    """By group: where it is the suit to follow."""
    leads = packed.lanes.look_up_each(packed.deck.is_led, packed.marks[LED]) if packed.turn else []
    return leads + [0] * (len(packed.deck.groups) - len(leads))


def groups_of(packed: PackedRound, leads: Sequence[Mask], cells: Sequence[Sequence[Column]]) -> list[Group]:
    lanes, (holdings, _) = packed.lanes, packed.reading(packed.turn)
    cannot_follow = lanes.all ^ select((held.held for held in holdings), leads)
    is_open = lanes.equal(packed.marks[LED], OPEN)
    groups = []
    for index, (led, held, bar) in enumerate(zip(leads, holdings, packed.bars(), strict=True)):
        is_suit = index < len(packed.deck.suits)
        legal = held.held & (led | cannot_follow) if is_suit else held.held
        off_suit = (led | is_open) ^ lanes.all if is_suit else cannot_follow
        groups.append(Group(lanes.every(index * RANKS), legal, off_suit & lanes.ones << 1, bar, cells[index], held))
    return groups


def card_ratings(packed: PackedRound, legal: Sequence[Move], stake: float) -> dict[Move, float]:
    return with_middle_cards(
        {packed.deck.cards[code]: points for code, points in packed.ratings().items()}, legal, stake
    )


def with_middle_cards(rated: Mapping[Card, float], legal: Sequence[Move], stake: float) -> dict[Move, float]:
    """The rule of thumb passes over a suit's middle cards, which are put just behind its others."""
    return {
        card: rated[card]
        if card in rated
        else min(points for other, points in rated.items() if other.suit == card.suit) - stake / 100
        for card in legal
        if isinstance(card, Card)
    }
