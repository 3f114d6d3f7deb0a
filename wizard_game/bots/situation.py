"""A seat's view in the bots' terms: its moves rated by rule of thumb, and whole deals that it may be facing."""

import random
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import repeat
from operator import or_
from typing import ClassVar, Generic, NamedTuple, TypeVar

from wizard_game.bots.dealer import VOID, Dealer, Holder, Promise, Worth, hand_columns
from wizard_game.bots.lanes import Column, column_of
from wizard_game.bots.pack import group_of, pack_of
from wizard_game.bots.table import SEAT, VOIDS, Table
from wizard_game.bots.tells import evidence_from, surprises
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.tricks import beats
from wizard_game.core.view import View

V = TypeVar("V", bound=View)
T = TypeVar("T", bound=Table)

_READING_SWEEPS = 0.4

Scores = list[tuple[int, ...]]
"""By deal and seat."""


class Odds(NamedTuple):
    points: float
    chance: float


class Traits(NamedTuple):
    """What there is in a move for a character to like."""

    tricks: int = 0
    spoils: int = 0
    black_wizard: int = 0


class Flaws(NamedTuple):
    """The most by which a move is overrated. A bound means that no flaw makes a move that is far behind look best."""

    calls: float = 0
    suits: float = 0
    impulse: float = 0
    """The beginner's urge to play high to win and low to lose, with no thought for later tricks."""


