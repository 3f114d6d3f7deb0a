"""What the best card is for, where no rival that a person would consider is clearly worse."""

from collections import Counter

from wizard_game.coach.causes.contrast import Contrast, card_of
from wizard_game.coach.clauses import LIKELY, OPEN, POSSIBLE, UNLIKELY, Clause, said, spaced
from wizard_game.coach.plan import wanted_winners, winners_among
from wizard_game.core.cards import Card

_MOST_KEPT, _SHORT_SUIT = 3, 2


def purpose_of(contrast: Contrast) -> list[Clause]:
    view, best, card = contrast.view, contrast.best, card_of(contrast.best)
    wanted = view.tricks_wanted(view.seat)
    if view.trick.is_void:
        return said("bombed")
    if wanted is None:
        return said("goes_astray", best.shows("misfit", LIKELY)) or said("leaves_it", best.shows("now", UNLIKELY))
    has_use = wanted > 0 and any(view.wants_trick(view.seat, suit) for suit in (view.trick.suit, card.suit))
    if wins := best.shows("now", LIKELY):
        if not has_use:
            return said("wins_anyway", wins, contrast.other.shows("now", LIKELY))
        if not view.trick.cards and card.suit and view.trump and (lead := _kind_of_lead(contrast, card)):
            return said(lead, wins, suit=card.suit)
        return said("takes_one" if contrast.is_sure(card) else "should_take_one", wins)
    if not (loses := best.shows("now", UNLIKELY)):
        return said("worth_a_try" if has_use else "may_win", best.shows("now", OPEN))
    is_lost = not any(contrast.can_take(each) for each in view.legal or () if isinstance(each, Card))
    if wanted <= 0:
        return said("all_safe" if is_lost else "should_lose" if contrast.can_take(card) else "cannot_win", loses)
    lengths = Counter(each.suit for each in view.hand)
    may_trump = view.trump and lengths[view.trump] and view.wants_trick(view.seat, view.trump)
    if may_trump and not view.trick.cards and card.suit not in (None, view.trump) and lengths[card.suit] <= _SHORT_SUIT:
        return said("shortens", loses, suit=card.suit)
    spared = said("lost_and_spared" if is_lost else "can_go", loses)
    hopes, chances = winners_among(
        wanted_winners(view, contrast.kept), best, "later", min(wanted, _MOST_KEPT), POSSIBLE
    )
    overtakes = view.trick.cards and any(trick.taker == view.seat for trick in view.tricks_after(card))
    return (
        said(
            "lost_anyway" if is_lost else "beaten_later" if overtakes else "waits", loses, chances, cards=spaced(hopes)
        )
        or spared
    )


def _kind_of_lead(contrast: Contrast, card: Card) -> str | None:
    view, out = contrast.view, [each for each in contrast.unseen if each.suit == card.suit]
    if out and card.suit == view.trump:
        return "draws_trumps"
    is_top = bool(out) and all(each.rank < card.rank for each in out)
    may_be_trumped = any(each.suit == view.trump for each in contrast.unseen)
    all_follow = all(card.suit not in voids for seat, voids in enumerate(view.voids) if seat != view.seat)
    return "cashes_top" if is_top and may_be_trumped and all_follow else None
