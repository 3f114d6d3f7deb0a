"""A seat's view in the bots' terms: its moves rated by rule of thumb, and played out in imagined worlds."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from typing import ClassVar, Generic, NamedTuple, TypeVar

from wizard_game.bots.dealer import Promise, Worth, hand_columns
from wizard_game.bots.flaws import Flaws
from wizard_game.bots.lanes import Column, Mask, column_of
from wizard_game.bots.pack import Hand, pack_of
from wizard_game.bots.slips import misjudged
from wizard_game.bots.table import IS_CASUAL, SEAT, VOIDS, WHIM, Table
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import beats
from wizard_game.core.variant import Variant
from wizard_game.core.view import View

V = TypeVar("V", bound=View)
T = TypeVar("T", bound=Table)

Scores = list[tuple[int, ...]]
"""By world and seat."""


class World(NamedTuple):
    """One way that all that is hidden from a seat might be."""

    deal: bytes
    """By unseen card: which of the hidden seats holds it, or one more for the stock."""
    is_casual: bytes
    """By hidden seat: 255 if it plays casually, and 0 if sharply."""
    whims: bytes
    """By hidden seat: 0, or for a Novice the number that decides its slips."""


class Odds(NamedTuple):
    points: float
    chance: float


class Traits(NamedTuple):
    """What there is in a move for a character to like."""

    tricks: int = 0
    spoils: int = 0
    black_wizard: int = 0


def blocks(values: Sequence[int], table: Table) -> Column:
    """A column that gives each value an equal share of the table's lanes, in order."""
    return column_of(b"".join(bytes([value]) * (table.lanes.count // len(values)) for value in values))


class Situation(ABC, Generic[V, T]):
    """Everything here comes from the view, so nothing built on it can know more than the seat does."""

    stake: ClassVar[float]
    """The size of a small slip in this game's points. Margins that serve both games are given in stakes."""
    flaw_units: ClassVar[Flaws]
    """The points that a level's flaws are measured in, chosen to space the levels alike in every game."""
    work_unit: ClassVar[float] = 1
    """What a level's work is multiplied by. A game without huge hands can afford more within the same longest wait."""
    leaders_zeal: ClassVar[float] = 1
    """How much of the last round's prize the leader plays for. Its points bring the win too, and are less noisy."""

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

    @classmethod
    @abstractmethod
    def opening_of(cls, rules: Variant, result: RoundResult) -> T:
        """The same for a finished round."""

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

    def neighbours(self, move: Move) -> list[Move]:
        """The legal calls next to this one. A best call has been weighed against all of them."""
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

    def table_with(self, worlds: Sequence[World]) -> T:
        """The table with a lane for each world, and every hand filled in."""
        table = self.table.repeated(len(worlds))
        for seat, (hand, is_casual) in self.hidden_in(worlds).items():
            table.hands[self.place_of(seat)] = hand
            table.tallies[self.place_of(seat)][IS_CASUAL] = is_casual
        for seat, whims in zip(self.hidden_seats, zip(*(world.whims for world in worlds), strict=True), strict=True):
            table.tallies[self.place_of(seat)][WHIM] = column_of(whims)
        table.misjudged = partial(misjudged, self.flaw_units)
        return table

    def hidden_in(self, worlds: Sequence[World]) -> dict[int, tuple[Hand, Mask]]:
        """By hidden seat, with a lane for each world: its hand, and where its habit is casual."""
        deals, habits, _ = zip(*worlds, strict=True)
        hands = hand_columns(self.pack, self.unseen, deals, len(self.hidden_seats))
        masks = map(column_of, zip(*habits, strict=True))
        return dict(zip(self.hidden_seats, zip(hands, masks, strict=True), strict=True))

    def play_out(self, moves: Sequence[Move], worlds: Sequence[World]) -> list[Scores]:
        """By move: how the round ends in each world, if everyone plays on by rule of thumb."""
        table = self.table_with(worlds).repeated(len(moves))
        if self.view.decision is Card:
            codes = {self.pack.cards[code]: code for code in self.held[self.seat]}
            table.play(blocks([codes[move] for move in moves if isinstance(move, Card)], table))
        else:
            self.make_calls(table, moves)
        scores = list(zip(*table.play_out(), strict=True))
        return [scores[start : start + len(worlds)] for start in range(0, len(scores), len(worlds))]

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
