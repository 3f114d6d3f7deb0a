"""A plan for the rest of the round: which cards are to win, which is the danger, and which is the way out."""

from collections.abc import Iterable

from wizard_game.coach.clauses import LIKELY, POSSIBLE, RARE, REAL, Clause, Evidence, said, spaced
from wizard_game.coach.samples import Sample
from wizard_game.core.cards import Card
from wizard_game.core.view import View

_FEWEST_CARDS = 3
_MOST_NAMED = 5
_FIRM, _IN_ITS_PLACE, _DANGEROUS = 0.8, 0.05, 0.2
"""Which card does what shifts with the later choices, so a plan asks for more than a comparison of two moves."""


def plan_for(view: View, best: Sample) -> list[Clause]:
    wanted = view.tricks_wanted(view.seat)
    if view.decision is not Card or len(view.hand) < _FEWEST_CARDS or wanted is None:
        return []
    useful = wanted_winners(view, view.hand)
    firm = (card for card in useful if _is_firm(card, view, best))
    winners, wins = winners_among(firm, best, "with", wanted)
    hope, hopes = winners_among((card for card in useful if card not in winners), best, "with", 1, POSSIBLE)
    plan = said("plan_win", wins, cards=spaced(winners))
    if len(winners) < min(wanted, _MOST_NAMED):
        plan += said("plan_try", hopes, cards=spaced(hope))
        winners += hope
    kept = [card for card in view.hand if card not in (*winners, best.move)]
    danger, risk = danger_among(kept, best)
    if not danger or best.share(f"one too many {danger}") < _DANGEROUS:
        return plan
    # A way out is a low card of no suit, or one that can be played in the danger's place.
    exits = [card for card in kept if card.is_low or (danger.suit == card.suit and card.rank < danger.rank)]
    way_out = min(exits, key=lambda card: card.rank, default=None)
    plan += said("plan_danger", risk, card=danger)
    return plan + (said("plan_exit", best.shows(f"with {way_out}", RARE), card=way_out) if way_out else [])


def _is_firm(card: Card, view: View, best: Sample) -> bool:
    """Whether the plan can count on the card.

    Where another card of its suit sometimes wins in its place, a later choice may just as well fall on that one.
    """
    kept = (each for each in view.hand if each.suit == card.suit and each not in (card, best.move))
    has_stand_in = any(
        (best.deals(f"with {each}") & ~best.deals(f"with {card}")).mean() >= _IN_ITS_PLACE for each in kept
    )
    return best.share(f"with {card}") >= _FIRM and not has_stand_in


def wanted_winners(view: View, cards: Iterable[Card]) -> list[Card]:
    """The cards whose tricks the seat could use. In Extreme a trick that fits no seal is nothing to hope for."""
    return [card for card in cards if card.suit == view.trump or view.wants_trick(view.seat, card.suit)]


def winners_among(
    cards: Iterable[Card], sample: Sample, when: str, most: int, claim: str = LIKELY
) -> tuple[list[Card], Evidence]:
    """The cards that take a trick, the likeliest first, and the evidence.

    `when` is `with` or `later`, as in an event.
    """
    ranked = sorted(cards, key=lambda card: -sample.share(f"{when} {card}"))
    winners = [card for card in ranked if sample.shows(f"{when} {card}", claim)][: max(0, min(most, _MOST_NAMED))]
    return winners, sum((sample.shows(f"{when} {card}", claim) for card in dict.fromkeys(winners)), ())


def danger_among(cards: Iterable[Card], sample: Sample) -> tuple[Card | None, Evidence]:
    """The card that most often has a part in a trick too many, if that happens often enough to be told."""
    danger = max(cards, key=lambda card: sample.share(f"one too many {card}"), default=None)
    risk = sample.shows(f"one too many {danger}", REAL) if danger else ()
    return (danger if risk else None), risk
