"""Kills a running game at random moments, and checks that neither a move nor a star is lost."""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.harness import hide_screen_and_speakers
from tools.kills.killer import run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    hide_screen_and_speakers()
    with tempfile.TemporaryDirectory() as folder:
        for outcome, count in run(Path(folder, "home"), arguments.kills, arguments.seed).items():
            print(count, outcome)
    return 0


if __name__ == "__main__":
    sys.exit(main())
