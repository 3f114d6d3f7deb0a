"""The plays that the rule of thumb chooses among, with special cards in the hand."""

from collections.abc import Sequence

from wizard_game.bots.codes import RANKS
from wizard_game.bots.lanes import Column, Mask, pick, select
from wizard_game.bots.policy.scorecard import PackedDecision
from wizard_game.bots.simulation.packed.card_features import CardChoices, Group, groups_of, selected_group, suits_led
from wizard_game.bots.simulation.packed.round import PLAIN, TRUMP
from wizard_game.bots.wizard.round import NEED
from wizard_game.bots.wizard.special import deck as codes
from wizard_game.bots.wizard.special.scorecards import CARD_SCORES
from wizard_game.bots.wizard.special.tricks import KNOWN, TURNED, PackedSpecialTricks

_COPIES, _SINGLES, _JUGGLER, _CLOUD, _VAMPIRE = range(2, 7)
"""The further kinds of play."""
_NEXT_NUMBERS = {codes.JUGGLER: (_JUGGLER, 8), codes.CLOUD: (_CLOUD, 10)}
"""A declared card beats what the next number would, but for that number itself."""
_GONE, _SOMEWHERE, _KNOWN_BEHIND, _KNOWN_ELSEWHERE = range(4)
_UNKNOWN_NEED = 3


def play_decision(packed: PackedSpecialTricks) -> PackedDecision:
    lanes, leads, is_trump, choices = packed.lanes, suits_led(packed), packed.is_trump, CardChoices(packed)
    state = _state_of_trick(packed)
    groups = groups_of(packed, leads, [(*terms, state) for terms in packed.card_terms()])
    *suits, jesters, wizards = groups
    for group, where in zip(suits, is_trump, strict=True):
        choices.offer_ends(PLAIN, group, where ^ lanes.all)
    plain_leads = [led & (where ^ lanes.all) for led, where in zip(leads, is_trump, strict=False)]
    trump, plain_led = selected_group(suits, is_trump), selected_group(suits, plain_leads)
    choices.offer_ends(TRUMP, trump, lanes.all)
    if packed.turn:
        choices.offer_middle(TRUMP, trump)
        choices.offer_middle(PLAIN, plain_led)
    rows = (trump, sum(is_trump)), (plain_led, sum(plain_leads))
    _offer_declared(packed, choices, (*rows, (_another_suit(packed, suits, leads), lanes.all)))
    _offer_suitless(packed, choices, jesters, wizards)
    if holds := packed.holds(packed.hands[packed.turn], codes.VAMPIRE):
        rank = packed.marks[TURNED] & lanes.every(RANKS - 1)
        choices.offer_rank(_VAMPIRE, 0, trump, holds, rank, trump.held.height_of(lanes, rank))
    return PackedDecision(CARD_SCORES, choices.candidates, packed.play)


def _state_of_trick(packed: PackedSpecialTricks) -> Column:
    """What the trick holds, and what it would mean to the mover and to the seat that is winning it."""
    lanes, threat = packed.lanes, 0
    for value, code in enumerate((codes.JUGGLER, codes.CLOUD, codes.BOMB), start=1):
        threat = pick(packed.trick_holds(code), lanes.every(value), threat)
    rivals_need = lanes.every(_UNKNOWN_NEED)
    if packed.turn and not packed.bids_are_secret:
        rivals_need = lanes.capped(select((each[NEED] for each in packed.tallies), packed.winning_places()), 2)
    return CARD_SCORES.cell(5, threat, lanes.capped(packed.tallies[packed.turn][NEED], 3), rivals_need)


def _another_suit(packed: PackedSpecialTricks, suits: Sequence[Group], leads: Sequence[Mask]) -> Group:
    """The first that is neither trump nor led."""
    masks, found = [], 0
    for led, is_trump in zip(leads, packed.is_trump, strict=False):
        masks.append((led | is_trump | found) ^ packed.lanes.all)
        found |= masks[-1]
    return selected_group(suits, masks)


def _offer_declared(packed: PackedSpecialTricks, choices: CardChoices, suits: Sequence[tuple[Group, Mask]]) -> None:
    lanes = packed.lanes
    for code, (kind, number) in _NEXT_NUMBERS.items():
        holds = packed.holds(packed.hands[packed.turn], code)
        for role, (group, where) in enumerate(suits):
            if legal := holds & where:
                height = group.held.height_of(lanes, lanes.every(number - 1))
                by_height = height << 2 | group.outcome_of(lanes, lanes.every(number))
                choices.offer(
                    kind, role, group.code | lanes.every(codes.SPARE_RANKS[code]), legal, group.terms, by_height
                )


def _offer_suitless(packed: PackedSpecialTricks, choices: CardChoices, jesters: Group, wizards: Group) -> None:
    """They have no height. In its place stands where the Dragon may be, or for the Dragon, the Fairy."""
    lanes, hand = packed.lanes, packed.hands[packed.turn]
    dragon, fairy = _whereabouts(packed, codes.DRAGON) << 2, _whereabouts(packed, codes.FAIRY) << 2
    shapeshifter, spare = packed.holds(hand, codes.SHAPESHIFTER), lanes.every(codes.SPARE_RANKS[codes.SHAPESHIFTER])
    for role, group in enumerate((jesters, wizards)):
        by_height = dragon * role | group.outcome_of(lanes, lanes.ones)
        choices.offer(_COPIES, role, group.code | group.held.top, group.legal, group.terms, by_height)
        if shapeshifter:
            choices.offer(_COPIES, role + 2, group.code | spare, shapeshifter, group.terms, by_height)
    counts, is_first = packed.trick_holds(codes.BOMB) ^ lanes.all, lanes.every(not packed.turn)
    singles = (
        (_SINGLES, codes.DRAGON, wizards, fairy | counts & (packed.trick_holds(codes.FAIRY) ^ lanes.all) & lanes.ones),
        (_SINGLES, codes.FAIRY, jesters, dragon | counts & packed.trick_holds(codes.DRAGON) & lanes.ones | is_first),
        (_SINGLES, codes.BOMB, jesters, 0),
        (_SINGLES, codes.WITCH, jesters, is_first),
        (_VAMPIRE, codes.WEREWOLF, jesters, wizards.outcome_of(lanes, lanes.ones)),
    )
    for index, (kind, code, like, by_height) in enumerate(singles):
        if holds := packed.holds(hand, code):
            role = index if kind == _SINGLES else 1
            choices.offer(kind, role, lanes.every(code), holds, like.terms, by_height | like.off_suit)


def _whereabouts(packed: PackedSpecialTricks, code: int) -> Column:
    lanes, bit, whereabouts = packed.lanes, codes.bit_of(code), packed.lanes.every(_SOMEWHERE)
    for place, tallies in enumerate(packed.tallies):
        if tallies[KNOWN]:
            known = lanes.every(_KNOWN_BEHIND if place > packed.turn else _KNOWN_ELSEWHERE)
            whereabouts = pick(packed.has(tallies[KNOWN], bit), known, whereabouts)
    return whereabouts & (packed.holds(packed.live, code) ^ packed.holds(packed.hands[packed.turn], code))
