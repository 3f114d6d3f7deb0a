"""What a card does to the trick, in words."""

from collections import Counter
from collections.abc import Sequence

from wizard_game.core.cards import Card
from wizard_game.core.language import tr, tr_n
from wizard_game.core.tricks import beats, playable
from wizard_game.core.view import View

_HIGH_RANKS = 3


def card_reason(view: View, card: Card, aim: str) -> str:
    return tr("{aim}; {fact}.", aim=aim, fact=_fact(view, card))


def high_cards(view: View) -> int:
    """How many of the hand's cards outside trump are among the top three of their suit."""
    top = max(card.rank for card in view.rules.deck if card.suit)
    return sum(card.suit not in (None, view.trump) and card.rank > top - _HIGH_RANKS for card in view.hand)


def listed(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else tr("{most} and {last}", most=", ".join(parts[:-1]), last=parts[-1])


def _fact(view: View, card: Card) -> str:
    choices = playable(view.hand, view.trick.cards)
    winning = [each for each in choices if view.trick.joined_by(view.seat, each, view.trump).winner == view.seat]
    if not winning:
        return tr("none of your cards can take this trick, and {card} is the one to spare", card=card.label)
    if card not in winning:
        return tr(
            "{card} cannot beat {best}, so it loses this trick", card=card.label, best=view.trick.winning_card.label
        )
    unseen = Counter(view.rules.deck) - Counter((*view.hand, *view.shown_cards))
    stronger = sum(copies for other, copies in unseen.items() if beats(other, card, view.trump))
    is_last = len(view.trick.cards) == view.players - 1
    if is_last and len(winning) == len(choices) > 1:
        return tr("whatever you play takes this trick, and {card} is the one to spare", card=card.label)
    if is_last or not stronger:
        return tr("{card} is sure to take this trick", card=card.label)
    return tr_n(
        "{n} of the {unseen} unseen cards can beat {card}",
        "{n} of the {unseen} unseen cards can beat {card}",
        stronger,
        unseen=unseen.total(),
        card=card.label,
    )
