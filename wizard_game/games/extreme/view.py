"""What a seat may know in Wizard Extreme, where only the hands are hidden."""

from dataclasses import dataclass, field

from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import BlackWizardTaken, Pay, Predict, Predicted, SealMoved, TakeBlackWizard
from wizard_game.games.extreme.seals import Seal, SealTable, Transfer
from wizard_game.games.extreme.variant import ExtremeVariant


@dataclass(frozen=True)
class ExtremeResult(RoundResult):
    seals: SealTable
    black_wizard: int | None
    predicted: SealTable | None = field(default=None, kw_only=True)
    """The seals as they lay before the first trick."""

    def leftovers(self, seat: int) -> tuple[int, ...]:
        return tuple(map(self.seals.held[seat].count, Seal))

    def overtricks(self, seat: int) -> int | None:
        if seat == self.black_wizard:
            return None
        return sum(1 if seal is Seal.BLACK else -1 for seal in self.seals.held[seat])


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

    def score_now(self, seat: int) -> int | None:
        return None if seat in self.to_predict else self.rules.penalty(self.seals, self.black_wizard, seat)
