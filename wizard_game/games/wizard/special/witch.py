"""The Witch is the lowest card. After her trick, her player swaps a card with another card of that trick."""

from dataclasses import dataclass

from wizard_game.core.cards import Card
from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.special.card import Question, SpecialCard, Stage, exchange


@dataclass(frozen=True)
class Swap(Call):
    given: Card
    taken: Card

    def __str__(self) -> str:
        return f"swap {self.given} {self.taken}"

    @property
    def label(self) -> str:
        return tr("{given} for {taken}", given=self.given.label, taken=self.taken.label)

    @property
    def from_hand(self) -> Card:
        return self.given


@dataclass(frozen=True)
class CardsSwapped(Event):
    """The trick keeps its cards as they were played, and its taker."""

    seat: int
    given: Card
    taken: Card


@dataclass(frozen=True)
class WhichSwap(Question):
    kind = Swap
    offered: tuple[Card, ...]

    def answers(self, stage: Stage) -> tuple[Call, ...]:
        cards = stage.cards_to_choose_from(self.seat)
        return tuple(dict.fromkeys(Swap(given, taken) for given in cards for taken in self.offered))

    def refusal(self, stage: Stage, move: Move) -> str:
        if not isinstance(move, Swap):
            return tr("seat {seat} played the Witch, and must swap a card with the trick", seat=self.seat)
        if move.given not in stage.cards_to_choose_from(self.seat):
            return tr("seat {seat} is to swap a card, and does not hold {card}", seat=self.seat, card=move.given)
        if move.taken in stage.tricks[-1].cards:
            return tr("the card that was played as the Witch cannot be taken back")
        return tr("the trick holds no {card}", card=move.taken)

    def settle(self, stage: Stage, answer: Call) -> None:
        assert isinstance(answer, Swap)
        exchange(stage, self.seat, answer.given, answer.taken)
        stage.announce(CardsSwapped(self.seat, answer.given, answer.taken))


class Witch(SpecialCard):
    calls_for_trump = False

    @property
    def label(self) -> str:
        return tr("Witch")

    @property
    def rule(self) -> str:
        return tr(
            "The lowest card of all. After the trick, its player swaps a card from their hand for one of the trick."
        )

    def after_trick(self, stage: Stage, trick: Trick, place: int) -> None:
        if len(stage.tricks) < stage.size:
            stage.questions.append(WhichSwap(trick.seats[place], trick.cards[:place] + trick.cards[place + 1 :]))


WITCH = Witch(None, -2)
