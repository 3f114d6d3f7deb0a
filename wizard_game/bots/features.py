"""A seat's view as the small whole numbers that a network reads.

There are three groups: the table, each card of the hand, and each choice. A choice is described as a card is, so that
a suit looks like a middle card of that suit. Cards are placed among the unseen ones, and suits have no names, so that
what is learned of one holds for all.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from wizard_game.bots.rounds.cards import (
    ABOVE,
    BELOW,
    BIT,
    CODES,
    JESTERS,
    NO_CARD,
    NO_SUIT,
    SUIT,
    SUITS,
    WIZARDS,
    Array,
    by_code,
    codes_of,
    power,
    set_of,
)
from wizard_game.bots.rounds.extreme import BLACK, RED, WHITE, ExtremeViews
from wizard_game.bots.rounds.rounds import Ask, Choices, Views
from wizard_game.bots.rounds.special import IS_CLOUD, IS_JUGGLER
from wizard_game.bots.rounds.wizard import NO_BID, WizardViews
from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS

Named = dict[str, Any]
"""Arrays by name. A plain number holds for every round."""

_RANK = by_code(lambda card: max(0, card.rank) if card.suit else 0)
_MIDDLE_CARDS = codes_of(Card(suit, 8) if suit else Card(None, -9) for suit in SUITS)
_HIGHEST_BIT = np.concatenate([[0], np.repeat(1 << np.arange(16), 1 << np.arange(16))]).astype(np.uint16)
_EACH_SUIT = np.arange(NO_SUIT + 1, dtype=np.int8)[:, None]
_IS_KIND = {
    **{name: by_code(card.__eq__, bool) for name, card in SPECIAL_CARDS.items() if name != "werewolf"},
    "juggler": IS_JUGGLER,
    "cloud": IS_CLOUD,
}
_ASKS = {
    "wizard": (Ask.TRUMP, Ask.BID),
    "special": tuple(Ask)[: Ask.GIVE + 1],
    "extreme": (Ask.ROB, Ask.SEALS, Ask.BLACK_WIZARD, Ask.PAY),
}
_count = np.bitwise_count


class Features(NamedTuple):
    table: Array
    """[feature, round]."""
    hand: Array
    """[feature, card, round]."""
    choices: Array
    """[feature, choice, round]."""
    names: Mapping[str, Sequence[str]]
    """The features' names, for each of those three groups."""


def features_of(views: Views, choices: Choices, manners: Mapping[str, Array]) -> Features:
    """What the network is told of a position. `manners` says how each seat plays, by seat and round."""
    table, suits = table_and_suits(views, manners)
    hand = describe_cards(views, views.hand, suits) | _numbers(views, None)
    names = {"table": list(table), "hand": list(hand), "choices": list(hand)}
    if views.ask in (Ask.CARD, Ask.PASS):
        described = stacked(hand, views.hand.shape)
        return Features(stacked(table, views.trump.shape), described, described, names)
    answers = choices.answers
    if views.ask in (Ask.TRUMP, Ask.PAY):
        options = describe_cards(views, _MIDDLE_CARDS.take(answers), suits) | _numbers(views, None)
    elif views.ask in (Ask.DECLARE, Ask.TAKE, Ask.GIVE):
        options = describe_cards(views, answers, suits) | _numbers(views, None)
    else:
        colour = views.colour if isinstance(views, ExtremeViews) else np.full_like(views.trump, NO_SUIT)
        options = describe_cards(views, _MIDDLE_CARDS.take(colour)[None], suits) | _numbers(views, answers)
    groups = stacked(table, views.trump.shape), stacked(hand, views.hand.shape), stacked(options, answers.shape)
    return Features(*groups, names)


def stacked(named: Named, shape: tuple[int, ...]) -> Array:
    features = np.empty((len(named), *shape), np.int8)
    for index, values in enumerate(named.values()):
        features[index] = values
    return features


