"""A seat's view as a batch of one round, in which the hands that it cannot see are blank."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from wizard_game.bots.rounds.cards import CODES, NO_CARD, SUITS, codes_of
from wizard_game.bots.rounds.extreme import SEALS
from wizard_game.bots.rounds.moves import Step, prediction_steps, start_rounds
from wizard_game.bots.rounds.rounds import Ask, Rounds
from wizard_game.bots.rounds.wizard import NO_BID
from wizard_game.core.events import CardPlayed, Event
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import BlackWizardTaken, Predicted, SealMoved
from wizard_game.games.extreme.seals import Transfer
from wizard_game.games.wizard.moves import BidMade, TrumpNamed
from wizard_game.games.wizard.special.cloud import BidChanged
from wizard_game.games.wizard.special.declaring import CardDeclared
from wizard_game.games.wizard.special.juggler import CardsPassed, Pass
from wizard_game.games.wizard.special.vampire import CardTurnedUp
from wizard_game.games.wizard.special.werewolf import WEREWOLF, DealtWithWerewolf
from wizard_game.games.wizard.special.witch import CardsSwapped


def rounds_of(view: View) -> Rounds:
    """The view as a batch of one round.

    The seat must be the one to move. What all have seen is replayed with blank hands, and then its own is put in.
    """
    steps = tuple(step for event in view.log for step in _steps_behind(event, view.players))
    rounds = _after(start_of(view), steps).copies(np.array([0]))
    rounds.hands[:] = NO_CARD
    for seat, hand in enumerate(view.hands):
        rounds.hands[: len(hand or ()), seat, 0] = codes_of(hand or ())
    if view.decision is Pass:  # all pass at once, so those who have chosen unseen may as well choose later
        rounds.asked[Ask.PASS] = view.seat
    return rounds


def start_of(view: View) -> Rounds:
    """The batch before the round's first move, with blank hands. It is shared, so only its copies may be changed."""
    return _dealt(view.rules, _cards_seen_in_the_deal(view), view.dealer, view.results)


def _cards_seen_in_the_deal(view: View) -> tuple[int, ...]:
    """The deck from its top, blank but for the Werewolf and the cards that were turned up."""
    hands, turned = [NO_CARD] * view.hand_size * view.players, getattr(view, "turned_up", None)
    stock = [CODES[turned] if turned else NO_CARD]
    if any(isinstance(event, CardTurnedUp) for event in view.log):
        stock.insert(0, CODES[WEREWOLF])
    if isinstance(dealt := view.log[0], DealtWithWerewolf):
        hands[dealt.seat], stock[0] = CODES[WEREWOLF], CODES[dealt.taken]
    return *hands, *stock


def _steps_behind(event: Event, players: int) -> Iterator[Step]:
    match event:
        case CardPlayed(_, card):
            yield Ask.CARD, CODES[card]
        case TrumpNamed(_, suit):
            yield Ask.TRUMP, SUITS.index(suit)
        case BidMade(_, tricks) | BidChanged(_, tricks):
            yield Ask.BID if isinstance(event, BidMade) else Ask.NEW_BID, NO_BID if tricks is None else tricks
        case CardDeclared(_, face):
            yield Ask.DECLARE, CODES[face]
        case CardsPassed():
            yield from [(Ask.PASS, NO_CARD)] * players
        case CardsSwapped(_, given, taken):
            yield from ((Ask.TAKE, CODES[taken]), (Ask.GIVE, CODES[given]))
        case BlackWizardTaken():
            yield Ask.BLACK_WIZARD, 1
        case Predicted(seat, claims):
            yield from prediction_steps(claims, seat, players)
        case SealMoved(Transfer(seal, _, None)):
            yield Ask.PAY, SEALS.index(seal)


# A round's next decision goes on from its last, so the latest states are kept.
@lru_cache(maxsize=8)
def _dealt(rules: Variant, deck: tuple[int, ...], dealer: int, earlier: tuple[RoundResult, ...]) -> Rounds:
    return start_rounds(rules, np.array(deck, np.int8)[:, None], rules.hand_sizes[len(earlier)], dealer, earlier)


@lru_cache(maxsize=256)
def _after(start: Rounds, steps: tuple[Step, ...]) -> Rounds:
    if not steps:
        return start
    rounds, (ask, answer) = _after(start, steps[:-1]).copies(np.array([0])), steps[-1]
    if (turn := rounds.turn()) and turn.ask is ask:  # a seal that is the only one to fit is returned unasked
        rounds.step(turn, np.array([answer], np.int8))
    return rounds
