"""An imagined deal as a round of the rules core: how it was dealt, and the moves that lead to the seat's view."""

from collections.abc import Callable, Sequence

from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.events import CardPlayed
from wizard_game.core.moves import Move
from wizard_game.core.round import Round
from wizard_game.core.rules import Rules
from wizard_game.core.view import View
from wizard_game.games.wizard.recollection import Recollection
from wizard_game.games.wizard.special.juggler import CardChosen, CardsPassed, Pass
from wizard_game.games.wizard.special.vampire import CardTurnedUp
from wizard_game.games.wizard.special.werewolf import WEREWOLF, DealtWithWerewolf
from wizard_game.games.wizard.special.witch import CardsSwapped


class ImpossibleDealError(ValueError):
    """No earlier moves were found that lead to these hands."""


def round_with(view: View, now: Deal, policy: Callable[[View], Move]) -> tuple[Round, Deal, list[Move]]:
    """A round that leads to the view, with its deal and its moves.

    `now` has the hands as they are now, and the stock below the turned card. The policy makes the unseen calls.
    """
    assert isinstance(view.rules, Rules)
    (deal, passes), moves = _undone(view, now), []
    round_ = view.rules.start_round(deal, view.dealer, view.results)
    while (index := len(round_.log)) < len(view.log):
        assert round_.to_move is not None
        moves.append(view.move_behind(index) or passes.get(index) or policy(round_.view(round_.to_move)))
        try:
            round_.apply(moves[-1])
        except IllegalMoveError as error:
            raise ImpossibleDealError from error
    return round_, deal, moves


def _undone(view: View, now: Deal) -> tuple[Deal, dict[int, Move]]:
    """Finds the deal by undoing the log from its end. Also returns the passes, by their place in the log."""
    hands, stock, moves, passed = list(map(list, now.hands)), list(now.stock), dict[int, Move](), list[Card]()
    if turned_up := getattr(view, "turned_up", None):
        stock.insert(0, turned_up)
    for index, event in reversed(list(enumerate(view.log))):
        match event:
            case CardPlayed(seat, card):
                hands[seat].append(card)
            case CardTurnedUp():
                stock.insert(0, WEREWOLF)
            case CardsSwapped(seat, given, taken):
                _replace(hands[seat], taken, given)
            case CardsPassed(cards):
                passed = _passed(Recollection(view, index), cards, hands)
                for seat, hand in enumerate(hands):
                    _replace(hand, passed[seat - 1], passed[seat])
            case CardChosen(seat) if passed:
                moves[index] = Pass(passed[seat])
            case DealtWithWerewolf(_, seat, taken):
                _replace(hands[seat], taken, WEREWOLF)
                stock[0] = taken
    return Deal(tuple(map(tuple, hands)), tuple(stock)), moves


def _passed(before: Recollection, seen: Sequence[Card | None], hands: list[list[Card]]) -> list[Card]:
    """The card that each seat passed.

    An unseen one is a card that the giver could have held, and best one that the receiver could not.
    """

    def likeliest(giver: int) -> Card:
        receiver = (giver + 1) % len(hands)

        def misfit(card: Card) -> tuple[bool, bool, int]:
            followed = [seats for each, seats in before.trails if each == card]
            must_stay = sum(receiver in seats for seats in followed) >= hands[receiver].count(card)
            return not before.may_hold(giver, card), before.may_hold(receiver, card), must_stay

        return min(hands[receiver], key=misfit)

    return [card or likeliest(giver) for giver, card in enumerate(seen)]


def _replace(hand: list[Card], old: Card, new: Card) -> None:
    if old not in hand:
        raise ImpossibleDealError
    hand[hand.index(old)] = new