def table_and_suits(views: Views, manners: Mapping[str, Array]) -> tuple[Named, Named]:
    """The table's features by round, and those that all cards of a suit share, by suit and round."""
    players, unseen, own = views.rules.players, views.unseen[: NO_SUIT + 1], set_of(views.hand)[: NO_SUIT + 1]
    is_suit = _EACH_SUIT != NO_SUIT
    own, unseen = own * is_suit, unseen * is_suit
    is_void = (views.voids[:, None] >> _EACH_SUIT) & 1
    lacks_trump, lacks_led = (views.voids >> views.trump) & 1, (views.voids >> views.led) & 1
    plays_later = views.place + np.arange(players, dtype=np.int8)[:, None] < players
    is_winning = (views.winner == np.arange(players)[:, None]) & (views.best_card != NO_CARD)
    may_trump = is_void[1:] & ~lacks_trump[1:, None]
    highest = _HIGHEST_BIT.take(own)
    second = _HIGHEST_BIT.take(own - highest)
    third = _HIGHEST_BIT.take(own - highest - second)
    suits = {
        "own": own,
        "unseen": unseen,
        "is_trump": (views.trump == _EACH_SUIT) & is_suit,
        "is_led": (views.led == _EACH_SUIT) & is_suit,
        "unseen_above_highest": _count(unseen & -highest),
        "unseen_above_second": _count(unseen & -second),
        "unseen_above_third": _count(unseen & -third),
        "unseen_below_lowest": _count(unseen & ((own & -own) - 1)),
        "voids": is_void[1:].sum(axis=0, dtype=np.int8),
        "may_trump": may_trump.sum(axis=0, dtype=np.int8),
    }
    rounds = np.arange(len(views.trump))
    table: Named = {
        **{f"asks_{ask.name.lower()}": views.ask is ask for ask in _ASKS[views.rules.edition]},
        "players": players,
        "size": views.size,
        "tricks_left": views.tricks_left,
        **{f"{left}_tricks_left": views.tricks_left == left for left in (1, 2, 3)},
        "leads": views.place == 0,
        "is_last": views.place == players - 1,
        "seats_after": players - 1 - views.place,
        "unseen_trumps": _count(unseen[views.trump, rounds]),
        "unseen_led": _count(unseen[views.led, rounds]),
        "own_led": _count(own[views.led, rounds]),
        "suits_held": (own > 0).sum(axis=0, dtype=np.int8),
        "best_is_trump": (SUIT.take(views.best_card) == views.trump) & (views.trump != NO_SUIT),
        "led_is_trump": (views.led == views.trump) & (views.trump != NO_SUIT),
        "unseen_above_best": _count(unseen[SUIT.take(views.best_card), rounds] & ABOVE.take(views.best_card)),
    }
    seats = {"plays_later": plays_later, "is_winning": is_winning, "lacks_trump": lacks_trump, "lacks_led": lacks_led}
    if isinstance(views, ExtremeViews):
        _add_seals(views, table, suits, seats, is_void)
    else:
        assert isinstance(views, WizardViews)
        _add_bids(views, table, suits, seats, may_trump)
    for name, values in {**seats, **manners}.items():
        table |= by_other_seat(name, values, views)
    return table, suits


def by_other_seat(name: str, values: Array, views: Views) -> dict[str, Array]:
    """One named feature for each other seat. The seat before is always the last, since the neighbours matter most."""
    others, most = list(values[1:]), views.rules.seat_counts[-1] - 1
    others[-1:-1] = [np.zeros(values.shape[1:], np.int8)] * (most - len(others))
    return {f"{name}_{seat}": each for seat, each in enumerate(others, start=1)}


def describe_cards(views: Views, cards: Array, suits: Named) -> Named:
    """The cards' features, each as [card, round]."""
    cards, is_hand = cards.astype(np.intp), cards is views.hand  # or each look-up would convert them again
    suit = SUIT.take(cards)
    suit_index = suit * np.intp(len(views.trump)) + np.arange(len(views.trump))
    named: Named = {name: values.take(suit_index) for name, values in suits.items()}
    own, unseen, above, below = named.pop("own"), named.pop("unseen"), ABOVE.take(cards), BELOW.take(cards)
    unseen_above, unseen_below = _count(unseen & above), _count(unseen & below)
    beats = power(cards, views.led, views.trump) > power(views.best_card, views.led, views.trump)
    named |= {
        "rank": _RANK.take(cards),
        "unseen_above": unseen_above,
        "unseen_below": unseen_below,
        "is_highest": (unseen_above == 0) & (suit != NO_SUIT),
        "is_lowest": (unseen_below == 0) & (suit != NO_SUIT),
        "own_above": _count(own & above),
        "own_below": _count(own & below),
        "beats_best": beats & (views.place > 0),
    }
    if isinstance(views, WizardViews):
        named |= {"wizard": cards == CODES[WIZARD], "jester": cards == CODES[JESTER]}
        if views.rules.special_cards:
            named |= {name: is_kind.take(cards) for name, is_kind in _IS_KIND.items()}
        # A blind seat's "hand" is the others' cards, in their order.
        later = views.place + np.arange(1, len(cards) + 1)[:, None] < views.rules.players
        named["is_played_later"] = later if views.is_blind and is_hand else 0
    return named


def _numbers(views: Views, numbers: Array | None) -> Named:
    """The features for the choices that are numbers. They are all 0 for a card."""
    names = ("number", "number_0", "number_1", "number_2", "number_then")
    if numbers is None:
        return dict.fromkeys(names, 0)
    if isinstance(views, WizardViews):  # the tricks that the seat would need
        then = numbers - views.taken[0]
    elif isinstance(views, ExtremeViews) and views.ask is Ask.ROB:  # the seals that the victim has
        then = views.seals.sum(axis=0)
    else:  # the seals that would be robbed
        assert isinstance(views, ExtremeViews)
        then = np.maximum(0, numbers - views.pool[views.colour, np.arange(len(views.colour))])
    return dict(zip(names, (numbers, numbers == 0, numbers == 1, numbers == 2, then), strict=True))


