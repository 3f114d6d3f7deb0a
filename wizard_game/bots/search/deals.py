"""Fills a seat's position with imagined hands: the reading network says what is likely, and the sampler deals."""

import random

import numpy as np

from wizard_game.bots.inference.clues import accounts_of, clues_of, hidden_seats
from wizard_game.bots.inference.sampler import PROMISE_SHARE, Reading, sample_deals
from wizard_game.bots.network.network import ONE
from wizard_game.bots.network.weights import shipped
from wizard_game.bots.players import Seating, answer_all
from wizard_game.bots.position import Position
from wizard_game.bots.rounds.cards import NO_CARD, Array, codes_of
from wizard_game.bots.rounds.replay import start_of
from wizard_game.bots.rounds.rounds import Ask, Rounds, Turn
from wizard_game.bots.rounds.wizard import NO_BID, WizardRounds
from wizard_game.games.wizard.view import WizardView

_SUREST = 6 * ONE
"""In log odds. Nothing short of a void rules a card out."""


def imagined(position: Position, seating: Seating, rng: random.Random) -> tuple[Rounds, Array]:
    """A round for each of the seating's, and the stocks, which are [card, round] from the top."""
    knowledge, count = position.knowledge, seating.seeds.shape[1]
    unseen, lots = codes_of(knowledge.unseen), knowledge.lots()
    cards = unseen[sample_deals(lots, _reading(position, unseen, seating), count, rng)]
    holders = np.repeat([lot.holder for lot in lots], [lot.size for lot in lots])
    rounds = position.rounds.copies(np.zeros(count, int))
    for holder, seat in enumerate(knowledge.hidden_seats):
        rounds.hands[: position.view.cards_held[seat], seat] = cards[holders == holder]
    stock = cards[holders >= len(knowledge.hidden_seats)]
    if isinstance(rounds, WizardRounds):
        rounds.next_card[:] = stock[0] if len(stock) else NO_CARD
        _imagine_bids(position, rounds, seating)
    return rounds, stock


def _reading(position: Position, unseen: Array, seating: Seating) -> Reading:
    rounds, view = position.rounds, position.view
    turn = position.turn._replace(seats=np.array([view.seat]))  # it reads the hands, whoever is to move
    seats = hidden_seats(views := rounds.views(turn))
    rows = [seats.index((seat - view.seat) % view.players) for seat in position.knowledge.hidden_seats]
    clues = clues_of(rounds, turn, views, unseen[:, None], seating.copies(np.array([0])).manners(views))
    outputs = shipped(f"{rounds.rules.edition}-reading").outputs(clues, np.ones(clues.choices.shape[1:], bool))
    outputs = outputs.T.astype(int).reshape(3, len(seats), -1)[:, rows]
    # A seat that has done nothing yet has told nothing. One's own unseen card is read from the others' bids.
    telling = {view.seat, *(getattr(event, "seat", None) for event in view.log)}
    outputs[:, [seat not in telling for seat in position.knowledge.hidden_seats]] = 0
    odds, strength, promise = np.pad(outputs, ((0, 0), (0, 1), (0, 0)))
    accounts = accounts_of(views, unseen).astype(int)
    promised = promise @ (accounts[:, None] == np.arange(accounts.max(initial=0) + 1)) // PROMISE_SHARE
    return Reading(odds.clip(-_SUREST, _SUREST), strength, promised, accounts)


def _imagine_bids(position: Position, rounds: WizardRounds, seating: Seating) -> None:
    """A bid that was not shown is the one that its seat would make on the cards that it has played and still holds."""
    view = position.view
    assert isinstance(view, WizardView)
    for seat in (seat for seat, bid in enumerate(rounds.bids[:, 0]) if bid == NO_BID and view.has_bid[seat]):
        start = start_of(view).copies(np.zeros(rounds.count, int))
        start.trump = rounds.trump
        held = view.cards_held[seat]
        start.hands[:, seat] = np.vstack([rounds.hands[:held, seat], rounds.played[: rounds.size - held, seat]])
        turn = Turn(Ask.BID, np.arange(rounds.count), np.full(rounds.count, seat))
        rounds.bids[seat] = answer_all(start, turn, seating, position.network)
