"""Reasons for Wizard's moves."""

from wizard_game.coach.reasons.cards import card_reason, high_cards, listed, low_cards, threats_to, unseen_cards
from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.language import tr, tr_n
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.view import WizardView


def reason(view: WizardView, move: Move) -> str:
    if isinstance(move, Bid):
        return _bid_reason(view, move.tricks)
    if isinstance(move, NameTrump):
        return _trump_reason(view, move.suit)
    assert isinstance(move, Card)
    needed = (view.bids[view.seat] or 0) - view.tricks_won[view.seat]
    return card_reason(view, move, _aim(needed), wants_trick=needed > 0)


def _aim(needed: int) -> str:
    if needed > 0:
        return tr_n("You need {n} more trick", "You need {n} more tricks", needed)
    return tr("You want no more tricks") if needed == 0 else tr("Each further trick costs you points")


def _bid_reason(view: WizardView, bid: int) -> str:
    if not view.hand:
        return tr("Against the cards that you can see, a bid of {bid} scores best on average.", bid=bid)
    if view.hand_size == 1 and not any(view.has_bid):
        return _lone_lead_reason(view, view.hand[0], bid)
    if claimed := sum(each or 0 for each in view.bids):
        return tr(
            "{hand}; with {claimed} of {size} bid already, a bid of {bid} scores best on average.",
            hand=_means(view),
            claimed=claimed,
            size=view.hand_size,
            bid=bid,
        )
    return tr("{hand}; a bid of {bid} scores best on average.", hand=_means(view), bid=bid)


def _lone_lead_reason(view: WizardView, card: Card, bid: int) -> str:
    threats, unseen = threats_to(view, card), unseen_cards(view).total()
    fact = tr_n(
        "{n} of the {unseen} unseen cards can beat {card}",
        "{n} of the {unseen} unseen cards can beat {card}",
        threats,
        unseen=unseen,
        card=card.label,
    )
    if bid:
        return tr("You lead, and {fact}: it wins more than the 3 times in 7 that a bid of 1 needs.", fact=fact)
    return tr("You lead, and {fact}: it wins less than the 3 times in 7 that a bid of 1 needs.", fact=fact)


def _means(view: WizardView) -> str:
    """What the hand has for taking tricks, and for staying out of them."""
    trumps = sum(card.suit == view.trump for card in view.hand if card.suit)
    wizards, high, low, jesters = view.hand.count(WIZARD), high_cards(view), low_cards(view), view.hand.count(JESTER)
    strong = _present(
        (wizards, tr_n("{n} Wizard", "{n} Wizards", wizards)),
        (trumps, tr_n("{n} trump", "{n} trumps", trumps)),
        (high, tr_n("{n} high card", "{n} high cards", high)),
    )
    weak = _present(
        (jesters, tr_n("{n} Jester", "{n} Jesters", jesters)), (low, tr_n("{n} low card", "{n} low cards", low))
    )
    if not strong:
        return tr("You hold no Wizard, trump or high card to win with")
    if not weak:
        return tr("You hold {strong} to win with, and no Jester or low side card to duck with", strong=strong)
    return tr("You hold {strong} to win with, and {weak} to duck with", strong=strong, weak=weak)


def _present(*counted: tuple[int, str]) -> str:
    parts = [words for count, words in counted if count]
    return listed(parts) if parts else ""


def _trump_reason(view: WizardView, suit: Suit) -> str:
    if not view.hand:
        return tr("Against the cards that you can see, {suit} as trump scores best on average.", suit=suit.label)
    ranks = [card.rank for card in view.hand if card.suit == suit]
    if not ranks:
        return tr("You hold no {suit}, so no trump of yours can win a trick by accident.", suit=suit.label)
    return tr_n(
        "{suit} gives you {n} trump, the {rank}.",
        "{suit} gives you {n} trumps, up to the {rank}.",
        len(ranks),
        suit=suit.label,
        rank=max(ranks),
    )
