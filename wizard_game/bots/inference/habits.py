"""Tells from the last few rounds which seats play casually, steering for their own call with no eye for the others.

Every card of a finished round was shown, so the round can be played again to see which explains a seat's cards
better: the network, or the Novice's rules of thumb.
"""

from functools import lru_cache

import numpy as np

from wizard_game.bots.network.network import ONE
from wizard_game.bots.network.weights import shipped
from wizard_game.bots.players import ILLEGAL, Seating, answer_all, ratings_of
from wizard_game.bots.rounds.cards import CODES, NO_CARD, SUITS, Array, codes_of
from wizard_game.bots.rounds.extreme import SEALS, ExtremeRounds
from wizard_game.bots.rounds.moves import start_rounds
from wizard_game.bots.rounds.rounds import NOBODY, Ask, Rounds
from wizard_game.bots.rounds.wizard import WizardRounds
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant
from wizard_game.core.view import View
from wizard_game.games.extreme.result import ExtremeResult
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.view import WizardResult

_TRICKS_REMEMBERED = 45
_LARGEST_LOSS, _BENEFIT_OF_THE_DOUBT = 6 * ONE, 5 * ONE
"""In tenths of a stake: for one card, and for a seat in all."""
_CASUAL_SHARE = 0.8
"""A sharp seat's cards lose about half as much by the network as by the rules of thumb, and a casual one's more."""
_JUDGES = 5
"""The network, and then Novices, each with a judgement of its own."""


def casual_seats(view: View) -> list[bool]:
    losses, tricks = np.zeros((view.players, _JUDGES), int), 0
    for result in reversed(view.results):
        if tricks < _TRICKS_REMEMBERED and len(result.tricks) > 1:
            tricks += len(result.tricks)
            losses += _losses(view.rules, result)
    return [first > _CASUAL_SHARE * min(others) + _BENEFIT_OF_THE_DOUBT for first, *others in losses.tolist()]


@lru_cache(maxsize=32)
def _losses(rules: Variant, result: RoundResult) -> Array:
    """How far behind the best each seat's cards were rated in the round, in all, as [seat, judge]."""
    rounds, network = _before_the_first_card(rules, result).copies(np.zeros(_JUDGES, int)), shipped(rules.edition)
    losses, judges = np.zeros((rules.players, _JUDGES), int), np.tile(np.arange(_JUDGES), (rules.players, 1))
    seating = Seating(judges > 0, 0 * judges, 100 * judges)
    for number, trick in enumerate(result.tricks):
        # Cards may have changed hands, so each seat is taken to hold those that it goes on to play.
        for slot, later in enumerate(result.tricks[number:]):
            rounds.hands[slot, later.seats] = codes_of(later.cards)[:, None]
        for seat, card, face in zip(trick.seats, trick.cards, trick.faces, strict=True):
            if not (turn := rounds.turn()) or any(turn.seats != seat):  # trump was another at the time
                return losses
            choices = rounds.legal(turn)
            ratings = ratings_of(rounds, turn, choices, seating, network)
            played = ratings[choices.answers[:, 0] == CODES[card]][0]
            losses[seat] += np.minimum(_LARGEST_LOSS, ratings.max(axis=0) - played) * (played != ILLEGAL)
            if card == VAMPIRE and isinstance(rounds, WizardRounds):
                rounds.turned_up[:] = CODES[face]
            rounds.step(turn, codes_of([card] * _JUDGES))
            while (turn := rounds.turn()) and turn.ask is not Ask.CARD:
                # A result has the bids as they ended, and does not say what was passed, swapped or paid.
                known = {Ask.DECLARE: codes_of([face] * _JUDGES)}
                if isinstance(rounds, WizardRounds):
                    known[Ask.NEW_BID] = rounds.bids[turn.seats, turn.rounds]
                rounds.step(turn, known[turn.ask] if turn.ask in known else answer_all(rounds, turn, seating, network))
    return losses


def _before_the_first_card(rules: Variant, result: RoundResult) -> Rounds:
    size, leader = len(result.tricks), result.tricks[0].leader
    rounds = start_rounds(rules, np.full((size * rules.players, 1), NO_CARD, np.int8), size, 0, ())
    rounds.asked[:] = NOBODY
    rounds.asked[Ask.CARD] = rounds.leader[:] = leader
    rounds.trump[:] = SUITS.index(result.trump)
    if isinstance(rounds, WizardRounds) and isinstance(result, WizardResult):
        rounds.bids[:, 0], rounds.bids_made = result.bids, rules.players
    elif isinstance(rounds, ExtremeRounds) and isinstance(result, ExtremeResult) and result.predicted:
        rounds.pool[:, 0] = [result.predicted.pool.count(seal) for seal in SEALS]
        rounds.seals[:, :, 0] = [[pile.count(seal) for pile in result.predicted.held] for seal in SEALS]
        rounds.black_wizard[:] = NOBODY if result.black_wizard is None else result.black_wizard
        rounds.has_predicted[:] = True
    return rounds
