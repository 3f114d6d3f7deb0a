"""Wizard Extreme's calls, and the events that they cause."""

from dataclasses import dataclass

from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call
from wizard_game.games.extreme.seals import Claim, Seal, Transfer, counted, in_taking_order


@dataclass(frozen=True)
class Predict(Call):
    """A whole prediction. Its claims are kept in one order, so that equal predictions compare equal."""

    claims: tuple[Claim, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "claims", in_taking_order(self.claims))

    def __str__(self) -> str:
        return " ".join(["seals", *map(str, self.claims)])

    @property
    def label(self) -> str:
        return counted(claim.seal for claim in self.claims) if self.claims else tr("No seals")


@dataclass(frozen=True)
class TakeBlackWizard(Call):
    """The other answer to a `Predict` decision."""

    def __str__(self) -> str:
        return "black"

    @property
    def label(self) -> str:
        return tr("Black Wizard")


@dataclass(frozen=True)
class Pay(Call):
    seal: Seal

    def __str__(self) -> str:
        return f"pay {self.seal}"

    @property
    def label(self) -> str:
        return tr("Return {colour}", colour=self.seal.label)


@dataclass(frozen=True)
class SealMoved(Event):
    transfer: Transfer


@dataclass(frozen=True)
class Predicted(Event):
    """Follows the seals' moves, and ends the seat's turn."""

    seat: int
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class BlackWizardTaken(Event):
    seat: int
