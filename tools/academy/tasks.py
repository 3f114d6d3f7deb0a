"""Measures how often two levels that are two steps apart do each table's task, on the same deals."""

import argparse
import json
from pathlib import Path
from statistics import fmean, stdev

from tools.academy.attempts import Sitting, two_below
from wizard_game.bots.roster import Level
from wizard_game.career.academy.curriculum import hall_and_table, tables_by_key
from wizard_game.career.reference_bots import ReferenceBot, record_of, whole_run
from wizard_game.core.match import Match
from wizard_game.session.record import Run, Seat


def levels_beside(level: Level) -> tuple[Level, Level]:
    """The hall's level and the one that is two steps from it, the weaker first."""
    return next((lower, each) for each in Level if (lower := two_below(each)) and level in (lower, each))


def matches_of(sitting: Sitting, keep: Path) -> list[Match]:
    """The weaker level's and the stronger's. A task needs no review, which makes many deals affordable."""
    record, path = sitting.record, keep / f"unjudged-{sitting.file_name}"
    if not path.exists():
        levels = levels_beside(hall_and_table(sitting.table_key)[0].level)
        runs = [whole_run(record, ReferenceBot(Seat("", level), record.bot_seed + 1)) for level in levels]
        path.write_text(json.dumps(runs), encoding="utf-8")
    return [record_of(Run(*run), record).replay() for run in json.loads(path.read_bytes())]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.academy.tasks", description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=tables_by_key(), default=list(tables_by_key()))
    parser.add_argument("--deals", type=int, default=40, help="for each table (default: %(default)s)")
    parser.add_argument("--keep", type=Path, default=Path("build/academy"), help="empty it when the bots change")
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("--deals must be at least 2")
    arguments.keep.mkdir(parents=True, exist_ok=True)
    for hall, table in map(hall_and_table, arguments.tables):
        sittings = (Sitting(table.key, number) for number in range(arguments.deals))
        done = [list(map(table.task.is_done, matches_of(each, arguments.keep))) for each in sittings]
        shares = zip(levels_beside(hall.level), map(fmean, zip(*done, strict=True)), strict=True)
        gaps = [stronger - weaker for weaker, stronger in done]
        figures = ", ".join(f"{level.label} {share:.0%}" for level, share in shares)
        print(f"{table.title}: {figures}; a gap of {fmean(gaps):.0%} ± {stdev(gaps) / len(gaps) ** 0.5:.0%}")


if __name__ == "__main__":
    main()
