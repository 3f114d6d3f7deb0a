"""Wizard Extreme's deck, penalties and house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import ClassVar, Literal

from wizard_game.core.cards import Card, Suit, number_cards
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr
from wizard_game.core.options import MOST_ROUNDS, OneOf, OptionReader, whole_number
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant
from wizard_game.games.extreme.result import ExtremeResult
from wizard_game.games.extreme.seals import SUPPLY, Seal, SealTable

_HAND_SIZE = 15
_USUAL_ROUNDS = {3: 6, 4: 4, 5: 5}
LONG_GAME_ROUNDS = {3: 9, 4: 8, 5: 10}


@dataclass(frozen=True)
class ExtremeVariant(Variant):
    key = "extreme"
    title = "Wizard Extreme"
    seat_counts = range(3, 6)
    suits = tuple(Suit)
    point_sign = -1
    calls_by_suit = has_one_hand_size = True
    quick_options: ClassVar[Mapping[str, object]] = {"rounds": 2}
    trump: ClassVar[Suit] = Suit.RED
    option_readers: ClassVar[Mapping[str, OptionReader]] = {
        "rounds": partial(whole_number, lowest=1, highest=MOST_ROUNDS),
        "starter": OneOf(("right", "left")),
        "white_penalty": OneOf((4, 2, 0)),
        "black_wizard": OneOf(("optional", "dealer")),
        "black_wizard_base": OneOf((4, 5)),
        "black_wizard_price": OneOf(("fixed", "rising")),
    }

    rounds: int | None = None
    starter: Literal["right", "left"] = "right"
    white_penalty: int = 4
    black_wizard: Literal["optional", "dealer"] = "optional"
    black_wizard_base: int = 4
    black_wizard_price: Literal["fixed", "rising"] = "fixed"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.black_wizard_price == "rising" and self.black_wizard != "optional":
            raise RuleError(tr('black_wizard_price "rising" needs black_wizard "optional"'))

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return number_cards(self.suits, _HAND_SIZE * self.players // len(self.suits))

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        return (_HAND_SIZE,) * (self.rounds or _USUAL_ROUNDS[self.players])

    def price(self, seal: Seal) -> int:
        """The penalty for holding this seal when the round ends."""
        return {Seal.WHITE: self.white_penalty, Seal.BLACK: 3}.get(seal, 2)

    def surcharge(self, seat: int, earlier: Sequence[RoundResult]) -> int:
        """What the seat pays for the Black Wizard beyond the base, after these rounds."""
        if self.black_wizard_price == "fixed":
            return 0
        *others, own = self._own_total_last(seat, earlier)
        is_last_alone = own > max(others)
        times = sum(isinstance(result, ExtremeResult) and result.black_wizard == seat for result in earlier)
        return 0 if is_last_alone else times

    def bars_black_wizard(self, seat: int, earlier: Sequence[RoundResult]) -> bool:
        """Whether the seat is too far ahead to take the part in the last round."""
        if self.black_wizard_price == "fixed" or len(earlier) + 1 != len(self.hand_sizes):
            return False
        *others, own = self._own_total_last(seat, earlier)
        return own + self.black_wizard_penalty(0, self.surcharge(seat, earlier)) < min(others)

    def black_wizard_penalty(self, black_seals_taken: int, surcharge: int = 0) -> int:
        return max(0, self.black_wizard_base + surcharge - black_seals_taken)

    def penalty(self, seals: SealTable, black_wizard: int | None, seat: int, surcharge: int = 0) -> int:
        if seat == black_wizard:
            return self.black_wizard_penalty(SUPPLY[Seal.BLACK] - seals.pool.count(Seal.BLACK), surcharge)
        return sum(map(self.price, seals.held[seat]))

    def _own_total_last(self, seat: int, earlier: Sequence[RoundResult]) -> tuple[int, ...]:
        totals = self.totals(earlier)
        return totals[seat + 1 :] + totals[: seat + 1]