def _add_bids(views: WizardViews, table: Named, suits: Named, seats: Named, trumps: Array) -> None:
    has_bid = views.bids != NO_BID
    needs = (views.bids - views.taken) * has_bid
    is_done, wants = has_bid & (needs == 0), needs > 0
    seats |= {
        "has_bid": has_bid,
        "bid": views.bids * has_bid,
        "needs": needs * wants,
        "needs_none": is_done,
        "wants": wants,
        "cannot_make": (needs < 0) | (needs > views.tricks_left),
    }
    suits["would_trump"] = (trumps & wants[1:, None]).sum(axis=0, dtype=np.int8)
    suits["next_may_trump"] = trumps[0]
    surplus = (needs * wants).sum(axis=0, dtype=np.int8) - views.tricks_left
    later, winning = seats["plays_later"][1:], seats["is_winning"]
    table |= {
        "bid": seats["bid"][0],
        "needs": needs[0],
        **{f"needs_{count}": has_bid[0] & (needs[0] == count) for count in range(3)},
        "is_over": needs[0] < 0,
        "needs_all": needs[0] >= views.tricks_left,
        "overbid_by": surplus,
        "is_overbid": surplus > 0,
        "is_underbid": surplus < 0,
        "bids_to_come": (~has_bid).sum(axis=0, dtype=np.int8),
        "later_wanting": (later & wants[1:]).sum(axis=0, dtype=np.int8),
        "later_done": (later & is_done[1:]).sum(axis=0, dtype=np.int8),
        "winner_wants": (winning & wants).any(axis=0),
        "winner_is_done": (winning & is_done).any(axis=0),
        "has_trump": views.trump != NO_SUIT,
        "best_is_wizard": views.best_card == CODES[WIZARD],
        "best_is_jester": views.best_card == CODES[JESTER],
        "unseen_wizards": views.unseen[WIZARDS],
        "unseen_jesters": views.unseen[JESTERS],
        "stock": (len(views.rules.deck) - views.size * views.rules.players) // 4,
        "restricts_dealer": views.restricts_dealer,
        "bids_are_hidden": views.rules.bids != "open" and views.ask is Ask.BID,
        "bids_are_secret": views.rules.bids == "secret",
        "is_blind": views.is_blind,
    }
    if views.rules.special_cards:
        table |= {"turned_rank": _RANK.take(views.turned_up), "turned_wizard": views.turned_up == CODES[WIZARD]}
        for name, is_kind in _IS_KIND.items():
            table[f"unseen_{name}"] = views.unseen[NO_SUIT] & BIT[CODES[SPECIAL_CARDS[name]]] > 0
            table[f"turned_{name}"] = is_kind.take(views.turned_up)
            table[f"trick_has_{name}"] = is_kind.take(views.faces).any(axis=0)


def _add_seals(views: ExtremeViews, table: Named, suits: Named, seats: Named, is_void: Array) -> None:
    rounds, seals = np.arange(len(views.trump)), views.seals
    is_suit = _EACH_SUIT != NO_SUIT
    coloured = seals[: NO_SUIT + 1] * is_suit[:, None]
    of_led = coloured[views.led, :, rounds].T
    wanted = seals[:BLACK].sum(axis=0, dtype=np.int8)
    own_seats = {"seals": wanted, "red": seals[RED], "white": seals[WHITE], "black": seals[BLACK], "led_seals": of_led}
    own_seats |= {"is_black_wizard": views.is_black_wizard, "has_predicted": views.has_predicted}
    seats |= own_seats
    suits |= {
        "is_asked": (views.colour == _EACH_SUIT) & is_suit,
        "is_to_predict": (views.colour > _EACH_SUIT) & ~views.has_predicted[0],
        "seals": coloured[:, 0],
        "has_seal": coloured[:, 0] > 0,
        "in_pool": views.pool[: NO_SUIT + 1] * is_suit,
        "others_seals": coloured[:, 1:].sum(axis=1, dtype=np.int8),
        "black_wizard_lacks": (is_void[1:] & views.is_black_wizard[1:, None]).any(axis=0),
        **by_other_seat("seals", coloured.swapaxes(0, 1), views),
        **by_other_seat("void", is_void, views),
    }
    later, winning = seats["plays_later"][1:], seats["is_winning"]
    fits = (of_led > 0) | (seals[WHITE] > 0)
    table |= {
        **{name: values[0] for name, values in own_seats.items()},
        "has_no_seals": wanted[0] == 0,
        "has_fitting_seal": fits[0],
        "overbid_by": wanted.sum(axis=0, dtype=np.int8) - views.tricks_left,
        "later_fitting": (later & fits[1:]).sum(axis=0, dtype=np.int8),
        "winner_fits": ((fits | (seals[RED] > 0) & table["best_is_trump"]) & winning).any(axis=0),
        "winner_is_black_wizard": (winning & views.is_black_wizard).any(axis=0),
        "black_wizard_plays_later": (later & views.is_black_wizard[1:]).any(axis=0),
        "has_black_wizard": views.is_black_wizard.any(axis=0),
        "black_wizard_owes": np.maximum(0, views.price - seals[BLACK].sum(axis=0, dtype=np.int8)),
        "white_in_pool": views.pool[WHITE],
        "black_in_pool": views.pool[BLACK],
        "white_penalty": views.rules.white_penalty,
    }
