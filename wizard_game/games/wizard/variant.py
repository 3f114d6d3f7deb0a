"""Wizard's deck, schedules and house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit, number_cards
from wizard_game.core.deal import Deal
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr
from wizard_game.core.options import MOST_ROUNDS, OneOf, OptionReader, OptionValue, whole_number
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import Trick
from wizard_game.core.variant import Variant
from wizard_game.games.wizard.special.card import SUITS
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special_cards import (
    SPECIAL_CARDS,
    check_choice,
    judged_by_special_cards,
    read_special_cards,
)

_DECK = (*number_cards(SUITS, 13), *(WIZARD, JESTER) * 4)
SPECIAL_EDITION = "special"
_TOURNAMENT = {
    3: tuple(range(2, 21, 2)),
    4: (1, 3, 5, 7, 9, 11, 12, 13, 14, 15),
    5: (2, *range(4, 13)),
    6: tuple(range(1, 11)),
}


def _read_schedule(typed: object) -> OptionValue:
    if not isinstance(typed, list | tuple):
        return OneOf(("full", "quick", "tournament"))(typed)
    if not 1 <= len(typed) <= MOST_ROUNDS:
        raise RuleError(tr("a game has 1 to {most} rounds, not {n}", most=MOST_ROUNDS, n=len(typed)))
    return tuple(whole_number(size, 1, len(_DECK)) for size in typed)


@dataclass(frozen=True)
class WizardVariant(Variant):
    key = "wizard"
    title = "Wizard"
    seat_counts = range(3, 7)
    suits = SUITS
    own_cards: ClassVar[Mapping[str, Card]] = {str(card): card for card in SPECIAL_CARDS.values()}
    point_sign = 1
    quick_options: ClassVar[Mapping[str, object]] = {"schedule": "quick"}
    option_readers: ClassVar[Mapping[str, OptionReader]] = {
        "schedule": _read_schedule,
        "bid_rule": OneOf(("free", "uneven", "canadian")),
        "bids": OneOf(("open", "hidden", "secret")),
        "clairvoyance": OneOf((False, True)),
        "tiebreak": OneOf(("shared", "exact_bids")),
        "special_cards": read_special_cards,
    }

    schedule: Literal["full", "quick", "tournament"] | tuple[int, ...] = "full"
    bid_rule: Literal["free", "uneven", "canadian"] = "free"
    bids: Literal["open", "hidden", "secret"] = "open"
    clairvoyance: bool = False
    tiebreak: Literal["shared", "exact_bids"] = "shared"
    special_cards: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.bids != "open" and self.bid_rule != "free":
            raise RuleError(tr('bids "{bids}" needs bid_rule "free", not "{rule}"', bids=self.bids, rule=self.bid_rule))
        check_choice(self.special_cards, self.clairvoyance)
        if max(self.hand_sizes) > self.largest_hand:
            raise RuleError(
                tr(
                    "option schedule: {seats} seats can be dealt at most {most} cards each, not {n}",
                    seats=self.players,
                    most=self.largest_hand,
                    n=max(self.hand_sizes),
                )
            )

    @property
    def edition(self) -> str:
        return SPECIAL_EDITION if self.special_cards else self.key

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return (*_DECK, *(SPECIAL_CARDS[name] for name in self.special_cards))

    @property
    def largest_hand(self) -> int:
        """The most cards that a seat is dealt. Special cards add no rounds."""
        return len(_DECK) // self.players

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        match self.schedule:
            case "full":
                return tuple(range(1, self.largest_hand + 1))
            case "quick":
                return tuple(reversed(range(self.largest_hand, 0, -2)))
            case "tournament":
                return _TOURNAMENT[self.players]
            case custom:
                return custom

    def check_deal(self, deal: Deal, round_index: int) -> None:
        super().check_deal(deal, round_index)
        if deal.unknown_seats and self.clairvoyance and len(deal.hands[0]) == 1:
            raise RuleError(tr("with Clairvoyance the cards of a one-card round are seen, and must all be given"))
        if len(deal.stock) < 2 and VAMPIRE.needs_second_card(deal) and not deal.unknown_seats:
            raise RuleError(tr("the stock needs a second card, for the Vampire to turn up in the Werewolf’s place"))

    def judged(self, trick: Trick, trump: Suit | None) -> Trick:
        return judged_by_special_cards(trick, trump) if self.special_cards else trick

    def restricts_dealer(self, dealer: int, earlier: Sequence[RoundResult]) -> bool:
        """Whether the dealer is barred from making the bids add up to the hand size."""
        if self.bid_rule != "canadian":
            return self.bid_rule == "uneven"
        totals = self.totals(earlier)
        return all(total < totals[dealer] for seat, total in enumerate(totals) if seat != dealer)

    def tie_breaker(self, results: Sequence[RoundResult], seat: int) -> int:
        return sum(result.perfect[seat] for result in results) if self.tiebreak == "exact_bids" else 0
