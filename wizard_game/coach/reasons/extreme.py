"""Reasons for Wizard Extreme's moves."""

from wizard_game.coach.reasons.cards import card_reason, high_cards, listed, threats_to
from wizard_game.core.cards import Card
from wizard_game.core.language import tr, tr_n
from wizard_game.core.moves import Move
from wizard_game.core.tricks import beats
from wizard_game.games.extreme.moves import Pay, Predict
from wizard_game.games.extreme.seals import Seal
from wizard_game.games.extreme.view import ExtremeView


def reason(view: ExtremeView, move: Move) -> str:
    if isinstance(move, Card):
        return card_reason(view, move, _aim(view, move), wants_trick=_could_pay(view, move))
    if isinstance(move, Pay):
        return _pay_reason(view, move.seal)
    if not isinstance(move, Predict):
        most = view.rules.black_wizard_penalty(0)
        return tr("The Black Wizard loses {n} points at worst, and costs this hand least on average.", n=most)
    reds, high = sum(card.suit == view.trump for card in view.hand), high_cards(view)
    cards = listed([tr_n("{n} trump", "{n} trumps", reds), tr_n("{n} high card", "{n} high cards", high)])
    if not move.claims:
        return tr("You hold {cards}, and taking no seal costs least on average.", cards=cards)
    return tr_n(
        "You hold {cards}, and this seal costs least on average.",
        "You hold {cards}, and these {n} seals cost least on average.",
        len(move.claims),
        cards=cards,
    )


def _could_pay(view: ExtremeView, card: Card) -> bool:
    """Whether a seal would fit, should this card take the trick."""
    trick = view.trick.joined_by(view.seat, card, view.trump)
    return bool(view.seals.fitting(trick._replace(best=len(trick.cards) - 1)))


def _aim(view: ExtremeView, card: Card) -> str:
    if view.seat == view.black_wizard:
        return _black_wizards_aim(view, card)
    if all(seal is Seal.BLACK for seal in view.seals.held[view.seat]):
        return tr("You have no seal left to return")
    trick = view.trick.joined_by(view.seat, card, view.trump)
    if _could_pay(view, card):
        return tr("One of your seals fits this trick")
    if trick.winner != view.seat:
        return tr("You hold no seal for a trick led in {suit}", suit=trick.suit.label if trick.suit else "")
    return tr("None of your seals fits this trick")


def _black_wizards_aim(view: ExtremeView, card: Card) -> str:
    trick = view.trick
    takes_it = beats(card, trick.winning_card, view.trump) if trick.cards else not threats_to(view, card)
    if not takes_it:
        return tr("As the Black Wizard, you want tricks to go to players whose seals do not fit")
    if trick.cards and view.seals.fitting(trick):
        return tr("As the Black Wizard, you can keep this trick from a player whose seal fits it")
    return tr("As the Black Wizard, you pay nothing for your own tricks")


def _pay_reason(view: ExtremeView, seal: Seal) -> str:
    if seal is Seal.WHITE:
        price = view.rules.price(seal)
        return tr("A white seal that is left over costs {n} points, and this trick can be rid of one.", n=price)
    if Seal.WHITE in view.seals.held[view.seat]:
        return tr("Return {colour} while it fits, since a white seal fits any later trick.", colour=seal.label)
    return tr_n(
        "You hold {n} card in {colour}, and keeping the other seal costs least on average.",
        "You hold {n} cards in {colour}, and keeping the other seal costs least on average.",
        sum(str(card.suit) == str(seal) for card in view.hand),
        colour=seal.label,
    )
