"""Card play in many rounds at once. Each game adds its calls and its scores.

The last axis of every array is the round. All rounds have the same seats, dealer and hand size, and play their cards
in step: a card is played only when no round has a call pending.
"""

import copy
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, NamedTuple, Self

import numpy as np

from wizard_game.bots.rounds.cards import BIT, IS_LOW, NO_CARD, NO_SUIT, PILE, SUIT, Array, deck_set, power, set_of
from wizard_game.core.variant import Variant

NOBODY = -1


class Ask(IntEnum):
    """What a seat is asked. Of several questions that are pending, the first here is answered first."""

    TRUMP = 0  # a suit
    DECLARE = auto()  # the card that the last one counts as
    BID = auto()  # a number of tricks
    PASS = auto()  # a card of the hand
    NEW_BID = auto()  # a number of tricks, after the Cloud
    TAKE = auto()  # a card of the last trick, after the Witch
    GIVE = auto()  # a card of the hand, in its place
    ROB = auto()  # the seat that gives up a seal, counted from the one that is asked
    SEALS = auto()  # a number of seals of one colour
    BLACK_WIZARD = auto()  # 1 to take the part, or 0
    PAY = auto()  # a seal
    CARD = auto()  # a card of the hand


class Turn(NamedTuple):
    """One question, the rounds in which it is pending, and the seat that is asked in each."""

    ask: Ask
    rounds: Array
    seats: Array

    def only(self, chosen: Array) -> "Turn":
        return Turn(self.ask, self.rounds[chosen], self.seats[chosen])


class Choices(NamedTuple):
    """The answers to a question and which are legal, each as [choice, round]."""

    answers: Array
    is_legal: Array

    def only(self, chosen: Array) -> "Choices":
        return Choices(self.answers.take(chosen, axis=1), self.is_legal.take(chosen, axis=1))


def numbers_up_to(most: int, is_legal: Any) -> Choices:
    """The numbers from 0 as choices. `is_legal` is a function of a column of the numbers."""
    numbers = np.arange(most + 1, dtype=np.int8)[:, None]
    legal = is_legal(numbers)
    return Choices(np.broadcast_to(numbers, legal.shape), legal)


@dataclass
class Views:
    """What the seat that is asked may know, in each round. Seats are counted from it, so that 0 is its own."""

    ask: Ask
    rules: Variant
    size: int
    tricks_left: int
    seat_index: Array
    """[seat, round]: where `by_seat` finds each seat in the batch's arrays."""
    hand: Array
    """[card, round]. A seat that cannot see its own card has the others' here."""
    unseen: Array
    """[pile, round]."""
    trump: Array
    led: Array
    best_card: Array
    """What the card that is winning the trick counts as."""
    winner: Array
    place: Array
    """In the trick's order of play, from 0."""
    voids: Array
    """[seat, round]: a bit for each suit."""


def by_seat(values: Array, seat_index: Array) -> Array:
    """[..., seat, round] for the whole batch, to the same for some rounds, with the seats counted from the mover."""
    return values.reshape(*values.shape[:-2], -1).take(seat_index, axis=-1)


