"""What is being played: one game, for one number of players, with its house rules."""

import dataclasses
import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from wizard_game.core.cards import Card, Suit, parse_card
from wizard_game.core.deal import Deal, check_deal, shuffled_deal
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr
from wizard_game.core.options import OptionReader, OptionValue, read_options
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import Trick


@dataclasses.dataclass(frozen=True)
class Variant(ABC):
    """The facts that a round and a view consult. A game's further fields are its options."""

    key: ClassVar[str]
    title: ClassVar[str]
    seat_counts: ClassVar[range]
    suits: ClassVar[tuple[Suit, ...]]
    own_cards: ClassVar[Mapping[str, Card]] = {}
    """By their text: the cards that only this game has."""
    option_readers: ClassVar[Mapping[str, OptionReader]]
    quick_options: ClassVar[Mapping[str, object]] = {}
    """The options of the shortest game that is more than a sample."""
    point_sign: ClassVar[int]
    """1 where points are won, -1 where they are penalties."""
    calls_by_suit: ClassVar[bool] = False
    """Whether a call says in which suits its tricks are to be won."""
    has_one_hand_size: ClassVar[bool] = False
    """Whatever the options."""

    players: int

    def __post_init__(self) -> None:
        if self.players not in self.seat_counts:
            low, high = self.seat_counts[0], self.seat_counts[-1]
            raise RuleError(
                tr("{game} is for {low} to {high} seats, not {n}", game=self.title, low=low, high=high, n=self.players)
            )

    @classmethod
    def with_options(cls, players: int, typed: Mapping[str, object]) -> Self:
        options: dict[str, Any] = read_options(typed, cls.option_readers)
        return cls(players, **options)

    @classmethod
    def parse_card(cls, text: str) -> Card:
        return cls.own_cards.get(text.upper()) or parse_card(text)

    @property
    def edition(self) -> str:
        """The variant's key in `games.EDITIONS`."""
        return self.key

    @property
    def options(self) -> dict[str, OptionValue]:
        """The options that differ from their defaults."""
        values = ((field, getattr(self, field.name)) for field in dataclasses.fields(self) if field.name != "players")
        return {field.name: value for field, value in values if value != field.default}

    @property
    @abstractmethod
    def deck(self) -> tuple[Card, ...]: ...

    @property
    @abstractmethod
    def hand_sizes(self) -> tuple[int, ...]:
        """The number of cards that each seat is dealt, for each round of the game."""

    @property
    def largest_hand(self) -> int:
        return len(self.deck) // self.players

    @property
    def is_shorter_than_quick(self) -> bool:
        return sum(self.hand_sizes) < sum(self.with_options(self.players, self.quick_options).hand_sizes)

    def deal(self, round_index: int, rng: random.Random) -> Deal:
        return shuffled_deal(self.deck, self.players, self.hand_sizes[round_index], rng)

    def check_deal(self, deal: Deal, round_index: int) -> None:
        """Raises RuleError unless the round can be played from it."""
        check_deal(deal, self.deck, self.players, self.hand_sizes[round_index])

    def judged(self, trick: Trick, trump: Suit | None) -> Trick:
        """The trick with its taker decided. Override it where more than rank and suit count."""
        return trick

    def totals(self, results: Sequence[RoundResult]) -> tuple[int, ...]:
        return tuple(sum(result.scores[seat] for result in results) for seat in range(self.players))

    def tie_breaker(self, results: Sequence[RoundResult], seat: int) -> int:
        """Of two equal totals, the one with the higher value here stands ahead."""
        return 0

    def places(self, results: Sequence[RoundResult]) -> tuple[int, ...]:
        """By seat, from 1 for the leader. Seats that are tied share a place."""
        merits = [
            (self.point_sign * total, self.tie_breaker(results, seat))
            for seat, total in enumerate(self.totals(results))
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)
