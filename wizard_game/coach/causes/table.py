"""Causes that lie with the other seats. One is named only if it matters, and if it fits the cause in the cards."""

import math
from collections.abc import Iterator

from wizard_game.bots.rounds.cards import Array
from wizard_game.bots.search.estimate import Estimate
from wizard_game.coach.causes.contrast import Cause, Contrast, card_of
from wizard_game.coach.causes.what_if import Fact, WhatIf, seats_behind
from wizard_game.coach.clauses import LIKELY, POSSIBLE, UNLIKELY, Clause, said, spaced
from wizard_game.coach.ideas import Idea
from wizard_game.coach.samples import CLEAR
from wizard_game.core.cards import WIZARD, Card

_GENERAL = ("sated", "hungry", "overbid", "underbid")
"""These are true of many tricks in a row, so they are named only where no other fact matters."""
_FEWEST_DEALS = 25
"""So many deals must lie without a likely holding, to tell whether it matters."""


def table_cause(contrast: Contrast, what_if: WhatIf, gains: Array, named: list[Card]) -> list[Clause]:
    """`gains` are the best card's by deal, and `named` the cards that the explanation speaks of."""
    facts = what_if.facts_that_matter(contrast.best.move, contrast.other.move)
    causes = (_as_a_cause(contrast, fact, named) for fact in sorted(facts, key=lambda fact: fact.kind in _GENERAL))
    return next(filter(None, causes), None) or next(_likely_holdings(contrast, gains), [])


def _as_a_cause(contrast: Contrast, fact: Fact, named: list[Card]) -> list[Clause]:
    view, best, other = contrast.view, contrast.best, contrast.other
    who: dict[str, object] = {"seats": spaced(fact.seats), **({"suit": fact.suit} if fact.suit else {})}
    taken = f"taken by {spaced(fact.seats)}"
    is_over = contrast.strays_over or (view.tricks_wanted(view.seat) or 0) <= 0
    in_suit = [each for each in (best, other) if fact.suit in (None, view.trick.suit or card_of(each).suit)]
    is_named = fact.suit is None or any(card.suit == fact.suit for card in named) or fact.suit == view.trick.suit
    unsure = [each for each in in_suit if card_of(each).suit and not contrast.is_sure(card_of(each))]
    stronger = max(unsure, key=lambda each: each.share("now"), default=None)
    match fact.kind:
        case "sated_behind" if stronger and stronger.shows("now", POSSIBLE) and (is_over or stronger is best):
            return said("will_duck", stronger.shows(taken, UNLIKELY), **who)
        case "sated" if is_over and is_named and (fact.suit is None or fact.suit != view.trick.suit):
            return said("sated", **who)
        case "taker_sated":
            return said("taker_sated", contrast.more(best, taken), **who)
        case "taker_wants":
            return said("taker_wants", contrast.more(other, taken), **who)
        case "wanting_behind" if is_over and best in in_suit and contrast.can_take(card_of(best)):
            return said("will_take", best.shows(taken, LIKELY), **who)
        case "wanting_behind" if other in in_suit and not is_over and contrast.can_take(card_of(other)):
            return said("may_beat", other.shows(taken, POSSIBLE), contrast.more(other, taken), **who)
        case "hungry":
            kind = "hungry_helps" if is_over else "hungry_rival"
            return said(kind, seat=fact.seats[0], n=view.tricks_wanted(fact.seats[0]), m=len(view.hand))
        case "overbid" | "underbid" if is_over == (fact.kind == "underbid"):
            wanted = sum(max(0, view.tricks_wanted(seat) or 0) for seat in range(view.players))
            return said(fact.kind, n=wanted, m=len(view.hand))
        case "void" if fact.suit == view.trump:
            return said("no_trumps", **who)
        case "void" if is_named:
            event = f"trumped by {spaced(fact.seats)}"
            most = max((best, other), key=lambda each: each.share(event) * (each in in_suit))
            trumps = said("will_trump", most.shows(event, LIKELY), **who) or said(
                "may_trump", most.shows(event, POSSIBLE), **who
            )
            return trumps * (most in in_suit) or said("void", **who)
        case "highest" if fact.card and any(each.suit == fact.suit and each > fact.card for each in view.trick.cards):
            return []  # it would sound wrong, with a higher one on the table
        case "highest" | "lowest" if fact.card in named and fact.card != other.move:
            return said(fact.kind, card=fact.card, suit=fact.suit)
        case "exhausted" if is_named or fact.suit == view.trump:
            return said("exhausted", suit=fact.suit)
        case "no_wizards":
            return said("no_wizards")
    return []


def _likely_holdings(contrast: Contrast, gains: Array) -> Iterator[list[Clause]]:
    """Causes in what a later seat probably holds, found by splitting the deals by that holding."""
    view = contrast.view
    suits = [suit for suit in dict.fromkeys((view.trick.suit or card_of(contrast.best).suit, view.trump)) if suit]
    for seat in seats_behind(view):
        voids = (f"no {suit}" for suit in suits if suit not in view.voids[seat])
        for holding in (*([str(WIZARD)] if WIZARD in contrast.unseen else []), *voids):
            deals = contrast.best.deals(event := f"holds {seat} {holding}")
            if (likely := contrast.best.shows(event, LIKELY)) and (~deals).sum() >= _FEWEST_DEALS:
                given, otherwise = Estimate.of(gains[deals]), Estimate.of(gains[~deals])
                if given.mean - otherwise.mean > max(given.mean / 2, 3 * math.hypot(given.error, otherwise.error)):
                    yield said("probably_holds", likely, seat=seat, holding=holding)


def spoiling(contrast: Contrast, trifle: float) -> Cause:
    """The cause for a move whose gain is in what the others lose. The seat's own score may differ by a `trifle`."""
    view, best, other = contrast.view, contrast.best, contrast.other
    harms = view.rules.point_sign * (other.trace.scores - best.trace.scores)
    seat = max((seat for seat in range(view.players) if seat != view.seat), key=lambda seat: harms[seat].sum())
    harm, wanted = Estimate.of(harms[seat]), view.tricks_wanted(seat)
    if harm.mean <= CLEAR * harm.error:
        return None, said("costs_points")
    taken, clause = f"taken by {seat}", list[Clause]()
    if view.decision is Card and wanted is not None:
        if wanted <= 0:
            clause = said("stick_with", contrast.more(best, taken), seat=seat)
        elif view.wants_trick(seat, view.trick.suit or card_of(other).suit):
            clause = said("keep_from", contrast.more(other, taken), seat=seat)
    clause = clause or said("hinders", contrast.more(other, f"made by {seat}"), seat=seat)
    leads = view.results and view.rules.places(view.results).count(1) == view.rules.places(view.results)[seat] == 1
    own = Estimate.of(harms[view.seat])
    is_free = abs(own.mean) + CLEAR * own.error < trifle
    why = said("leads_the_game", seat=seat) if leads else said("costs_nothing") * is_free
    return (Idea.SPOIL if view.decision is Card else None), (clause or said("costs_seat", seat=seat)) + why
