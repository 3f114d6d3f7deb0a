"""What a player has achieved at one of the games: their puzzles, their decisions, and the mistakes to come back."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from wizard_game.coach.blunders import is_blunder
from wizard_game.coach.level import PlayingLevel, Slips, level_of_play
from wizard_game.session.coaching.review import Review, game_key
from wizard_game.session.new_games import counts
from wizard_game.session.practice.glicko import Rating
from wizard_game.session.practice.puzzles import Puzzle, puzzle_from

RETURNS_AFTER_DAYS = (1, 7, 30)
MOST_MISTAKES, MOST_GAMES = 100, 500
"""Of each game. Beyond them the oldest go, which keeps the file well within its 1 MB."""
_PUZZLE_DEVIATION = 150
"""How far a puzzle's rating, which bots have set, may be from what people would make of it."""


class OwnMistake(NamedTuple):
    puzzle: Puzzle
    due: date
    times_solved: int = 0
    """In a row."""


class RatedGame(NamedTuple):
    started: str
    rounds: int = 0
    """Those that have been taken in."""
    slips: Slips = Slips()


@dataclass
class Progress:
    game: str
    rating: Rating = field(default_factory=Rating)
    rated_on: date | None = None
    puzzles: dict[str, bool] = field(default_factory=dict)
    """By key: whether it was solved at the first try."""
    mistakes: list[OwnMistake] = field(default_factory=list)
    games: dict[str, RatedGame] = field(default_factory=dict)

    @property
    def level(self) -> PlayingLevel | None:
        latest_first = sorted(self.games.values(), key=lambda each: each.started, reverse=True)
        return level_of_play(self.game, (each.slips for each in latest_first))

    def due_on(self, day: date) -> list[Puzzle]:
        return [each.puzzle for each in sorted(self.mistakes, key=lambda each: each.due) if each.due <= day]

    def note_answer(self, puzzle: Puzzle, is_solved: bool, today: date) -> None:
        """Only the first try at one of the bank's puzzles is rated."""
        if not puzzle.rating:
            self._reschedule(puzzle, is_solved, today)
        elif puzzle.key not in self.puzzles:
            rested = self.rating.rested((today - (self.rated_on or today)).days)
            self.rating, self.rated_on = rested.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)]), today
            self.puzzles[puzzle.key] = is_solved

    def note_rounds(self, review: Review, today: date) -> None:
        """Takes in each finished round once; all must be judged. From the first help on, a game is not rated."""
        record, key = review.record, game_key(review.record)
        known = self.games.get(key, RatedGame(record.started or ""))
        rounds, slips = range(known.rounds, len(review.match.results)), known.slips
        if not (rounds and record.people and counts(record.origin)):
            return
        for judged in review.judged(rounds):
            assessment, idea = judged.assessment, judged.assessment.explanation.idea
            if not record.assisted:
                slips = slips.with_loss(record.rules.key, judged.points_lost)
            if idea and is_blunder(self.game, assessment) and (puzzle := puzzle_from(record, judged.moment, idea)):
                self.mistakes.append(OwnMistake(puzzle, today + timedelta(RETURNS_AFTER_DAYS[0])))
        self.games[key] = RatedGame(known.started, rounds.stop, slips)
        self.games = dict(sorted(self.games.items(), key=lambda each: each[1].started)[-MOST_GAMES:])
        del self.mistakes[:-MOST_MISTAKES]

    def _reschedule(self, puzzle: Puzzle, is_solved: bool, today: date) -> None:
        """A miss starts it again from a day. It is done with once it is solved after a month."""
        for mistake in [each for each in self.mistakes if each.puzzle.key == puzzle.key and each.due <= today]:
            self.mistakes.remove(mistake)
            if (times := mistake.times_solved + 1 if is_solved else 0) < len(RETURNS_AFTER_DAYS):
                self.mistakes.append(OwnMistake(puzzle, today + timedelta(RETURNS_AFTER_DAYS[times]), times))
