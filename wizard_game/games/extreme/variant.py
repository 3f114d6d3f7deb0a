"""Wizard Extreme's deck, penalties and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import ClassVar, Literal

from wizard_game.core.cards import Card, Suit, number_cards
from wizard_game.core.options import MOST_ROUNDS, OneOf, OptionReader, whole_number
from wizard_game.core.variant import Variant
from wizard_game.games.extreme.seals import SUPPLY, Seal, SealTable

_HAND_SIZE = 15
_USUAL_ROUNDS = {3: 6, 4: 4, 5: 5}


@dataclass(frozen=True)
class ExtremeVariant(Variant):
    key = "extreme"
    title = "Wizard Extreme"
    seat_counts = range(3, 6)
    suits = tuple(Suit)
    point_sign = -1
    quick_options: ClassVar[Mapping[str, object]] = {"rounds": 2}
    trump: ClassVar[Suit] = Suit.RED
    option_readers: ClassVar[Mapping[str, OptionReader]] = {
        "rounds": partial(whole_number, lowest=1, highest=MOST_ROUNDS),
        "starter": OneOf(("right", "left")),
        "white_penalty": OneOf((4, 2, 0)),
        "black_wizard": OneOf(("optional", "dealer")),
        "black_wizard_base": OneOf((4, 5)),
    }

    rounds: int | None = None
    starter: Literal["right", "left"] = "right"
    white_penalty: int = 4
    black_wizard: Literal["optional", "dealer"] = "optional"
    black_wizard_base: int = 4

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return number_cards(self.suits, _HAND_SIZE * self.players // len(self.suits))

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        return (_HAND_SIZE,) * (self.rounds or _USUAL_ROUNDS[self.players])

    def price(self, seal: Seal) -> int:
        """The penalty for holding this seal when the round ends."""
        return {Seal.WHITE: self.white_penalty, Seal.BLACK: 3}.get(seal, 2)

    def black_wizard_penalty(self, black_seals_taken: int) -> int:
        return max(0, self.black_wizard_base - black_seals_taken)

    def penalty(self, seals: SealTable, black_wizard: int | None, seat: int) -> int:
        if seat == black_wizard:
            return self.black_wizard_penalty(SUPPLY[Seal.BLACK] - seals.pool.count(Seal.BLACK))
        return sum(map(self.price, seals.held[seat]))
