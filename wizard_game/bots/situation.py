"""A seat's view in the bots' terms: its moves rated by rule of thumb, and whole deals that it may be facing."""

import random
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from wizard_game.bots.dealer import VOID, Holder, Promise, Worth, imagined_hands
from wizard_game.bots.pack import Slot, pack_of
from wizard_game.bots.scorecard import POINT
from wizard_game.bots.table import Table
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View

V = TypeVar("V", bound=View)
T = TypeVar("T", bound=Table)


class Odds(NamedTuple):
    points: float
    chance: float


class Traits(NamedTuple):
    """What there is in a move for a character to like."""

    tricks: int = 0
    spoils: int = 0
    black_wizard: int = 0


class Situation(ABC, Generic[V, T]):
    """Everything here comes from the view, so nothing built on it can know more than the seat does."""

    stake: ClassVar[float]
    """The size of a small slip in this game's points. Margins that serve both games are given in stakes."""

    def __init__(self, view: V) -> None:
        self.view = view
        self.seat = view.seat
        self.pack = pack_of(view.rules.deck)
        self.opening = self.opening_table()
        """The round before its first card, with the hands left empty."""
        self.table = self.opening.copy()
        """The round as it stands, with only the hands that the seat can see."""
        self.played = [[0 for _ in self.pack.groups] for _ in range(view.players)]
        for trick in (*view.tricks, view.trick):
            for card in trick.cards:
                self._replay(card)
        self._unseen = list(self.table.live)
        self.table.hands = [self.pack.draw(self._unseen, hand or ()) for hand in view.hands]

    @abstractmethod
    def opening_table(self) -> T: ...

    @abstractmethod
    def rated_calls(self) -> dict[Move, float]: ...

    @abstractmethod
    def make_call(self, table: T, call: Move) -> None: ...

    @abstractmethod
    def call_traits(self, call: Move) -> Traits: ...

    @abstractmethod
    def wants_trick(self, seat: int) -> bool | None:
        """Whether the seat would like to take the trick in play, where the view can tell."""

    @abstractmethod
    def worth(self, slot: Slot) -> Worth: ...

    @abstractmethod
    def promise(self, seat: int) -> Promise | None:
        """What the seat's call says of its hand as dealt."""

    @abstractmethod
    def is_perfect(self, score: int) -> bool: ...

    @abstractmethod
    def swing(self, hand_size: int) -> float:
        """The standard deviation of a seat's score in a round of this size."""

    def exact_odds(self) -> dict[Move, Odds] | None:
        """Each move's odds, where they can be counted and need no sampling."""
        return None

    def long_shots(self) -> list[Move]:
        """Calls that are not rated, but might be the only way to win the game."""
        return []

    @cached_property
    def ratings(self) -> dict[Move, float]:
        """The sensible moves, best first, each with the points that the rule of thumb puts it behind the best."""
        rated = self._rated_cards() if self.view.decision is Card else self.rated_calls()
        best = max(rated.values())
        return {move: rated[move] - best for move in sorted(rated, key=lambda move: -rated[move])}

    def likeness(self, move: Move) -> Hashable:
        """Equal for two cards that no unseen card can tell apart."""
        if not isinstance(move, Card):
            return move
        slot = self._slot(move)
        return slot[0], self._described_cards[slot]

    def traits(self, move: Move) -> Traits:
        if not isinstance(move, Card):
            return self.call_traits(move)
        trick = self.view.trick
        if not trick.cards:
            return Traits()
        group, bit = self._slot(move)
        return Traits(spoils=self.wants_trick(trick.winner) == bool(bit & self.table.beaters[group]))

    def forget(self) -> None:
        """Loses count of the cards in earlier tricks, and of who has shown a void."""
        pile = list(self.opening.live)
        self.pack.draw(pile, (card for card in self.view.trick.cards if card.suit))
        self.table.live[: len(self.pack.suits)] = pile[: len(self.pack.suits)]
        self.table.void_seats = self.opening.void_seats[:]

    def worlds(self, rng: random.Random) -> Iterator[T]:
        """Endless tables that fit the view, each with every hand filled in."""
        unseen = self.pack.slots_of(self._unseen)
        holders = {seat: self._holder(seat, unseen) for seat, hand in enumerate(self.view.hands) if hand is None}
        for hands in imagined_hands(unseen, list(map(self.worth, unseen)), holders, len(self.pack.groups), rng):
            world = self.table.copy()
            for seat, hand in hands.items():
                world.hands[seat] = hand
            yield world

    def scores_after(self, world: T, move: Move) -> list[int]:
        table = world.copy()
        if isinstance(move, Card):
            table.play(*self._slot(move))
        else:
            self.make_call(table, move)
        return table.play_out()

    def evidence(self, seat: int, unseen: list[Slot]) -> list[float]:
        """By unseen card: the log of the odds that the seat holds it, from how it has played."""
        return [0.0] * len(unseen)

    def _holder(self, seat: int, unseen: list[Slot]) -> Holder:
        evidence = [
            VOID if self.table.void_seats[group] >> seat & 1 else max(odds, VOID / 2)
            for (group, _), odds in zip(unseen, self.evidence(seat, unseen), strict=True)
        ]
        if promise := self.promise(seat):
            owed = list(promise.tricks)
            for account, tricks in map(self.worth, self.pack.slots_of(self.played[seat])):
                owed[account] -= tricks
            promise = Promise(owed, promise.doubt)
        return Holder(self.view.cards_held[seat], evidence, promise)

    def _replay(self, card: Card) -> None:
        table = self.table
        group, bit = self.pack.slot_in(table.live, card)
        self.played[table.seat][group] |= bit
        table.hands[table.seat][group] = bit
        table.play(group, bit)

    def _slot(self, card: Card) -> Slot:
        return self.pack.slot_in(self.table.hands[self.seat], card)

    @cached_property
    def _described_cards(self) -> dict[Slot, tuple[tuple[int, ...], int]]:
        return self.table.described_cards()

    def _rated_cards(self) -> dict[Move, float]:
        row = self.table.card_scores.row
        return {
            self.pack.cards[slot]: row(features)[column] / POINT
            for slot, (features, column) in self._described_cards.items()
        }
