"""A round's true state, and the card play that both games share."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Self

from wizard_game.core.cards import UNKNOWN, Card, Suit, in_order
from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError, StockNeededError
from wizard_game.core.events import CardPlayed, Dealt, Event, RoundScored, TrickTaken
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Decision, Move, card_given_up
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import Trick, playable
from wizard_game.core.unknown_hands import UnknownHands
from wizard_game.core.variant import Variant
from wizard_game.core.view import View

Watcher = Callable[[], None]
"""Called after each event, when the state shows that event and nothing later."""


class Round(ABC):
    """Play stops whenever the game has a call pending: before the first trick, between two, or within one."""

    def __init__(self, rules: Variant, deal: Deal, dealer: int, earlier: tuple[RoundResult, ...], leader: int) -> None:
        self.rules = rules
        self.dealer = dealer
        self.index = len(earlier)
        self.results = earlier
        self.size = rules.hand_sizes[self.index]
        self.hands = [list(in_order(hand)) for hand in deal.hands]
        self.unknown_seats = deal.unknown_seats
        """The seats whose hands are not given. Only the number of their cards means anything."""
        self.stock = list(deal.stock[1:])
        """Below the turned card, as far as it is given."""
        self.trump: Suit | None = None
        self.tricks: list[Trick] = []
        self.trick = Trick(leader % rules.players)
        self.log: list[Event] = [Dealt(dealer)]
        self._watcher: Watcher | None = None

    @abstractmethod
    def pending_call(self) -> tuple[int, type[Call]] | None:
        """The seat that must make a call before play goes on, and the kind of call."""

    @abstractmethod
    def legal_calls(self, seat: int, kind: type[Call]) -> tuple[Call, ...] | None: ...

    @abstractmethod
    def check_call(self, seat: int, kind: type[Call], move: Move) -> None: ...

    @abstractmethod
    def make_call(self, seat: int, call: Call) -> None: ...

    @abstractmethod
    def settle_trick(self, trick: Trick) -> None:
        """Whatever follows from a trick being taken."""

    @abstractmethod
    def result(self) -> RoundResult: ...

    @abstractmethod
    def view(self, seat: int) -> View: ...

    def sees_hand(self, seat: int, owner: int) -> bool:
        return seat == owner

    def event_seen_by(self, seat: int, event: Event) -> Event:
        return event

    @property
    def over(self) -> bool:
        return len(self.results) > self.index

    @property
    def to_move(self) -> int | None:
        if pending := self.pending_call():
            return pending[0]
        if len(self.tricks) == self.size or len(self.trick.cards) == self.rules.players:  # a watcher sees a full trick
            return None
        return (self.trick.leader + len(self.trick.cards)) % self.rules.players

    @property
    def decision(self) -> Decision | None:
        if pending := self.pending_call():
            return pending[1]
        return None if self.to_move is None else Card

    def seats_from(self, first: int) -> list[int]:
        return [(first + step) % self.rules.players for step in range(self.rules.players)]

    def legal(self) -> tuple[Move, ...] | None:
        """Each distinct legal move, or None when there are too many to list."""
        if (seat := self.to_move) is None:
            return ()
        pending = self.pending_call()
        if seat not in self.unknown_seats:
            return self.legal_calls(*pending) if pending else playable(self.hands[seat], self.trick.faces)
        moves = self.legal_calls(*pending) if pending else self.cards_to_choose_from(seat)
        return moves and tuple(move for move in moves if self._is_possible(move))

    def cards_to_choose_from(self, seat: int) -> tuple[Card, ...]:
        """The seat's distinct cards.

        For a hand that is not given, that is the whole deck: `check` knows what it can hold.
        """
        return tuple(dict.fromkeys(self.rules.deck if seat in self.unknown_seats else self.hands[seat]))

    def blind_move(self) -> Card | None:
        """The card that is played for a seat that cannot see it."""
        seat = self.to_move
        if seat is None or self.decision is not Card or self.sees_hand(seat, seat):
            return None
        return self.hands[seat][0]

    def check(self, move: Move) -> int:
        """Returns the seat whose move this is, or raises IllegalMoveError with the reason."""
        seat = self.to_move
        if seat is None:
            raise IllegalMoveError(tr("the round is over"))
        if pending := self.pending_call():
            self.check_call(*pending, move)
        elif not isinstance(move, Card):
            raise IllegalMoveError(tr("a card must be played now"))
        elif seat not in self.unknown_seats:
            self._check_card(seat, move)
        if seat in self.unknown_seats and (card := card_given_up(move)) and card != UNKNOWN:
            self._check_unknown_hand(seat, card, move)
        return seat

    def apply(self, move: Move, watcher: Watcher | None = None) -> None:
        self._carry_out(self.check(move), move, watcher)

    def _carry_out(self, seat: int, move: Move, watcher: Watcher | None = None) -> None:
        self._watcher = watcher
        if isinstance(move, Card):
            self.play_card(seat, move)
        else:
            self.make_call(seat, move)
        if len(self.trick.cards) == self.rules.players and not self.pending_call():
            self._close_trick()
        if self.to_move is None:
            result = self.result()
            self.results = (*self.results, result)
            self.announce(RoundScored(result.scores))
        self._watcher = None

    def copy(self) -> Self:
        """A round that can be played on without changing this one."""
        twin = copy.copy(self)
        vars(twin).update({name: each.copy() for name, each in vars(self).items() if isinstance(each, list | dict)})
        twin.hands = [hand.copy() for hand in self.hands]
        return twin

    def announce(self, event: Event) -> None:
        self.log.append(event)
        if self._watcher:
            self._watcher()

    def shared_view_fields(self, seat: int) -> dict[str, Any]:
        """A list of what the seat may know, never a copy of the state with secrets taken out."""
        has_choice = seat == self.to_move and self.blind_move() is None
        return {
            "rules": self.rules,
            "seat": seat,
            "results": self.results,
            "round_index": self.index,
            "dealer": self.dealer,
            "hands": tuple(tuple(hand) if self.sees_hand(seat, i) else None for i, hand in enumerate(self.hands)),
            "cards_held": tuple(map(len, self.hands)),
            "trump": self.trump,
            "tricks": tuple(self.tricks),
            "trick": self.trick,
            "to_move": self.to_move,
            "decision": self.decision,
            "legal": self.legal() if has_choice else (),
            "log": tuple(self.event_seen_by(seat, event) for event in self.log),
        }

    def play_card(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        hand.pop(0 if seat in self.unknown_seats else hand.index(card))
        self.trick = self.rules.judged(self.trick.joined_by(seat, card, self.trump), self.trump)
        self.announce(CardPlayed(seat, card))

    def _check_card(self, seat: int, card: Card) -> None:
        if card not in self.hands[seat]:
            raise IllegalMoveError(tr("seat {seat} is to play, and does not hold {card}", seat=seat, card=card))
        if card not in playable(self.hands[seat], self.trick.faces) and (suit := self.trick.suit):
            raise IllegalMoveError(tr("{suit} was led, and a player who holds it must follow", suit=suit.label))

    def _check_unknown_hand(self, seat: int, card: Card, move: Move) -> None:
        self._unknown_hands().check_holds(seat, card, is_played=move == card)
        after = self.copy()
        after._carry_out(seat, move)
        after._unknown_hands().check_fit()

    def _unknown_hands(self) -> UnknownHands:
        given = [seat for seat in range(self.rules.players) if seat not in self.unknown_seats]
        cards = (*self.stock, *(card for seat in given for card in self.hands[seat]))
        return UnknownHands(self.view(given[0]), self.unknown_seats, cards)

    def _is_possible(self, move: Move) -> bool:
        try:
            self.check(move)
        except IllegalMoveError as error:
            return isinstance(error, StockNeededError)
        return True

    def _close_trick(self) -> None:
        self.tricks.append(trick := self.trick)
        self.trick = Trick(trick.winner)
        self.announce(TrickTaken(trick))
        self.settle_trick(trick)
