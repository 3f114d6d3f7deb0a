"""What a player has achieved at one of the games: their level, their puzzles, and the mistakes that come back."""

import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from wizard_game.career.practice.glicko import Rating
from wizard_game.career.practice.puzzles import Puzzle, Tried, puzzle_from
from wizard_game.career.practice.rated_games import RatedGame, rated_games
from wizard_game.career.practice.strengths import Strengths
from wizard_game.coach.blunders import BLUNDER_COSTS, is_blunder
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import PlayingLevel
from wizard_game.session.coaching.review import Judged
from wizard_game.session.record import Record
from wizard_game.storage.schema import merge

RETURNS_AFTER_DAYS = (1, 7, 30)
MISTAKES_A_DAY = 10
_PUZZLE_DEVIATION = 150
"""How far a puzzle's rating, which bots have set, may be from what people would make of it."""
_WAITING = f"game = :game AND times_solved < {len(RETURNS_AFTER_DAYS)}"
_DUE = f"{_WAITING} AND (due <= :today OR due > date(:today, '+{RETURNS_AFTER_DAYS[-1]} days'))"
"""No wait is longer than the last, unless the clock has been set back."""


class Progress(NamedTuple):
    rating: Rating = Rating()
    puzzles: Mapping[str, Tried] = {}
    due: Sequence[Puzzle] = ()
    """The player's own mistakes that are still to be tried today, the costliest first."""
    mistakes: int = 0
    """All that will come back, today or later."""
    rounds_rated: Mapping[str, int] = {}
    """By the game's key."""
    strengths: Strengths = Strengths(())

    @classmethod
    def read(cls, db: Connection, game: str, today: date) -> "Progress":
        games = rated_games(db, game, today)
        tries = db.execute("SELECT puzzle, max(solved), max(at) FROM tries WHERE game = ? GROUP BY puzzle", [game])
        return cls(
            _latest_rating(db, game)[2],
            {key: Tried(bool(is_solved), at) for key, is_solved, at in tries},
            _due(db, game, today),
            db.execute(f"SELECT count(*) FROM mistakes WHERE {_WAITING}", {"game": game}).fetchone()[0],
            {each.key: each.rounds for each in games},
            Strengths(games),
        )

    @property
    def level(self) -> PlayingLevel | None:
        return self.strengths.level


def note_rounds(db: Connection, record: Record, rounds: int, first_choices: Sequence[Judged], today: date) -> None:
    """Takes in the game's first so many rounds. A round that has been rated stays as it is."""
    game = record.rules.key
    known = next(iter(rated_games(db, game, today, record.key)), RatedGame(record.key, record.started or ""))
    new = [each for each in first_choices if known.rounds <= each.moment.point.round_index]
    merge(db, "rated_games", known.with_rounds(game, rounds, new).as_row(game))
    for judged in new:
        idea, due = judged.assessment.explanation.idea, today + timedelta(RETURNS_AFTER_DAYS[0])
        # A puzzle has no standings, so the move must have cost the player points of their own.
        is_costly = is_blunder(game, judged.assessment) and 2 * judged.assessment.own_loss >= BLUNDER_COSTS[game]
        if idea and is_costly and (puzzle := puzzle_from(record, judged.moment, idea)):
            merge(db, "mistakes", mistake_row(game, puzzle, judged.points_lost, str(due)))


def mistake_row(game: str, puzzle: Puzzle, cost: float, due: object) -> dict[str, object]:
    fields = {"key": puzzle.key, "game": game, "cost": cost, "due": due, "times_solved": 0, "answered": ""}
    return fields | {"idea": puzzle.idea, "record": json.dumps(puzzle.record, separators=(",", ":"))}


def note_answer(db: Connection, game: str, puzzle: Puzzle, is_solved: bool, now: datetime) -> None:
    """Only the first try at one of the bank's puzzles is rated."""
    if not puzzle.rating:
        _reschedule(db, game, puzzle, is_solved, now)
        return
    if not db.execute("SELECT 1 FROM tries WHERE game = ? AND puzzle = ?", [game, puzzle.key]).fetchone():
        number, day, rating = _latest_rating(db, game)
        rested = rating.rested((now.date() - (day or now.date())).days)
        after = rested.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)])
        merge(db, "ratings", {"game": game, "number": number + 1, "day": str(now.date()), **after._asdict()})
    merge(db, "tries", {"game": game, "puzzle": puzzle.key, "at": now.isoformat(), "solved": is_solved})


def _latest_rating(db: Connection, game: str) -> tuple[int, date | None, Rating]:
    query = (
        "SELECT number, day, value, deviation, volatility FROM ratings WHERE game = ? ORDER BY number DESC, day DESC"
    )
    row = db.execute(query, [game]).fetchone()
    return (row[0], date.fromisoformat(row[1]), Rating(*row[2:])) if row else (0, None, Rating())


def _reschedule(db: Connection, game: str, puzzle: Puzzle, is_solved: bool, now: datetime) -> None:
    """Sets when a mistake comes back: in a day after a miss, and never once it is solved after a month."""
    facts = {"game": game, "today": str(now.date()), "key": puzzle.key}
    if row := db.execute(f"SELECT times_solved FROM mistakes WHERE key = :key AND {_DUE}", facts).fetchone():
        times = row[0] + 1 if is_solved else 0
        due = now.date() + timedelta(RETURNS_AFTER_DAYS[min(times, len(RETURNS_AFTER_DAYS) - 1)])
        update = "UPDATE mistakes SET times_solved = ?, due = ?, answered = ? WHERE key = ?"
        db.execute(update, [times, str(due), now.isoformat(), puzzle.key])


def _due(db: Connection, game: str, today: date) -> list[Puzzle]:
    """Today's mistakes. Those that have come back before go first, so that their series gets finished."""
    facts = {"game": game, "today": str(today)}
    done = db.execute("SELECT count(*) FROM mistakes WHERE game = :game AND date(answered) = :today", facts)

    def usable() -> Iterator[tuple[float, Puzzle]]:
        for (number,) in db.execute(f"SELECT rowid FROM mistakes WHERE {_DUE} ORDER BY answered = '', -cost", facts):
            cost, idea, record = db.execute(
                "SELECT cost, idea, record FROM mistakes WHERE rowid = ?", [number]
            ).fetchone()
            with contextlib.suppress(ValueError, RecursionError):  # one that cannot be played hides no other
                (puzzle := Puzzle(json.loads(record), Idea(idea))).position()
                yield cost, puzzle

    chosen = islice(usable(), max(0, MISTAKES_A_DAY - done.fetchone()[0]))
    return [puzzle for _, puzzle in sorted(chosen, key=lambda each: -each[0])]