def blocks(values: Sequence[int], table: Table) -> Column:
    """A column that gives each value an equal share of the table's lanes, in order."""
    return column_of(b"".join(bytes([value]) * (table.lanes.count // len(values)) for value in values))


class Situation(ABC, Generic[V, T]):
    """Everything here comes from the view, so nothing built on it can know more than the seat does."""

    stake: ClassVar[float]
    """The size of a small slip in this game's points. Margins that serve both games are given in stakes."""
    flaw_units: ClassVar[Flaws]
    """The points that a level's flaws are measured in, chosen to space the levels alike in every game."""

    def __init__(self, view: V, forgetful: bool = False) -> None:
        """A forgetful seat has lost count of the cards in earlier tricks, and of who has shown a void."""
        self.view, self.seat = view, view.seat
        self.pack = pack = pack_of(view.rules.deck)
        self.unseen = list(pack.cards)
        pack.draw(self.unseen, self.turned_up())
        self.dealt = self.unseen[:]
        """The codes of all cards but the one turned up."""
        self.played: list[list[int]] = [[] for _ in range(view.players)]
        for trick in (*view.tricks, view.trick):
            for seat, code in zip(trick.seats, pack.draw(self.unseen, trick.cards), strict=True):
                self.played[seat].append(code)
        self.held = [pack.draw(self.unseen, hand or ()) for hand in view.hands]
        self.hidden_seats = [seat for seat, hand in enumerate(view.hands) if hand is None]
        self.table = self._present_table(forgetful)
        """The round as it stands, in one lane, with only the hands that the seat can see."""

    @abstractmethod
    def bare_table(self) -> T:
        """The calls made and tricks taken so far, with the places as in the trick in play, but no cards."""

    @abstractmethod
    def opening_table(self) -> T:
        """The calls made so far, with the places as in the first trick, and no cards."""

    @abstractmethod
    def rated_calls(self) -> dict[Move, float]: ...

    @abstractmethod
    def make_calls(self, table: T, calls: Sequence[Move]) -> None:
        """Each call in its own block of lanes."""

    @abstractmethod
    def call_traits(self, call: Move) -> Traits: ...

    @property
    @abstractmethod
    def needs_tricks(self) -> bool: ...

    @abstractmethod
    def wants_trick(self, seat: int) -> bool | None:
        """Whether the seat would like to take the trick in play, where the view can tell."""

    @abstractmethod
    def worth(self, code: int) -> Worth: ...

    @abstractmethod
    def promise(self, seat: int) -> Promise | None:
        """What the seat's call says of its hand as dealt."""

    @abstractmethod
    def is_perfect(self, score: int) -> bool: ...

    @abstractmethod
    def swing(self, hand_size: int) -> float:
        """The standard deviation of a seat's score in a round of this size."""

    @property
    def calls_are_known(self) -> bool:
        return True

    @cached_property
    def opening(self) -> T:
        table = self.opening_table()
        table.live = self.pack.hand_of(self.dealt)
        return table

    def turned_up(self) -> Sequence[Card]:
        return ()

    def exact_odds(self) -> dict[Move, Odds] | None:
        """Each move's odds, where they can be counted and need no sampling."""
        return None

    def long_shots(self) -> list[Move]:
        """Calls that are not rated, but might be the only way to win the game."""
        return []

    def evidence(self, seat: int) -> list[float]:
        """By unseen card: the log of the odds that the seat holds it, up to a constant."""
        return [0.0] * len(self.unseen)

    @cached_property
    def ratings(self) -> dict[Move, float]:
        """Every legal card or the sensible calls, best first, each with the points that it is behind the best."""
        rated = self._rated_cards() if self.view.decision is Card else self.rated_calls()
        best = max(rated.values())
        return {move: rated[move] - best for move in sorted(rated, key=lambda move: -rated[move])}

    def likeness(self, move: Move) -> Hashable:
        """Equal for two cards that nothing still in play can tell apart."""
        if not isinstance(move, Card) or not move.suit:
            return move
        others = [*(self.pack.cards[code] for code in self.unseen), *self.view.trick.cards[self.view.trick.best :][:1]]
        return move.suit, sum(other.suit == move.suit and other.rank < move.rank for other in others)

    def traits(self, move: Move) -> Traits:
        if not isinstance(move, Card):
            return self.call_traits(move)
        trick = self.view.trick
        if not trick.cards:
            return Traits()
        return Traits(spoils=self.wants_trick(trick.winner) == beats(move, trick.winning_card, self.view.trump))

    def dealer(self, rng: random.Random, deals_to_read: int) -> Dealer:
        """Deals by what the calls say, and by what the play says too if it is given deals to read that from."""
        worths, holders = list(map(self.worth, self.unseen)), list(map(self._holder, self.hidden_seats))
        dealer = Dealer(worths, holders, rng)
        if not (deals_to_read and self.view.hand and any(self.played) and self.calls_are_known):
            return dealer
        tells = self._tells(dealer.deals(deals_to_read, _READING_SWEEPS))
        return Dealer(worths, [holder.told(more) for holder, more in zip(holders, tells, strict=True)], rng)

    def worlds(self, deals: Sequence[bytes]) -> T:
        """The table with a lane for each of the dealer's deals, and every hand filled in."""
        table = self.table.repeated(len(deals))
        hands = hand_columns(self.pack, self.unseen, deals, len(self.hidden_seats))
        for seat, hand in zip(self.hidden_seats, hands, strict=True):
            table.hands[self.place_of(seat)] = hand
        return table

    def play_out(self, moves: Sequence[Move], deals: Sequence[bytes]) -> list[Scores]:
        """By move: how the round ends on each deal, if everyone plays on by rule of thumb."""
        table = self.worlds(deals).repeated(len(moves))
        if self.view.decision is Card:
            codes = {self.pack.cards[code]: code for code in self.held[self.seat]}
            table.play(blocks([codes[move] for move in moves if isinstance(move, Card)], table))
        else:
            self.make_calls(table, moves)
        scores = list(zip(*table.play_out(), strict=True))
        return [scores[start : start + len(deals)] for start in range(0, len(scores), len(deals))]

    def place_of(self, seat: int) -> int:
        return (seat - self.view.trick.leader) % self.view.players

    def _present_table(self, forgetful: bool) -> T:
        view, pack, table = self.view, self.pack, self.bare_table()
        table.left -= len(view.tricks)
        on_table = [self.played[seat][-1] for seat in view.trick.seats]
        table.live = pack.hand_of(self.dealt if forgetful else sum(self.held, self.unseen + on_table))
        table.hands = [pack.hand_of(self.held[tallies[SEAT]]) for tallies in table.tallies]
        for tallies, voids in zip(table.tallies, (view.voids * 2)[view.trick.leader :], strict=False):
            tallies[VOIDS] = 0 if forgetful else sum(1 << pack.suits.index(suit) for suit in voids)
        for place, code in enumerate(on_table):
            table.hands[place] = pack.hand_of([*self.held[view.trick.seats[place]], code])
            table.play(code)
        return table

    def _tells(self, deals: Sequence[bytes]) -> list[list[float]]:
        table, tricks = self.opening.repeated(len(deals)), (*self.view.tricks, self.view.trick)
        imagined = hand_columns(self.pack, self.unseen, deals, len(self.hidden_seats))
        by_seat = dict(zip(self.hidden_seats, imagined, strict=True))
        for place, tallies in enumerate(self.opening.tallies):
            seat = tallies[SEAT]
            known = map(table.lanes.every, self.pack.hand_of(self.played[seat] + self.held[seat]))
            table.hands[place] = list(map(or_, known, by_seat.get(seat, repeat(0))))
        plays = [(seat, self.played[seat][index]) for index, trick in enumerate(tricks) for seat in trick.seats]
        seen = zip(surprises(table, plays, self.hidden_seats, self.stake), imagined, strict=True)
        return [evidence_from(table.lanes, surprise, hand, self.unseen) for surprise, hand in seen]

    def _holder(self, seat: int) -> Holder:
        voids = self.table.tallies[self.place_of(seat)][VOIDS]
        evidence = [VOID if voids >> group_of(code) & 1 else 0.0 for code in self.unseen]
        if promise := self.promise(seat):
            owed = list(promise.tricks)
            for account, tricks in map(self.worth, self.played[seat]):
                owed[account] -= tricks
            promise = Promise(owed, promise.doubt)
        return Holder(self.view.cards_held[seat], evidence, promise).told(self.evidence(seat))

    def _rated_cards(self) -> dict[Move, float]:
        """The rule of thumb passes over a suit's middle cards, which are put just behind its others."""
        rated = {self.pack.cards[code]: points for code, points in self.table.ratings().items()}
        return {
            card: rated[card]
            if card in rated
            else min(points for other, points in rated.items() if other.suit == card.suit) - self.stake / 100
            for card in self.view.legal or ()
            if isinstance(card, Card)
        }
