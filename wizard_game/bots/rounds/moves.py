"""Between the core and a batch: its deals, and its moves, each of which is one answer or several."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from wizard_game.bots.rounds.cards import CARDS, CODES, NO_CARD, SUITS, Array
from wizard_game.bots.rounds.extreme import LAST_COLOUR, SEALS, ExtremeRounds
from wizard_game.bots.rounds.rounds import Ask, Rounds
from wizard_game.bots.rounds.special import SpecialRounds
from wizard_game.bots.rounds.wizard import WizardRounds
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.witch import Swap

_ROUNDS: dict[str, Callable[[Any, Array, Array, int, tuple[RoundResult, ...]], Rounds]] = {
    "wizard": WizardRounds,
    "special": SpecialRounds,
    "extreme": ExtremeRounds,
}
Step = tuple[Ask, int]
"""A question and its answer."""
GOES_ON = frozenset((Ask.GIVE, Ask.SEALS, Ask.ROB))
"""The questions that belong to the same move as the one before."""


def start_rounds(rules: Variant, decks: Array, size: int, dealer: int, earlier: tuple[RoundResult, ...]) -> Rounds:
    """`decks` is [card, round]. It is dealt one card at a time from seat 0, and the rest is the stock."""
    dealt, count = size * rules.players, decks.shape[1]
    stock = np.concatenate([decks[dealt : dealt + 2], np.full((2, count), NO_CARD, np.int8)])[:2]
    return _ROUNDS[rules.edition](rules, decks[:dealt].reshape(size, rules.players, count), stock, dealer, earlier)


def answers_of(move: Move, view: View) -> list[int]:
    """The answers that make up the move, for the seat that is to move."""
    match move:
        case Card() | Pass():
            return [CODES[move if isinstance(move, Card) else move.card]]
        case NameTrump(suit):
            return [SUITS.index(suit)]
        case Bid(tricks):
            return [tricks]
        case Declare(named):
            card = view.trick.faces[-1]
            assert isinstance(card, SpecialCard)
            return [CODES[card.faces[named]]]
        case Swap(given, taken):
            return [CODES[taken], CODES[given]]
        case Pay(seal):
            return [SEALS.index(seal)]
        case Predict(claims):
            return [answer for _, answer in prediction_steps(claims, view.seat, view.players)]
    assert isinstance(move, TakeBlackWizard)
    return [1]


def prediction_steps(claims: Sequence[Claim], seat: int, players: int) -> list[Step]:
    steps = [(Ask.BLACK_WIZARD, 0)]
    for seal in SEALS[LAST_COLOUR::-1]:
        victims = [victim for each, victim in claims if each == seal]
        steps.append((Ask.SEALS, len(victims)))
        steps += [(Ask.ROB, (victim - seat) % players) for victim in victims if victim is not None]
    return steps


def move_of(steps: Sequence[Step], seat: int, players: int) -> Move:
    (ask, first), *rest = steps
    match ask:
        case Ask.CARD:
            return CARDS[first]
        case Ask.TRUMP:
            return NameTrump(SUITS[first])
        case Ask.BID | Ask.NEW_BID:
            return Bid(first)
        case Ask.DECLARE:
            return Declare(CARDS[first].suit or CARDS[first])
        case Ask.PASS:
            return Pass(CARDS[first])
        case Ask.TAKE:
            return Swap(CARDS[rest[0][1]], CARDS[first])
        case Ask.PAY:
            return Pay(SEALS[first])
    colours, claims = iter(SEALS[LAST_COLOUR::-1]), list[Claim]()
    for ask, answer in rest:
        if ask is Ask.SEALS:
            claims = [Claim(next(colours))] * answer + claims
        else:  # one of the seals that were just counted has a victim
            claims = [*claims[1:], claims[0]._replace(victim=(seat + answer) % players)]
    return TakeBlackWizard() if first else Predict(tuple(claims))
