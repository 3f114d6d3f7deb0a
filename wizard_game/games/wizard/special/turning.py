"""Trump, from whichever card is turned up."""

from dataclasses import dataclass

from wizard_game.core.cards import WIZARD, Card, Suit
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.games.wizard.moves import NameTrump, TrumpNamed
from wizard_game.games.wizard.special.card import SUITS, Question, SpecialCard, Stage


def calls_for_trump(card: Card) -> bool:
    return card.calls_for_trump if isinstance(card, SpecialCard) else card == WIZARD


def turn_up(stage: Stage, card: Card, chooser: int) -> None:
    stage.turned_up = card
    stage.set_trump(card.suit)
    if calls_for_trump(card):
        stage.questions.append(WhichTrump(chooser))


@dataclass(frozen=True)
class WhichTrump(Question):
    kind = NameTrump
    choices: tuple[Suit | None, ...] = SUITS

    def answers(self, stage: Stage) -> tuple[Call, ...]:
        return tuple(map(NameTrump, self.choices))

    def refusal(self, stage: Stage, move: Move) -> str:
        if move == NameTrump(None):
            return tr("only the Werewolf’s holder may choose to have no trump")
        return tr("seat {seat} must name trump first", seat=self.seat)

    def settle(self, stage: Stage, answer: Call) -> None:
        assert isinstance(answer, NameTrump)
        stage.set_trump(answer.suit)
        stage.announce(TrumpNamed(self.seat, answer.suit))
