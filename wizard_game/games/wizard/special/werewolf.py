"""The Werewolf is never played. Its holder swaps it for the turned card, and names trump or none."""

from dataclasses import dataclass

from wizard_game.core.cards import Card
from wizard_game.core.events import Dealt
from wizard_game.core.language import tr
from wizard_game.games.wizard.special.card import SUITS, SpecialCard, Stage, exchange
from wizard_game.games.wizard.special.turning import WhichTrump


@dataclass(frozen=True)
class DealtWithWerewolf(Dealt):
    """The swap is no move, so it is part of the deal."""

    seat: int
    taken: Card


class Werewolf(SpecialCard):
    @property
    def label(self) -> str:
        return tr("Werewolf")

    @property
    def rule(self) -> str:
        return tr("Before the bids, its holder swaps it for the turned card, and names trump or none.")

    def when_dealt(self, stage: Stage, seat: int) -> None:
        dealt, taken = stage.log[0], stage.turned_up
        assert isinstance(dealt, Dealt) and taken
        exchange(stage, seat, self, taken)
        stage.turned_up, stage.trump = self, None
        stage.log[0] = DealtWithWerewolf(dealt.dealer, seat, taken)
        stage.questions[:] = [WhichTrump(seat, (*SUITS, None))]


WEREWOLF = Werewolf(None, -8)
