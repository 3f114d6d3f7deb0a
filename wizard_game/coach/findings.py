"""What the coach has found, as plain values. The window reads these without loading the bots."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from wizard_game.bots.option import Option
from wizard_game.coach.clauses import Clause, Explanation
from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.moves import Move


class Standing(StrEnum):
    """The standing of a move, against the best."""

    EQUAL = "equal"
    CLOSE = "close"
    UNCLEAR = "unclear"
    WORSE = "worse"
    """Clearly, but by a trifle."""
    MISTAKE = "mistake"


class Assessment(NamedTuple):
    """One move against the best."""

    standing: Standing
    loss: float
    """The loss on the coach's scale. It is a mistake's size only if the move is a mistake."""
    explanation: Explanation
    own_loss: float
    """In the seat's own score for the round, which a move may raise and still be worse."""

    @property
    def mistake(self) -> bool:
        return self.standing is Standing.MISTAKE

    @property
    def is_worse(self) -> bool:
        return self.standing in (Standing.WORSE, Standing.MISTAKE)

    @property
    def is_unclear(self) -> bool:
        return self.standing is Standing.UNCLEAR

    @property
    def points_lost(self) -> float:
        """Only a mistake loses points: the rest may be the luck of the imagined deals."""
        return self.loss if self.mistake else 0.0


class Analysis(NamedTuple):
    options: Sequence[Option]
    """The best first."""
    aim: str
    """The event that the options' chances are those of."""
    assessments: Mapping[Move, Assessment]
    tempting: Move | None
    is_tricky: bool
    """Whether a weaker player would really choose the tempting move."""
    plan: Sequence[Clause]
    """The plan for the rest of the round."""
    beliefs: Sequence[Sequence[Clause]]
    """By seat: what its hand is thought to hold, and why."""
    card_chances: Mapping[Card, float]
    """Before a call: how often each card takes a trick, if the best one is made."""
    too_few: Mapping[Move, float]
    """By bid: how often it ends with too few tricks."""
    yardstick: Sequence[float] = ()
    """What each level would lose here, where the decision is to be rated."""

    @property
    def best(self) -> Move:
        return self.options[0].move

    def rival_of(self, move: Move) -> Move | None:
        """The move that is set against the best one, when this one is asked about."""
        return self.tempting if move == self.best else move

    def is_worse(self, move: Move | None) -> bool:
        """Whether the move is clearly worse than the best."""
        return move is not None and self.assessments[move].is_worse

    def explanation_of(self, move: Move) -> Explanation:
        """What is wrong with the move. For the best one, what is wrong with the tempting one."""
        return self.assessments[self.rival_of(move) or move].explanation


class Demonstration(NamedTuple):
    """One imagined deal of the round, played to its end after each of two moves."""

    deal: Deal
    before: tuple[Move, ...]
    """The round's moves up to the decision."""
    lines: Mapping[Move, tuple[Move, ...]]
    """The moves of each line from the decision on; the worse move's first."""
