"""What a card does to the trick, in words."""

from collections import Counter
from collections.abc import Sequence

from wizard_game.core.cards import Card
from wizard_game.core.language import tr, tr_n
from wizard_game.core.tricks import beats, playable
from wizard_game.core.view import View

_HIGH_RANKS, _LOW_RANKS = 3, 4


def card_reason(view: View, card: Card, aim: str, *, wants_trick: bool) -> str:
    return tr("{aim}; {fact}.", aim=aim, fact=_fact(view, card, wants_trick))


def high_cards(view: View) -> int:
    """How many of the hand's cards outside trump are among the top three of their suit."""
    top = max(card.rank for card in view.rules.deck if card.suit)
    return sum(card.suit not in (None, view.trump) and card.rank > top - _HIGH_RANKS for card in view.hand)


def low_cards(view: View) -> int:
    """How many of the hand's cards outside trump are among the bottom four of their suit."""
    return sum(card.suit not in (None, view.trump) and card.rank <= _LOW_RANKS for card in view.hand)


def listed(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else tr("{most} and {last}", most=", ".join(parts[:-1]), last=parts[-1])


def _fact(view: View, card: Card, wants_trick: bool) -> str:
    choices = playable(view.hand, view.trick.cards)
    winning = [each for each in choices if view.trick.joined_by(view.seat, each, view.trump).winner == view.seat]
    if card not in winning and winning and wants_trick:
        return tr(
            "{card} lets this one go, and saves {winner} for a later trick", card=card.label, winner=winning[-1].label
        )
    if card not in winning:
        return _why_it_loses(view, card, [each for each in choices if each not in winning], can_win=bool(winning))
    is_last = len(view.trick.cards) == view.players - 1
    if is_last and len(winning) == len(choices) > 1:
        return tr("whatever you play takes this trick, and {card} is the one to spare", card=card.label)
    if is_last or not (threats := threats_to(view, card)):
        return tr("{card} is sure to take this trick", card=card.label)
    if not wants_trick:
        return tr_n(
            "be rid of {card} while {n} unseen card can still beat it",
            "be rid of {card} while {n} unseen cards can still beat it",
            threats,
            card=card.label,
        )
    unseen = unseen_cards(view).total()
    if 3 * threats > unseen and any(threats_to(view, other) < threats for other in view.hand):
        return tr("{card} risks little, and keeps your stronger cards for later", card=card.label)
    return tr_n(
        "{n} of the {unseen} unseen cards can beat {card}",
        "{n} of the {unseen} unseen cards can beat {card}",
        threats,
        unseen=unseen,
        card=card.label,
    )


def _why_it_loses(view: View, card: Card, losing: Sequence[Card], *, can_win: bool) -> str:
    ranks = {each.rank for each in losing}
    if not can_win:
        return tr("none of your cards can take this trick, and {card} is the one to spare", card=card.label)
    if len(ranks) > 1 and card.rank == max(ranks):
        return tr("{card} is your highest card that loses this trick", card=card.label)
    return tr("{card} cannot beat {best}, so it loses this trick", card=card.label, best=view.trick.winning_card.label)


def unseen_cards(view: View) -> Counter[Card]:
    return Counter(view.rules.deck) - Counter((*view.hand, *view.shown_cards))


def threats_to(view: View, card: Card) -> int:
    """The unseen cards that would beat this one."""
    return sum(copies for other, copies in unseen_cards(view).items() if beats(other, card, view.trump))