class Rounds(ABC):
    """`turn` says who is asked what, `legal` lists the answers, `step` gives them, and `scores` ends it all."""

    def __init__(self, rules: Variant, hands: Array, dealer: int, leader: int) -> None:
        """`hands` is [slot, seat, round]. A hand's cards fill its first slots, in any order."""
        self.rules, self.hands, self.dealer = rules, hands.copy(), dealer
        self.size, self.players, self.count = size, players, count = hands.shape
        self.trick = self.place = 0
        self.asked = self._filled(NOBODY, len(Ask))
        self.unshown = deck_set(rules.deck).repeat(count, axis=1)
        self.trump = self._filled(NO_SUIT)
        self.leader = self._filled(leader % players)
        self.faces = self._filled(NO_CARD, players)
        """[place, round]: what the cards of the trick in play count as."""
        self.led, self.best_place = self._filled(NO_SUIT), self._filled(0)
        self.voids, self.taken = self._filled(0, players), self._filled(0, players)
        # What has happened: by trick and seat, and then by trick.
        self.played, self.had_to_beat = self._filled(NO_CARD, size, players), self._filled(NO_CARD, size, players)
        self.wanted = self._filled(0, size, players)
        self.takers, self.winning_cards = self._filled(NOBODY, size), self._filled(NO_CARD, size)
        self.suits_led = self._filled(NO_SUIT, size)

    @abstractmethod
    def scores(self) -> Array:
        """The scores if the round were to end now, as [seat, round]."""

    @abstractmethod
    def leftovers(self, seat: int) -> Array:
        """What `RoundResult.leftovers` counts, as [kind, round]."""

    @abstractmethod
    def views(self, turn: Turn) -> Views: ...

    @abstractmethod
    def _legal_calls(self, turn: Turn) -> Choices: ...

    @abstractmethod
    def _make_calls(self, turn: Turn, answers: Array) -> None: ...

    @abstractmethod
    def _wants_trick(self, turn: Turn) -> Array:
        """Whether all can see that the seat has a use for the trick in play."""

    def _settle_trick(self) -> None:  # noqa: B027
        """Whatever follows from a trick. Its cards are still on the table, and `trick` already counts it."""

    def turn(self) -> Turn | None:
        """The next question, and who is asked it. None once the rounds are over."""
        is_pending = self.asked.max(axis=1) != NOBODY
        if not is_pending.any():
            return None
        ask = Ask(int(is_pending.argmax()))
        rounds = np.flatnonzero(self.asked[ask] != NOBODY)
        return Turn(ask, rounds, self.asked[ask, rounds].astype(np.intp))

    def legal(self, turn: Turn) -> Choices:
        if turn.ask is not Ask.CARD:
            return self._legal_calls(turn)
        hand, led = self.hand(turn), self.led[turn.rounds]
        suits = SUIT.take(hand)
        follows = suits == led
        is_free = (led == NO_SUIT) | ~follows.any(axis=0)
        return Choices(hand, follows | (suits == NO_SUIT) | is_free)

    def step(self, turn: Turn, answers: Array) -> None:
        """Gives the answers, which must be legal and cover every round of the turn."""
        self.asked[turn.ask, turn.rounds] = NOBODY
        if turn.ask is Ask.CARD:
            self._play(turn, answers)
        else:
            self._make_calls(turn, answers)
        if self.place == self.players and self.asked[: Ask.BID].max() == NOBODY:
            self._close_trick()

    def hand(self, turn: Turn) -> Array:
        return by_seat(self.hands[: max(1, self.size - self.trick)], turn.seats * self.count + turn.rounds)

    def copies(self, rounds: Array) -> Self:
        """A new batch of these rounds, each of which may be named any number of times."""
        twin = copy.copy(self)
        arrays = {name: each for name, each in vars(self).items() if isinstance(each, np.ndarray)}
        vars(twin).update({name: each.take(rounds, axis=-1) for name, each in arrays.items()}, count=len(rounds))
        return twin

    def _shared_view_fields(self, turn: Turn, hand: Array) -> dict[str, Any]:
        _, rounds, seats = turn
        place = (seats - self.leader[rounds]) % self.players
        seat_index = (seats + np.arange(self.players)[:, None]) % self.players * self.count + rounds
        best_place = self.best_place[rounds]
        return {
            "ask": turn.ask,
            "rules": self.rules,
            "size": self.size,
            "tricks_left": self.size - self.trick,
            "seat_index": seat_index,
            "hand": hand,
            "unseen": self.unshown.take(rounds, axis=1) - set_of(hand),
            "trump": self.trump[rounds],
            "led": self.led[rounds],
            "best_card": self.faces[best_place, rounds],
            "winner": (best_place - place) % self.players,
            "place": place.astype(np.int8),
            "voids": by_seat(self.voids, seat_index),
        }

    def _play(self, turn: Turn, cards: Array) -> None:
        _, rounds, seats = turn
        self.played[self.trick, seats, rounds] = cards
        self.had_to_beat[self.trick, seats, rounds] = self.faces[self.best_place, rounds]
        self.wanted[self.trick, seats, rounds] = self._wants_trick(turn)
        self._remove(turn, cards, self.size - self.trick - 1)
        self._show(rounds, cards)
        suits = SUIT.take(cards)
        self.voids[seats, rounds] |= ((suits != self.led) & (suits != NO_SUIT) & (self.led != NO_SUIT)) << self.led
        self.faces[self.place] = cards
        self.place += 1
        self._judge_trick()
        if self.place < self.players:
            self.asked[Ask.CARD] = (seats + 1) % self.players

    def _judge_trick(self) -> None:
        """Finds the suit to follow and the best card."""
        faces = self.faces[: max(1, self.place)]
        first = faces[-1]
        for face in faces[-2::-1]:
            first = np.where(IS_LOW.take(face), first, face)
        self.suits_led[self.trick] = self.led = SUIT.take(first)
        self.best_place = power(faces, self.led, self.trump).argmax(axis=0).astype(np.int8)

    def _is_taken(self) -> Array:
        return np.ones(self.count, bool)

    def _close_trick(self) -> None:
        rounds, is_taken = np.arange(self.count), self._is_taken()
        winner = (self.leader + self.best_place) % self.players
        self.taken[winner, rounds] += is_taken
        self.takers[self.trick] = np.where(is_taken, winner, NOBODY)
        self.winning_cards[self.trick] = self.played[self.trick, winner, rounds]
        self.trick += 1
        self._settle_trick()
        self.leader, self.place = winner, 0
        self.faces[:], self.led[:], self.best_place[:] = NO_CARD, NO_SUIT, 0
        if self.trick < self.size:
            self.asked[Ask.CARD] = winner

    def _remove(self, turn: Turn, cards: Array, last_slot: int) -> None:
        """Takes the cards out of the hands. The hand's last card moves into the gap."""
        _, rounds, seats = turn
        hand = by_seat(self.hands[: last_slot + 1], seats * self.count + rounds)
        self.hands[(hand == cards).argmax(axis=0), seats, rounds] = hand[-1]
        self.hands[last_slot, seats, rounds] = NO_CARD

    def _show(self, rounds: Array, cards: Array) -> None:
        self.unshown[PILE.take(cards), rounds] -= BIT.take(cards)

    def _hide(self, rounds: Array, cards: Array) -> None:
        self.unshown[PILE.take(cards), rounds] += BIT.take(cards)

    def _filled(self, value: int, *axes: int) -> Array:
        return np.full((*axes, self.count), value, np.int8)
