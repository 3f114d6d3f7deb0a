"""What the reading network is told: for each unseen card and each hidden hand, what speaks for that hand holding it.

Most of it is what the seat would have done otherwise. A seat that needed a trick and let it go is unlikely to hold a
card that would have taken it.
"""

from collections.abc import Mapping

import numpy as np

from wizard_game.bots.features import Features, Named, describe_cards, stacked, table_and_suits
from wizard_game.bots.rounds.cards import CODES, IS_LOW, NO_CARD, NO_SUIT, SUIT, Array, by_code, power
from wizard_game.bots.rounds.extreme import BLACK, RED, WHITE, ExtremeViews
from wizard_game.bots.rounds.rounds import Rounds, Turn, Views, by_seat
from wizard_game.bots.rounds.wizard import NO_BID, WizardViews
from wizard_game.core.cards import JESTER, WIZARD

_IS_HIGH = by_code(lambda card: card.suit is not None and card.rank >= 11, bool)


def hidden_seats(views: Views) -> range:
    """The seats whose hands the mover cannot see, counted from the mover."""
    return range(1) if isinstance(views, WizardViews) and views.is_blind else range(1, views.rules.players)


def accounts_of(views: Views, cards: Array) -> Array:
    """The account that each card counts towards: a bid covers the whole hand, and seals cover one colour each."""
    return SUIT.take(cards) * isinstance(views, ExtremeViews)


def clues_of(rounds: Rounds, turn: Turn, views: Views, unseen: Array, manners: Mapping[str, Array]) -> Features:
    """What the reading network is told.

    `unseen` is [card, round]. The choices are those cards for each hidden seat in turn.
    """
    table, suits = table_and_suits(views, manners)
    seats = hidden_seats(views)
    # The clues are [seat, card, round], and what has been played has the trick before those.
    own_index = views.seat_index[seats, None]
    played, to_beat, wanted = (
        by_seat(each[: rounds.trick + 1], own_index) for each in (rounds.played, rounds.had_to_beat, rounds.wanted)
    )
    suit = SUIT.take(unseen)
    led = np.where(IS_LOW.take(to_beat), NO_SUIT, rounds.suits_led[: rounds.trick + 1, None, None, turn.rounds])
    clues: Named = {
        **describe_cards(views, unseen, suits),
        **{f"holder_{name}": values[seats, None] for name, values in manners.items()},
        **_other_choices(unseen, played, to_beat, wanted > 0, led, views.trump),
        **_calls(views, seats, suit),
        "holder_place": (views.place + np.array(seats)[:, None, None]) % views.rules.players,
        "holder_is_dealer": own_index // rounds.count == rounds.dealer,
        "holder_is_void": views.voids[seats, None] >> suit & 1,
        "holder_voids": np.bitwise_count(views.voids[seats, None]),
        "holder_took": by_seat(rounds.taken, own_index),
        "played_of_suit": _total((SUIT.take(played) == suit) & (played != NO_CARD)),
        "played_trumps": _total((SUIT.take(played) == views.trump) & (views.trump != NO_SUIT)),
        "played_wizards": _total(played == CODES[WIZARD]),
        "played_jesters": _total(played == CODES[JESTER]),
        "played_high": _total(_IS_HIGH.take(played)),
        "played_high_of_suit": _total(_IS_HIGH.take(played) & (SUIT.take(played) == suit)),
    }
    hand = describe_cards(views, views.hand, suits)
    choices = stacked(clues, (len(seats), *unseen.shape)).reshape(len(clues), -1, unseen.shape[1])
    names = {"table": list(table), "hand": list(hand), "choices": list(clues)}
    return Features(stacked(table, views.trump.shape), stacked(hand, views.hand.shape), choices, names)


def _total(by_trick: Array) -> Array:
    total: Array = by_trick.sum(axis=0, dtype=np.int8)
    return total


def _other_choices(cards: Array, played: Array, to_beat: Array, wanted: Array, led: Array, trump: Array) -> Named:
    """Counts the plays at which the seat could have played the card, by how it played and how the card compares."""
    suit, played_suit, is_lead = SUIT.take(cards), SUIT.take(played), to_beat == NO_CARD
    mark = power(to_beat, led, trump)
    played_power, card_power = power(played, led, trump), power(cards, led, trump)
    did_beat, would_beat = played_power > mark, card_power > mark
    was_legal = (played != NO_CARD) & ((suit == led) | (suit == NO_SUIT) | (played_suit != led) | (led == NO_SUIT))
    is_alike, same_suit = was_legal & (did_beat == would_beat), (suit == played_suit) & (suit != NO_SUIT)
    comparisons = {
        "higher": is_alike & same_suit & (card_power > played_power),
        "lower": is_alike & same_suit & (card_power < played_power),
        "stronger": is_alike & ~same_suit & (card_power > played_power),
        "weaker": is_alike & ~same_suit & (card_power <= played_power),
        "opposite": was_legal & ~is_alike,
    }
    plays = {"led": is_lead, "beat": did_beat & ~is_lead, "ducked": ~did_beat}
    return {
        f"{mood}_{play}_{comparison}": _total(is_mood & is_play & compares)
        for mood, is_mood in (("wanting", wanted), ("sated", ~wanted))
        for play, is_play in plays.items()
        for comparison, compares in comparisons.items()
    }


def _calls(views: Views, seats: range, suit: Array) -> Named:
    if isinstance(views, WizardViews):
        bids = views.bids[seats, None]
        has_bid = bids != NO_BID
        return {
            "holder_has_bid": has_bid,
            "holder_bid": bids * has_bid,
            "holder_bid_0": bids == 0,
            "holder_bid_share": has_bid * (2 * views.rules.players * bids.astype(int)) // views.size,
            "holder_needs": (bids - views.taken[seats, None]) * has_bid,
            "holder_wants": bids > views.taken[seats, None],
        }
    assert isinstance(views, ExtremeViews)
    seals, rounds = views.seals[:, seats], np.arange(suit.shape[1])
    return {
        "holder_seals_of_suit": np.moveaxis(seals[suit, :, rounds], -1, 0),
        "holder_claimed_of_suit": np.moveaxis(views.claimed[:, seats][suit, :, rounds], -1, 0),
        "holder_claimed": views.claimed[:, seats, None].sum(axis=0),
        "holder_claimed_red": views.claimed[RED, seats, None],
        **{f"holder_seals_{seal}": seals[seal, :, None] for seal in (RED, WHITE, BLACK)},
        "holder_seals": seals[:BLACK, :, None].sum(axis=0),
        "holder_is_black_wizard": views.is_black_wizard[seats, None],
        "holder_has_predicted": views.has_predicted[seats, None],
    }
