"""Kills a running game at random moments, and checks that neither a move nor a star is lost."""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.harness import hide_screen_and_speakers
from tools.kills import killer, migration

_MIGRATION_SHARE = 5
"""One kill in so many falls on the first launch after release 1.0.0."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    hide_screen_and_speakers()
    with tempfile.TemporaryDirectory() as folder:
        early = arguments.kills // _MIGRATION_SHARE
        outcomes = migration.run(Path(folder, "old"), early, arguments.seed)
        outcomes += killer.run(Path(folder, "home"), arguments.kills - early, arguments.seed)
        for outcome, count in outcomes.items():
            print(count, outcome)
    if not outcomes[killer.FINALS]:
        print("No season got to its final, so none was put to the test. That takes about 100 kills.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
