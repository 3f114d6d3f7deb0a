import random
from collections import Counter
from itertools import chain
from statistics import fmean

from tests.bots.positions import dealt_match, decisions, early_view
from wizard_game.bots.by_game import position_of
from wizard_game.bots.inference.beliefs import Beliefs, Sampling
from wizard_game.bots.inference.sampler import VOID, DealSampler, Holder, TrickChance
from wizard_game.core.cards import WIZARD, parse_card


def imagined_hands(view, count, deals_to_read=0):
    """By deal: the cards of each seat that the view cannot see."""
    position = position_of(view)
    cards = [position.simulator.deck.cards[code] for code in position.knowledge.unseen]
    return [
        {
            seat: [card for card, owner in zip(cards, world.deal, strict=True) if owner == holder]
            for holder, seat in enumerate(position.knowledge.hidden_seats)
        }
        for world in Beliefs(position.evidence, random.Random(0), Sampling(1, deals_to_read)).worlds(count, sweeps=1)
    ]


def test_imagined_deals_fit_all_that_the_seat_has_seen():
    for match in (dealt_match("wizard", 4, {"schedule": [11]}), dealt_match("extreme", 4, {"rounds": 1})):
        for view in decisions(match):
            for hands in imagined_hands(view, 3):
                everything = Counter([*view.hand, *view.shown_cards, *chain(*hands.values())])
                assert everything <= Counter(view.rules.deck)
                for seat, hand in hands.items():
                    assert len(hand) == view.cards_held[seat]
                    assert not view.voids[seat] & {card.suit for card in hand}


def test_deals_that_no_lawful_swap_joins_are_equally_likely():
    holders = [Holder(1, [VOID if card == seat else 0 for card in range(3)]) for seat in range(3)]
    deals = Counter(
        DealSampler([TrickChance(0, 0)] * 3, holders, random.Random(seed)).deals(1, 1)[0] for seed in range(400)
    )
    assert set(deals) == {bytes([1, 2, 0]), bytes([2, 0, 1])}
    assert min(deals.values()) > 160


def test_a_high_bid_suggests_wizards():
    view = early_view(("W W Y9", "R1 R2 R3", "G1 G2 G3"), "Y1", "bid 3, bid 0")
    deals = imagined_hands(view, 300)
    high, low = (fmean(hands[seat].count(WIZARD) for hands in deals) for seat in (0, 1))
    assert high > 10 * low


def test_a_seat_that_ducks_low_has_no_higher_card_that_would_have_lost():
    hands = ("R13 B1 B2 B3 B4", "R2 G1 G2 G3 G4", "R3 G9 G8 Y2 Y3")
    view = early_view(hands, "Y1", "bid 1, bid 0, bid 1, R13, R2")
    high_reds = {parse_card(f"R{rank}") for rank in range(8, 13)}
    unread, read = (
        fmean(len(high_reds.intersection(hands[1])) for hands in imagined_hands(view, 500, deals)) for deals in (0, 500)
    )
    assert read < 0.8 * unread
