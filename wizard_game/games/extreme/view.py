"""What a seat may know in Wizard Extreme, where only the hands are hidden."""

from dataclasses import dataclass

from wizard_game.core.cards import Suit
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import BlackWizardTaken, Pay, Predict, Predicted, SealMoved, TakeBlackWizard
from wizard_game.games.extreme.seals import Seal, SealTable, Transfer
from wizard_game.games.extreme.variant import ExtremeVariant


@dataclass(frozen=True)
class ExtremeView(View):
    rules: ExtremeVariant
    seals: SealTable
    black_wizard: int | None
    to_predict: tuple[int, ...]
    """The seats that have yet to predict, in turn."""

    def move_behind(self, index: int) -> Move | None:
        match self.log[index]:
            case BlackWizardTaken():
                return TakeBlackWizard()
            case SealMoved(Transfer(seal, _, None)):
                return Pay(seal)
            case SealMoved() | Predicted():
                return next(Predict(event.claims) for event in self.log[index:] if isinstance(event, Predicted))
        return super().move_behind(index)

    def tricks_wanted(self, seat: int) -> int | None:
        has_call = seat != self.black_wizard and seat not in self.to_predict
        return sum(seal is not Seal.BLACK for seal in self.seals.held[seat]) if has_call else None

    def wants_trick(self, seat: int, suit: Suit | None) -> bool:
        return any(seal in (suit, Seal.WHITE) for seal in self.seals.held[seat])

    def score_now(self, seat: int) -> int | None:
        if seat in self.to_predict:
            return None
        return self.rules.penalty(self.seals, self.black_wizard, seat, self.surcharge(seat))

    def surcharge(self, seat: int) -> int:
        return self.rules.surcharge(seat, self.results[: self.round_index])

    def black_wizard_price(self, seat: int) -> int:
        """What the Black Wizard costs the seat in this round, before any black seal lowers it."""
        return self.rules.black_wizard_penalty(0, self.surcharge(seat))

    def is_barred(self, seat: int) -> bool:
        """Whether the seat is barred from the Black Wizard, in this round."""
        return self.rules.bars_black_wizard(seat, self.results[: self.round_index])
