"""Fits one game's scorecards by self-play: `python -m tools.bots.fit wizard`."""

import argparse
import statistics
from pathlib import Path

import numpy as np

from tools.bots.learner import WEIGHTS
from tools.bots.self_play import SelfPlay
from tools.bots.syllabuses import SYLLABUSES

_TABLES_A_REPORT = 50


def fit(game: str, tables: int, rates: tuple[float, float], resume: bool, seed: int, folder: Path = WEIGHTS) -> None:
    """Policy iteration, with the rate of learning falling from the first to the last."""
    rng, (syllabus, dealt_table) = np.random.default_rng(seed), SYLLABUSES[game]
    self_play, scores = SelfPlay(syllabus, rng), []
    for learner in self_play.learners.values() if resume else ():
        learner.resume(folder)
    for number in range(1, tables + 1):
        scores.append(self_play.play_round(dealt_table(rng)))
        for learner in self_play.learners.values():
            learner.study(rates[0] * (rates[1] / rates[0]) ** (number / tables))
        if number % _TABLES_A_REPORT == 0 or number == tables:
            print(f"{number} tables: {statistics.fmean(scores[-_TABLES_A_REPORT:]):.2f} points a round", flush=True)
            for learner in self_play.learners.values():
                learner.save(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SYLLABUSES)
    parser.add_argument("--tables", type=int, default=1000, help="of a few hundred deals each (default: %(default)s)")
    parser.add_argument("--rates", type=float, nargs=2, default=(0.8, 0.08), metavar=("FIRST", "LAST"))
    parser.add_argument("--resume", action="store_true", help="start from the present weights, and not from nothing")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    fit(arguments.game, arguments.tables, arguments.rates, arguments.resume, arguments.seed)


if __name__ == "__main__":
    main()
