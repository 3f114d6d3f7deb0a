"""The Vampire copies the turned card. If that is the Werewolf, the next card of the stock takes its place first."""

from dataclasses import dataclass

from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.games.wizard.special.card import SpecialCard, Stage
from wizard_game.games.wizard.special.turning import turn_up
from wizard_game.games.wizard.special.werewolf import WEREWOLF


@dataclass(frozen=True)
class CardTurnedUp(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class CardCopied(Event):
    seat: int
    card: Card


class Vampire(SpecialCard):
    @property
    def label(self) -> str:
        return tr("Vampire")

    @property
    def rule(self) -> str:
        return tr(
            "A copy of the turned card. If that is the Werewolf, the next card is turned up and copied, and sets trump."
        )

    def when_played(self, stage: Stage, seat: int) -> None:
        if stage.turned_up == WEREWOLF:
            turn_up(stage, card := stage.stock.pop(0), seat)
            stage.announce(CardTurnedUp(seat, card))
        assert stage.turned_up
        stage.count_last_card_as(copied := stage.turned_up)
        stage.announce(CardCopied(seat, copied))
        if isinstance(copied, SpecialCard):
            copied.when_played(stage, seat)

    def needs_second_card(self, deal: Deal) -> bool:
        """Whether the stock's second card may be turned up."""
        return {self, WEREWOLF} <= {card for pile in (*deal.hands, deal.stock[:1]) for card in pile}


VAMPIRE = Vampire(None, -7)
