"""Seats each level as the person at every table of the Academy, and checks that the halls measure skill."""

import argparse
import multiprocessing
import random
import sys
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from tools.academy.attempts import Sitting, stars_of, two_below
from tools.academy.journeys import attempts_needed
from wizard_game.bots.roster import Level
from wizard_game.career.academy.curriculum import halls
from wizard_game.career.academy.halls import Hall
from wizard_game.career.academy.stars import ALL_STARS, Star

FEWEST_ATTEMPTS, MOST_ATTEMPTS, LOWER_FACTOR = 6, 12, 3
Results = Mapping[Sitting, Mapping[Level, list[frozenset[Star]]]]


def report(hall: Hall, results: Results) -> bool:
    """Returns whether the hall is within its ranges."""
    needed, rng = {}, random.Random(0)
    print(f"\n{hall.name} ({hall.level.label}), {hall.stars_needed} stars to pass")
    print(f"{'':8}{'played':>7}{'Par':>6}{'Craft':>6}{'Task':>6}{'exam passed':>13}{'attempts needed':>17}")
    for level in Level:
        deals = {
            table.key: [each[level] for (key, _), each in results.items() if key == table.key and each[level]]
            for table in hall.tables
        }
        attempts = [attempt for table in deals.values() for deal in table for attempt in deal]
        exams = [attempt == ALL_STARS for deal in deals[hall.exam.key] for attempt in deal]
        shares = "".join(f"{fmean(star in attempt for attempt in attempts):6.0%}" for star in Star)
        needed[level], error = attempts_needed(hall, deals, rng)
        passed = f"{sum(exams)} of {len(exams)}"
        print(f"{level.label:8}{len(attempts):7}{shares}{passed:>13}{needed[level]:11.1f} ± {error:.1f}")
    for table in hall.tables:
        sittings = [each for (key, _), each in results.items() if key == table.key]
        done = (fmean(Star.TASK in attempt for each in sittings for attempt in each[level]) for level in Level)
        print(f"{table.title}, its task by level:", ", ".join(f"{share:.0%}" for share in done))
    own, lower = needed[hall.level], two_below(hall.level)
    misses = [f"its own level needs {own:.1f} attempts"] * (not FEWEST_ATTEMPTS <= own <= MOST_ATTEMPTS)
    if lower and needed[lower] < LOWER_FACTOR * own:
        misses.append(f"the {lower.label} needs only {needed[lower] / own:.1f} times as many")
    for miss in misses:
        print(f"Out of range: {miss}.")
    return not misses


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.academy", description=__doc__)
    parser.add_argument("--deals", type=int, default=10, help="for each table (default: %(default)s)")
    parser.add_argument("--keep", type=Path, help="a folder for the games, to judge them again after changing a task")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be at least 1")
    sittings = [Sitting(table.key, n) for n in range(arguments.deals) for hall in halls() for table in hall.tables]
    with tempfile.TemporaryDirectory() as temporary, multiprocessing.Pool() as pool:
        (keep := arguments.keep or Path(temporary)).mkdir(parents=True, exist_ok=True)
        stars = tqdm(pool.imap(partial(stars_of, keep=keep), sittings), total=len(sittings), disable=None)
        results = dict(zip(sittings, stars, strict=True))
    verdicts = [report(hall, results) for hall in halls()]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
