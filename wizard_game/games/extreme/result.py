"""A scored round of Wizard Extreme."""

from dataclasses import dataclass, field

from wizard_game.core.result import RoundResult
from wizard_game.games.extreme.seals import Seal, SealTable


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
