"""The Juggler is a 7½ of any suit. After its trick, every seat passes a card to the left."""

from dataclasses import dataclass

from wizard_game.core.cards import UNKNOWN, Card
from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.special.card import Question, Stage, exchange
from wizard_game.games.wizard.special.declaring import DeclaredCard, in_any_suit


@dataclass(frozen=True)
class Pass(Call):
    card: Card

    def __str__(self) -> str:
        return f"pass {self.card}"

    @property
    def label(self) -> str:
        return tr("Pass {card}", card=self.card.label)

    @property
    def from_hand(self) -> Card:
        return self.card


@dataclass(frozen=True)
class CardChosen(Event):
    """A seat has chosen the card that it will pass. The card stays in its hand until every seat has chosen."""

    seat: int
    card: Card | None
    """None for a card that the viewing seat may not see."""

    def seen_by(self, seat: int) -> "CardChosen":
        return self if seat == self.seat else CardChosen(self.seat, None)


@dataclass(frozen=True)
class CardsPassed(Event):
    cards: tuple[Card | None, ...]
    """By the seat that gave it; None as above."""

    def seen_by(self, seat: int) -> "CardsPassed":
        seen = seat, (seat - 1) % len(self.cards)
        return CardsPassed(tuple(card if giver in seen else None for giver, card in enumerate(self.cards)))


@dataclass(frozen=True)
class WhichToPass(Question):
    kind = Pass

    def answers(self, stage: Stage) -> tuple[Call, ...]:
        is_unseen = {self.seat, (self.seat + 1) % len(stage.hands)} <= set(stage.unknown_seats)
        return tuple(map(Pass, (*[UNKNOWN] * is_unseen, *stage.cards_to_choose_from(self.seat))))

    def refusal(self, stage: Stage, move: Move) -> str:
        if move == Pass(UNKNOWN):
            return tr("a card that leaves or enters a given hand must be named")
        if isinstance(move, Pass):
            return tr("seat {seat} is to pass a card, and does not hold {card}", seat=self.seat, card=move.card)
        return tr("the trick held the Juggler, so seat {seat} must pass a card", seat=self.seat)

    def settle(self, stage: Stage, answer: Call) -> None:
        assert isinstance(answer, Pass)
        stage.announce(CardChosen(self.seat, answer.card))
        latest = stage.log[-len(stage.hands) :]
        chosen = {event.seat: event.card for event in latest if isinstance(event, CardChosen) and event.card}
        if len(chosen) == len(stage.hands):
            cards = tuple(chosen[seat] for seat in stage.seats_from(0))
            for seat, card in enumerate(cards):
                exchange(stage, seat, card, cards[seat - 1])
            stage.announce(CardsPassed(cards))


class Juggler(DeclaredCard):
    faces = in_any_suit(7.5)

    @property
    def label(self) -> str:
        return tr("Juggler")

    @property
    def rule(self) -> str:
        return tr("A 7½ of the suit that its player names. After the trick, everyone passes a card to the left.")

    def after_trick(self, stage: Stage, trick: Trick, place: int) -> None:
        if len(stage.tricks) < stage.size:
            stage.questions += map(WhichToPass, stage.seats_from(trick.winner))


JUGGLER = Juggler(None, -4)
