"""The cards that a call counts, and why one bid is better than another."""

from wizard_game.coach.causes.contrast import Cause, Contrast
from wizard_game.coach.causes.what_if import WhatIf
from wizard_game.coach.clauses import LIKELY, OPEN, POSSIBLE, REAL, UNLIKELY, Clause, Evidence, said, spaced
from wizard_game.coach.ideas import Idea
from wizard_game.coach.plan import danger_among
from wizard_game.coach.samples import Sample
from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.core.view import View
from wizard_game.games.wizard.moves import Bid

_SAFE, _HOPEFUL = 0.72, 0.22
"""How often a card must win to be counted, and to be named as one that may."""
_MOST_HOPES = 4
_STEERABLE = 0.45
"""The share of the deals on which both of two bids are made."""


def sorted_out(view: View, sample: Sample, most: int) -> tuple[list[Card], list[Card], Evidence]:
    """The cards that can be counted, the best of those that could go either way, and the evidence for both."""
    chances = {card: sample.tricks_with(card) / view.hand.count(card) for card in view.hand}
    ranked = sorted(view.hand, key=lambda card: -chances[card])
    likely = [card for card in ranked if sample.shows(f"with {card}", LIKELY)]

    def is_safe(card: Card) -> bool:
        """Whether the card can be counted on.

        Of two good cards in a suit, it is often the higher that is thrown away once the call is safe.
        """
        lower = (each for each in view.hand if each.suit == card.suit and (each <= card if card.suit else each == card))
        higher = (each for each in view.hand if card.suit and each.suit == card.suit and each > card)
        return max(chances[each] for each in lower) >= _SAFE and all(each in likely for each in higher)

    safe = list(filter(is_safe, likely))[:most]
    hopes = [card for card in ranked if card not in safe and chances[card] >= _HOPEFUL]
    hopes = [card for card in hopes if sample.shows(f"with {card}", REAL)][:_MOST_HOPES]
    claims = dict.fromkeys(safe, LIKELY) | dict.fromkeys(hopes, REAL)
    return safe, hopes, tuple(sample.figure(f"with {card}", claim) for card, claim in claims.items())


def count_of(view: View, sample: Sample, tricks: int | None = None) -> list[Clause]:
    """Names the cards that the seat can count on for so many tricks, or without a number all the safe ones."""
    if not view.hand:
        return []
    if len(view.hand) == 1:
        return said("one_card_wins" if tricks else "one_card_loses", card=view.hand[0])
    safe, hopes, evidence = sorted_out(view, sample, len(view.hand) if tricks is None else tricks)
    lacking = 0 if tricks is None else tricks - len(safe)
    if not (safe or lacking):
        top = max(
            view.hand, key=lambda card: (card == WIZARD, card.suit is not None and card.suit == view.trump, card.rank)
        )
        none = said("count_none", sample.shows(f"with {top}", UNLIKELY), card=top)
        return said("count_risk", evidence, cards=spaced(hopes)) or none or said("count_risk", cards=top)
    if not lacking:
        hopes = [card for card in hopes if sample.shows(f"with {card}", OPEN)][:3]
    facts = {"cards": spaced(safe), "hopes": spaced(hopes), "n": lacking}
    return said("count", evidence, **facts)


def bid_cause(contrast: Contrast, what_if: WhatIf, *, is_clear: bool) -> Cause | None:
    """Why one bid beats another.

    What the others' bids change, and whether the hand can steer, is worth saying of a close call too.
    """
    view, best, other = contrast.view, contrast.best, contrast.other
    assert isinstance(best.move, Bid) and isinstance(other.move, Bid)
    is_higher = best.move.tricks > other.move.tricks
    for fact in what_if.facts_that_matter(best.move, other.move):
        if is_higher == (fact.kind == "others_bid_little"):
            total = sum(view.tricks_wanted(seat) or 0 for seat in fact.seats)
            return Idea.READ_THE_BIDS, said(fact.kind, seats=spaced(fact.seats), n=total, m=view.hand_size)
    both, steering = f"made also {other.move}", [card for card in (WIZARD, JESTER) if card in view.hand]
    if is_higher and steering and best.share(both) >= _STEERABLE:
        return Idea.STEER, said("steers", best.shows(both, POSSIBLE), cards=spaced(steering))
    return too_high_or_low(contrast) if is_clear else None


def too_high_or_low(contrast: Contrast) -> Cause | None:
    view, best, other = contrast.view, contrast.best, contrast.other
    assert isinstance(best.move, Bid) and isinstance(other.move, Bid)
    if other.move.tricks > best.move.tricks:
        safe, hopes, _ = sorted_out(view, best, best.move.tricks)
        spare = [card for card in view.hand if card not in (*safe, *hopes[: best.move.tricks - len(safe)])]
        card, short = max(spare, key=other.tricks_with, default=None), contrast.more(other, "under")
        unsure = card and len(view.hand) > 1 and other.shows(f"with {card}", OPEN)
        clauses = said("too_unsure", short, unsure or (), card=card) or said("falls_short", short)
        return (Idea.BID_TOO_HIGH, clauses) if clauses else None
    if not contrast.more(best, "made", by=0.05):
        return Idea.BID_TOO_LOW, said("safer_but_less", contrast.more(other, "made", by=0.05)) or said("pays_more")
    safe = sorted_out(view, other, other.move.tricks)[0]
    danger, risk = danger_among((card for card in view.hand if card not in safe and card != WIZARD), other)
    over = contrast.more(other, "over")
    clauses = said("hard_to_lose", over, risk, card=danger) * (len(view.hand) > 1) or said("overshoots", over)
    return (Idea.BID_TOO_LOW, clauses) if clauses else None
