"""What a review comes to: the accuracy, the costliest moments, and how much of the result was luck."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wizard_game.coach.ideas import Idea
from wizard_game.session.coaching.review import Judged, Review

_COSTLIEST = 3


class Accuracy(NamedTuple):
    decisions: int = 0
    mistakes: int = 0
    points_lost: float = 0

    @classmethod
    def of(cls, judged: Sequence[Judged]) -> "Accuracy":
        return cls(
            len(judged), sum(each.assessment.mistake for each in judged), sum(each.points_lost for each in judged)
        )

    def joined(self, other: "Accuracy") -> "Accuracy":
        return Accuracy(
            self.decisions + other.decisions, self.mistakes + other.mistakes, self.points_lost + other.points_lost
        )


class Split(NamedTuple):
    """What made a result. More luck is better, in either game."""

    luck: float
    """How far the score is from what the coach expected of the cards, apart from what the mistakes did to it."""
    cost: float
    """The points lost to mistakes, as all of the review counts them."""


class Story:
    """The review of rounds that are over, as far as they have been judged."""

    def __init__(self, review: Review, rounds: range) -> None:
        self.review, self.rounds, self.judged = review, rounds, review.judged(rounds)
        self.decisions = sum(moment.point.round_index in rounds for moment in review.moments)
        self.played_for_person = sum(point.round_index in rounds for point in review.record.played_for_person)
        self.mistakes = sorted((each for each in self.judged if each.points_lost), key=lambda each: -each.points_lost)
        self.costliest = self.mistakes[:_COSTLIEST]

    @property
    def progress(self) -> float:
        return len(self.judged) / self.decisions if self.decisions else 1.0

    @property
    def points_lost(self) -> float:
        return sum(each.points_lost for each in self.judged)

    @property
    def calls(self) -> Accuracy:
        return Accuracy.of([each for each in self.judged if each.is_call])

    @property
    def play(self) -> Accuracy:
        return Accuracy.of([each for each in self.judged if not each.is_call])

    @property
    def best_find(self) -> Judged | None:
        """A sound move, found without help, where a weaker player would have made the largest mistake."""
        own = (each for each in self.judged if self.review.record.known_help.leaves_alone(each.moment.point))
        finds = [each for each in own if each.moment.move == each.analysis.best and gain_of(each)]
        return max(finds, key=gain_of, default=None)

    @property
    def ideas(self) -> dict[Idea, Accuracy]:
        """The mistakes that have a named cause."""
        by_idea = defaultdict(list)
        for each in self.mistakes:
            if idea := each.assessment.explanation.idea:
                by_idea[idea].append(each)
        return {idea: Accuracy.of(mistakes) for idea, mistakes in by_idea.items()}

    @property
    def costliest_idea(self) -> tuple[Idea, Accuracy] | None:
        return max(self.ideas.items(), key=lambda cost: cost[1].points_lost, default=None)

    def withholds(self, judged: Judged) -> bool:
        point = judged.moment.point
        return point not in self.review.answered and any(each.moment.point == point for each in self.costliest)

    @property
    def split(self) -> Split:
        """Splits the result into luck and mistakes.

        A round in which the seat had nothing to decide was worth what it scored.
        """
        review, luck = self.review, 0.0
        for index in self.rounds:
            if judged := review.judged(range(index, index + 1)):
                lost = sum(max(0.0, each.assessment.own_loss) for each in judged if each.points_lost)
                surprise = review.match.results[index].scores[review.seat] - judged[0].analysis.options[0].points
                luck += review.record.rules.point_sign * surprise + lost
        return Split(luck, self.points_lost)


def gain_of(judged: Judged) -> float:
    """What the best move saves against the mistake that a weaker player would make."""
    analysis = judged.analysis
    if not (analysis.is_tricky and analysis.tempting and (lure := analysis.assessments[analysis.tempting]).mistake):
        return 0.0
    return lure.loss
