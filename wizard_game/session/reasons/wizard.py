"""Reasons for Wizard's moves."""

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.language import tr, tr_n
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.view import WizardView
from wizard_game.session.reasons.cards import card_reason, high_cards, listed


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
    trumps = sum(card.suit == view.trump for card in view.hand if card.suit)
    wizards, high, jesters = view.hand.count(WIZARD), high_cards(view), view.hand.count(JESTER)
    holdings = [
        words
        for count, words in (
            (wizards, tr_n("{n} Wizard", "{n} Wizards", wizards)),
            (trumps, tr_n("{n} trump", "{n} trumps", trumps)),
            (high, tr_n("{n} high card", "{n} high cards", high)),
            (jesters, tr_n("{n} Jester", "{n} Jesters", jesters)),
        )
        if count
    ]
    if not holdings:
        return tr("You hold no Wizard, trump or high card, and a bid of {bid} scores best on average.", bid=bid)
    if claimed := sum(each or 0 for each in view.bids):
        return tr(
            "You hold {cards}; with {claimed} already bid by the others, a bid of {bid} scores best on average.",
            cards=listed(holdings),
            claimed=claimed,
            bid=bid,
        )
    return tr("You hold {cards}, and a bid of {bid} scores best on average.", cards=listed(holdings), bid=bid)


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
