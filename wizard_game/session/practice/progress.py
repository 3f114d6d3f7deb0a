"""What a player has achieved at one of the games: their puzzles, their decisions, and the mistakes to come back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from wizard_game.coach.blunders import is_blunder
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import PlayingLevel, Slips, level_of_play
from wizard_game.session.coaching.review import Judged, Review
from wizard_game.session.coaching.story import Accuracy, Story
from wizard_game.session.new_games import counts
from wizard_game.session.practice.glicko import Rating
from wizard_game.session.practice.puzzles import Puzzle, puzzle_from
from wizard_game.session.record import Record
from wizard_game.session.summary import Summary

RETURNS_AFTER_DAYS = (1, 7, 30)
MOST_MISTAKES, MOST_GAMES = 100, 500
"""Of each game. Beyond them the oldest go, which keeps the file well within its 1 MB."""
RECENT_GAMES = 30
_PUZZLE_DEVIATION = 150
"""How far a puzzle's rating, which bots have set, may be from what people would make of it."""


class OwnMistake(NamedTuple):
    puzzle: Puzzle
    due: date
    times_solved: int = 0
    """In a row."""

    def is_due_on(self, day: date) -> bool:
        """No wait is longer than the last, unless the clock has been set back."""
        return not 0 < (self.due - day).days <= RETURNS_AFTER_DAYS[-1]


class RatedGame(NamedTuple):
    started: str
    rounds: int = 0
    """Those that have been taken in."""
    slips: Slips = Slips()
    calls: Accuracy = Accuracy()
    play: Accuracy = Accuracy()
    ideas: Mapping[Idea, float] = {}
    """The points that each has cost. Only the recent games keep this."""

    @classmethod
    def of(cls, story: Story) -> "RatedGame":
        record, slips = story.review.record, Slips()
        for judged in story.judged:
            slips = slips.with_loss(record.rules.key, judged.points_lost)
        calls, play = (each._replace(points_lost=round(each.points_lost, 2)) for each in (story.calls, story.play))
        ideas = {idea: round(cost.points_lost, 2) for idea, cost in story.ideas.items()}
        return cls(record.started or "", len(story.rounds), slips, calls, play, ideas)

    @property
    def has_details(self) -> bool:
        """Release 0.1.0 kept the slips alone."""
        return self.calls.decisions + self.play.decisions == self.slips.decisions


@dataclass
class Progress:
    game: str
    rating: Rating = field(default_factory=Rating)
    rated_on: date | None = None
    puzzles: dict[str, bool] = field(default_factory=dict)
    """By key: whether it was solved at the first try."""
    mistakes: list[OwnMistake] = field(default_factory=list)
    games: dict[str, RatedGame] = field(default_factory=dict)
    """The oldest first."""
    ratings: dict[date, int] = field(default_factory=dict)
    """At the end of each day on which it changed, in the order in which they came."""

    @property
    def latest_first(self) -> list[RatedGame]:
        return list(reversed(self.games.values()))

    @property
    def level(self) -> PlayingLevel | None:
        return level_of_play(self.game, (each.slips for each in self.latest_first))

    def due_on(self, day: date) -> list[Puzzle]:
        return [each.puzzle for each in sorted(self.mistakes, key=lambda each: each.due) if each.is_due_on(day)]

    def note_answer(self, puzzle: Puzzle, is_solved: bool, today: date) -> None:
        """Only the first try at one of the bank's puzzles is rated."""
        if not puzzle.rating:
            self._reschedule(puzzle, is_solved, today)
        elif puzzle.key not in self.puzzles:
            rested = self.rating.rested((today - (self.rated_on or today)).days)
            self.rating, self.rated_on = rested.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)]), today
            self.puzzles[puzzle.key] = is_solved
            earlier = [each for each in self.ratings.items() if each[0] != today]
            self.ratings = dict([*earlier, (today, round(self.rating.value))][-MOST_GAMES:])

    def wants(self, summary: Summary) -> bool:
        """Whether a review of this saved game would add anything."""
        known = self.games.get(summary.key, RatedGame(""))
        is_rated = summary.is_fresh and not summary.assisted and summary.game == self.game
        return is_rated and (known.rounds < len(summary.perfect) or not known.has_details)

    def note_rounds(self, review: Review, today: date) -> None:
        """Takes in the finished rounds, which must all be judged. From the first help on, a game is not rated."""
        record, rounds = review.record, len(review.match.results)
        known = self.games.get(record.key, RatedGame(record.started or ""))
        if not (rounds and rounds >= known.rounds and record.people and counts(record.origin)):
            return
        rated = known._replace(rounds=rounds) if record.assisted else RatedGame.of(Story(review, range(rounds)))
        self.games = _with(self.games, record.key, rated, today)
        keys = list(self.games)
        if record.key in keys[-RECENT_GAMES:]:
            self._keep_blunders(record, review.judged(range(known.rounds, rounds)), today)
        for key in keys[:-RECENT_GAMES]:
            self.games[key] = self.games[key]._replace(ideas={})
        self.games = {key: self.games[key] for key in keys[-MOST_GAMES:]}

    def _keep_blunders(self, record: Record, decisions: Iterable[Judged], today: date) -> None:
        for judged in decisions:
            assessment, idea = judged.assessment, judged.assessment.explanation.idea
            if idea and is_blunder(self.game, assessment) and (puzzle := puzzle_from(record, judged.moment, idea)):
                self.mistakes.append(OwnMistake(puzzle, today + timedelta(RETURNS_AFTER_DAYS[0])))
        del self.mistakes[:-MOST_MISTAKES]

    def _reschedule(self, puzzle: Puzzle, is_solved: bool, today: date) -> None:
        """A miss starts it again from a day. It is done with once it is solved after a month."""
        for mistake in [each for each in self.mistakes if each.puzzle.key == puzzle.key and each.is_due_on(today)]:
            self.mistakes.remove(mistake)
            if (times := mistake.times_solved + 1 if is_solved else 0) < len(RETURNS_AFTER_DAYS):
                self.mistakes.append(OwnMistake(puzzle, today + timedelta(RETURNS_AFTER_DAYS[times]), times))


def _with(games: dict[str, RatedGame], key: str, game: RatedGame, today: date) -> dict[str, RatedGame]:
    """A new one goes before those that began later, but not before one from the future of a clock that was set back."""
    if key in games:
        return games | {key: game}
    place, listed = len(games), list(games.items())
    while place and game.started < listed[place - 1][1].started < str(today + timedelta(1)):
        place -= 1
    return dict([*listed[:place], (key, game), *listed[place:]])
