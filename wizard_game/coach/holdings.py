"""What another seat holds on the imagined deals, and what the coach therefore believes of its hand.

A holding is a card, such as `W`, or a suit. `no` before either means that the seat has none.
"""

import math
from collections.abc import Iterator

import numpy as np

from wizard_game.bots.rounds.cards import CODES, SUIT, SUITS, Array
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.coach.clauses import LIKELY, Clause, Figure, said, spaced
from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.tricks import beats
from wizard_game.core.view import View

_PROBABLE = 0.66
_NEWS = 0.15
"""A belief is worth telling if the seat's calls and plays have raised its chance by this much."""
_FEWEST_DEALS = 50


def holds(play_outs: PlayOuts, seat: int, holding: str) -> Array:
    """For each deal, whether the seat has the holding: a card or a suit, or after "no" the lack of it."""
    hand, (*no, what) = play_outs.rounds.hands[:, seat], holding.split()
    parse = play_outs.position.view.rules.parse_card
    fits = SUIT.take(hand) == SUITS.index(Suit(what)) if what in list(Suit) else hand == CODES[parse(what)]
    deals: Array = fits.any(axis=0) != bool(no)
    return deals


def beliefs_about(play_outs: PlayOuts, seat: int) -> list[Clause]:
    """The suits that the seat has shown to lack, and the likely holding that its calls and plays say most about."""
    view, unseen = play_outs.position.view, play_outs.position.knowledge.unseen
    if view.hands[seat] is not None or not view.cards_held[seat]:
        return []
    voids = [suit for suit in view.rules.suits if suit in view.voids[seat]]
    shown = said("has_shown_out", seat=seat, suits=spaced(voids)) if voids else []
    possible, found = [card for card in unseen if card.suit not in voids], []
    for holding, cards in _holdings(view, possible):
        none = math.comb(len(possible) - len(cards), view.cards_held[seat]) / max(
            1, math.comb(len(possible), view.cards_held[seat])
        )
        for name, by_chance in ((holding, 1 - none), (f"no {holding}", none)):
            chance = float(np.mean(holds(play_outs, seat, name)))
            if chance >= max(_PROBABLE, by_chance + _NEWS) and (sign := _sign_of(view, seat, name, cards)):
                figure = Figure("", f"holds {seat} {name}", min(99, round(100 * chance)), LIKELY)
                found.append((chance - by_chance, [*said("belief", (figure,), seat=seat, holding=name), *sign]))
    likeliest = max(found, key=lambda each: each[0])[1] if found and play_outs.deals >= _FEWEST_DEALS else []
    return likeliest + shown


def _holdings(view: View, possible: list[Card]) -> Iterator[tuple[str, list[Card]]]:
    """The holdings that are worth a look, each with the unseen cards that would make it true."""
    suits = {str(suit): [card for card in possible if card.suit == suit] for suit in view.rules.suits}
    tops = [max(cards, key=lambda card: card.rank) for cards in suits.values() if cards]
    singles = {str(card): [card] * possible.count(card) for card in (WIZARD, JESTER, *tops)}
    return ((name, cards) for name, cards in (singles | suits).items() if cards)


def _sign_of(view: View, seat: int, holding: str, cards: list[Card]) -> list[Clause]:
    """Something that the seat has done, and that speaks for the holding."""
    has_it, wanted = not holding.startswith("no "), view.tricks_wanted(seat)
    top = max(cards, key=lambda card: card.rank)
    if not has_it and (passed_up := _trick_passed_up(view, seat, cards)):
        return passed_up
    if wanted is None:
        return []
    is_winner = top == WIZARD or (top.suit is not None and (top.suit == view.trump or len(cards) == 1))
    if top.suit and view.rules.calls_by_suit:
        wants = view.wants_trick(seat, top.suit)
        may_be_white = all(view.wants_trick(seat, suit) for suit in view.rules.suits)
        is_a_sign = wants == has_it and not may_be_white
        return said("sign_seal" if wants else "sign_no_seal", seat=seat, suit=top.suit) if is_a_sign else []
    if is_winner and has_it and wanted * view.players >= view.cards_held[seat]:
        return said("sign_needs", seat=seat, n=wanted, m=view.cards_held[seat])
    if (top == JESTER if has_it else is_winner) and wanted * view.players < view.cards_held[seat]:
        return said("sign_few" if wanted > 0 else "sign_none", seat=seat, n=wanted, m=view.cards_held[seat])
    return []


def _trick_passed_up(view: View, seat: int, cards: list[Card]) -> list[Clause]:
    """Names the latest trick that the seat wanted and let go, though any of these cards could have taken it."""
    for number, trick in reversed(list(enumerate((*view.tricks, view.trick), start=1))):
        place = trick.seats.index(seat) if seat in trick.seats else 0
        before = trick._replace(cards=trick.cards[:place], declared=()).ranked(view.trump)
        if not place or trick.declared or trick.winner == seat or not view.wants_trick(seat, trick.suit):
            continue
        played, best = trick.cards[place], before.winning_card
        were_legal = all(card.suit in (trick.suit, None) or played.suit not in (trick.suit, None) for card in cards)
        if were_legal and not beats(played, best, view.trump) and all(beats(each, best, view.trump) for each in cards):
            return said("sign_passed_up", seat=seat, n=number)
    return []
