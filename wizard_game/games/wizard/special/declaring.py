"""Cards that count as what their player says."""

from dataclasses import dataclass

from wizard_game.core.cards import Card, Suit
from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.games.wizard.special.card import SUITS, Question, SpecialCard, Stage


class BetweenNumbers(Card):
    @property
    def number(self) -> str:
        return f"{int(self.rank)}{'½' if self.rank % 1 == 0.5 else '¾'}"


def in_any_suit(rank: float) -> dict[Suit | Card, Card]:
    return {suit: BetweenNumbers(suit, rank) for suit in SUITS}


@dataclass(frozen=True)
class Declare(Call):
    named: Suit | Card

    def __str__(self) -> str:
        return f"as {self.named}"

    @property
    def label(self) -> str:
        return tr("As {what}", what=self.named.label)


@dataclass(frozen=True)
class CardDeclared(Event):
    seat: int
    face: Card


class DeclaredCard(SpecialCard):
    def when_played(self, stage: Stage, seat: int) -> None:
        stage.questions.append(WhichFace(seat, self))


@dataclass(frozen=True)
class WhichFace(Question):
    kind = Declare
    card: SpecialCard

    def answers(self, stage: Stage) -> tuple[Call, ...]:
        return tuple(map(Declare, self.card.faces))

    def refusal(self, stage: Stage, move: Move) -> str:
        moves = ", ".join(map(str, self.answers(stage)))
        return tr("seat {seat} must declare its {card}: {moves}", seat=self.seat, card=self.card.label, moves=moves)

    def settle(self, stage: Stage, answer: Call) -> None:
        assert isinstance(answer, Declare)
        stage.count_last_card_as(face := self.card.faces[answer.named])
        stage.announce(CardDeclared(self.seat, face))
