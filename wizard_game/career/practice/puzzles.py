"""A puzzle, the bank of them, and the puzzle that a player's own mistake makes."""

import json
import random
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wizard_game.coach.ideas import Idea
from wizard_game.core.language import tr
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.session.coaching.review import Moment
from wizard_game.session.live import has_choice
from wizard_game.session.record import Record, RecordError, RoundRecord
from wizard_game.session.record_text import read_record, write_record

_LEEWAY = 80


class Puzzle(NamedTuple):
    record: dict[str, Any]
    """Its fields, ending at the decision."""
    idea: Idea
    rating: int = 0
    """None of the player's own mistakes has one."""
    best: Sequence[str] = ()

    @property
    def key(self) -> str:
        return f"{zlib.crc32(json.dumps(self.record['rounds']).encode()):08x}"

    def position(self) -> Record:
        """Raises RecordError."""
        record, match = read_record(json.dumps(self.record).encode())
        if not has_choice(match, record.viewer):
            raise RecordError(tr("the record does not end at a decision"))
        return record


class Tried(NamedTuple):
    is_solved: bool
    """Whether it was solved at any try."""
    at: str
    """When it was last tried."""


@cache
def read_bank(path: Path) -> list[Puzzle]:
    lines = map(json.loads, path.read_bytes().splitlines())
    return [Puzzle(line["record"], Idea(line["idea"]), line["rating"], line["best"]) for line in lines]


def next_of(puzzles: Sequence[Puzzle], rating: float, tried: Mapping[str, Tried], rng: random.Random) -> Puzzle:
    """A new puzzle near the rating.

    Once none is left they come round again: the missed first, the longest ago first.
    """
    if not (fresh := [puzzle for puzzle in puzzles if puzzle.key not in tried]):
        last = max(puzzles, key=lambda puzzle: tried[puzzle.key].at)
        return min(puzzles, key=lambda puzzle: (puzzle is last, tried[puzzle.key]))
    nearest = min(abs(puzzle.rating - rating) for puzzle in fresh)
    return rng.choice([puzzle for puzzle in fresh if abs(puzzle.rating - rating) <= nearest + _LEEWAY])


def without_examples(bank: Sequence[Puzzle], ideas: Iterable[Idea]) -> list[Puzzle]:
    """Train shows the answer to each idea's example, so that one cannot be rated."""
    examples = {example_of(idea, bank).key for idea in ideas}
    return [puzzle for puzzle in bank if puzzle.key not in examples]


def example_of(idea: Idea, puzzles: Sequence[Puzzle]) -> Puzzle:
    """An easy puzzle of the idea with one answer and few cards, though not so few that there is nothing to see."""

    def burden(puzzle: Puzzle) -> float:
        cards = len(puzzle.record["rounds"][0]["hands"][0].split())
        return puzzle.rating + 100 * abs(cards - 5) + 500 * len(puzzle.best)

    return min((puzzle for puzzle in puzzles if puzzle.idea is idea), key=burden)


def as_first_round(record: Record, dealer: int, entry: RoundRecord) -> dict[str, Any]:
    """The fields of a record in which a long game starts with this round. Raises RecordError."""
    rules = record.rules.opening_with(len(entry.deal.hands[0]))
    stock = entry.deal.stock[: 1 + VAMPIRE.needs_second_card(entry.deal)]
    alone = Record(rules, record.seats, dealer, (entry._replace(deal=entry.deal._replace(stock=stock)),))
    alone.replay()
    fields: dict[str, Any] = json.loads(write_record(alone))
    return fields


def puzzle_from(record: Record, moment: Moment, idea: Idea) -> Puzzle | None:
    """The decision as a puzzle. None if a rule that looks at earlier rounds would make it another decision."""
    index, count = moment.point
    entry = record.rounds[index]
    entry = entry._replace(moves=record.known_help.before_undo.get(index, entry.moves)[:count])
    try:
        puzzle = Puzzle(as_first_round(record, moment.view.dealer, entry), idea)
    except RecordError:
        return None
    view = puzzle.position().replay().view(moment.view.seat)
    is_same = (view.hands, view.legal) == (moment.view.hands, moment.view.legal)
    return puzzle if is_same and record.rules.options.get("black_wizard_price") is None else None
