"""What a seat may know in Wizard, and how a bid is scored."""

from dataclasses import dataclass

from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.view import View
from wizard_game.games.wizard.moves import Bid, BidMade, NameTrump, TrumpNamed
from wizard_game.games.wizard.variant import WizardVariant


def score(bid: int, tricks: int) -> int:
    return 20 + 10 * tricks if tricks == bid else -10 * abs(bid - tricks)


@dataclass(frozen=True)
class WizardResult(RoundResult):
    bids: tuple[int, ...]

    def leftovers(self, seat: int) -> tuple[int, ...]:
        """The tricks too few, and those too many."""
        return max(0, -self.overtricks(seat)), max(0, self.overtricks(seat))

    def overtricks(self, seat: int) -> int:
        return self.trick_winners.count(seat) - self.bids[seat]


@dataclass(frozen=True)
class WizardView(View):
    rules: WizardVariant
    turned_up: Card | None
    has_bid: tuple[bool, ...]
    bids: tuple[int | None, ...]
    """By seat; None for a bid that is not made yet, or that this seat may not see."""

    @property
    def shown_cards(self) -> tuple[Card, ...]:
        return (self.turned_up, *super().shown_cards) if self.turned_up else super().shown_cards

    def move_behind(self, index: int) -> Move | None:
        match self.log[index]:
            case TrumpNamed(_, suit):
                return NameTrump(suit)
            case BidMade(_, int(tricks)):
                return Bid(tricks)
        return super().move_behind(index)

    def tricks_wanted(self, seat: int) -> int | None:
        bid = self.bids[seat]
        return None if bid is None else bid - self.tricks_won[seat]

    def score_now(self, seat: int) -> int | None:
        bid = self.bids[seat]
        return None if bid is None else score(bid, self.tricks_won[seat])
