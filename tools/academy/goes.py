"""Goes at a table with each level as the person, played and judged as the window would."""

import hashlib
import json
import random
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.session.career.academy.curriculum import hall_and_table
from wizard_game.session.career.academy.stars import RUNS, Star, examiners, stars_for
from wizard_game.session.career.understudies import Run, whole_run
from wizard_game.session.record_text import read_record, write_record

_LOWER_GOES = 3


class Sitting(NamedTuple):
    """One deal of one table."""

    table_key: str
    number: int


def two_below(level: Level) -> Level | None:
    levels = list(Level)
    return levels[levels.index(level) - 2] if levels.index(level) >= 2 else None


def runs_of(sitting: Sitting, keep: Path) -> dict[Level, list[Run]]:
    """The levels that no range speaks of sit in on every other deal only. What is in `keep` is not played again."""
    hall, table = hall_and_table(sitting.table_key)
    record = replace(table.new_go("You", random.Random(str(tuple(sitting)))), started=None)
    path = keep / f"{table.key}-{sitting.number}-{hashlib.sha256(write_record(record)).hexdigest()[:12]}.json"
    if not path.exists():
        wanted = {hall.level: RUNS + 1, two_below(hall.level): _LOWER_GOES}
        counts = {level: wanted.get(level, 1 - sitting.number % 2) for level in Level}
        runs = {level: [whole_run(record, each) for each in examiners(record, level, n)] for level, n in counts.items()}
        plain = {
            level: [(write_record(run.record).decode(), run.points_lost) for run in each]
            for level, each in runs.items()
        }
        path.write_text(json.dumps(plain))
    return {
        Level(level): [Run.of(read_record(text.encode())[0], lost) for text, lost in each]
        for level, each in json.loads(path.read_text()).items()
    }


def stars_of(sitting: Sitting, keep: Path) -> dict[Level, list[frozenset[Star]]]:
    """The hall's own level has one run more than the stars need, so each in turn is a go against the others."""
    (hall, table), runs = hall_and_table(sitting.table_key), runs_of(sitting, keep)
    own = runs[hall.level]
    return {
        level: [stars_for(table, go, own[:index] + own[index + 1 :]) for index, go in enumerate(goes)]
        for level, goes in runs.items()
    }
