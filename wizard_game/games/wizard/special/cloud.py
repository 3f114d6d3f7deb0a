"""The Cloud is a 9¾ of any suit. Whoever takes its trick changes their bid by one, at once."""

from dataclasses import dataclass

from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.special.card import Question, Stage
from wizard_game.games.wizard.special.declaring import DeclaredCard, in_any_suit


class ChangeBid(Call):
    """Only names the decision. A `Bid` answers it."""


@dataclass(frozen=True)
class BidChanged(Event):
    seat: int
    tricks: int | None
    """None for a bid that the viewing seat may not see."""


@dataclass(frozen=True)
class WhichWay(Question):
    kind = ChangeBid

    def answers(self, stage: Stage) -> tuple[Call, ...]:
        bid = stage.bids[self.seat]
        return tuple(Bid(tricks) for tricks in (bid - 1, bid + 1) if 0 <= tricks <= stage.size)

    def refusal(self, stage: Stage, move: Move) -> str:
        moves = ", ".join(map(str, self.answers(stage)))
        return tr("seat {seat} took the Cloud, and must change its bid by one: {moves}", seat=self.seat, moves=moves)

    def settle(self, stage: Stage, answer: Call) -> None:
        assert isinstance(answer, Bid)
        stage.bids[self.seat] = answer.tricks
        stage.announce(BidChanged(self.seat, answer.tricks))


class Cloud(DeclaredCard):
    faces = in_any_suit(9.75)

    @property
    def label(self) -> str:
        return tr("Cloud")

    @property
    def rule(self) -> str:
        return tr(
            "A 9¾ of the suit that its player names. Whoever takes the trick must raise or lower their bid by one."
        )

    def after_trick(self, stage: Stage, trick: Trick, place: int) -> None:
        if trick.taker is not None:
            stage.questions.append(WhichWay(trick.taker))


CLOUD = Cloud(None, -5)
