"""Attempts at a table with each level as the person, played and judged as the window would."""

import hashlib
import json
import random
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.career.academy.curriculum import hall_and_table
from wizard_game.career.academy.stars import RUNS, Star, reference_bots, stars_for
from wizard_game.career.reference_bots import record_of, whole_run
from wizard_game.session.record import Record, Run
from wizard_game.session.record_text import write_record

_LOWER_ATTEMPTS = 3


class Sitting(NamedTuple):
    """One deal of one table."""

    table_key: str
    number: int

    @property
    def record(self) -> Record:
        table = hall_and_table(self.table_key)[1]
        return replace(table.new_attempt("You", random.Random(str(tuple(self)))), started=None)

    @property
    def file_name(self) -> str:
        """It changes with the table's cards and seats, so that no stale game is judged."""
        return f"{self.table_key}-{self.number}-{hashlib.sha256(write_record(self.record)).hexdigest()[:12]}.json"


def two_below(level: Level) -> Level | None:
    levels = list(Level)
    return levels[levels.index(level) - 2] if levels.index(level) >= 2 else None


def runs_of(sitting: Sitting, keep: Path) -> dict[Level, list[Run]]:
    """The levels that no range speaks of sit in on every other deal only. What is in `keep` is not played again."""
    hall, record, path = hall_and_table(sitting.table_key)[0], sitting.record, keep / sitting.file_name
    if not path.exists():
        wanted = {hall.level: RUNS + 1, two_below(hall.level): _LOWER_ATTEMPTS}
        counts = {level: wanted.get(level, 1 - sitting.number % 2) for level in Level}
        runs = {
            level: [whole_run(record, each) for each in reference_bots(record, level, n)] for level, n in counts.items()
        }
        path.write_text(json.dumps(runs), encoding="utf-8")
    kept = json.loads(path.read_bytes())
    return {Level(level): [Run(*run) for run in runs] for level, runs in kept.items()}


def stars_of(sitting: Sitting, keep: Path) -> dict[Level, list[frozenset[Star]]]:
    """The hall's own level has one run more than the stars need, so each in turn is an attempt against the others."""
    (hall, table), runs = hall_and_table(sitting.table_key), runs_of(sitting, keep)
    own, record = runs[hall.level], sitting.record
    return {
        level: [
            stars_for(table, record_of(run, record).replay(), run, own[:index] + own[index + 1 :])
            for index, run in enumerate(attempts)
        ]
        for level, attempts in runs.items()
    }
