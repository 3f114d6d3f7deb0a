"""Fits all of a game's weight files from nothing: `python -m tools.bots.fit wizard`."""

import argparse
import statistics
from pathlib import Path

import numpy as np

from tools.bots.imitate import imitate
from tools.bots.self_play import SelfPlay
from tools.bots.spoiling import fit_spoiling
from tools.bots.syllabuses import SYLLABUSES
from wizard_game.bots.policy.weight_file import SHIPPED

_TABLES_A_REPORT = 50
_LAST_RATE = 0.04


def learn_by_self_play(game: str, tables: int, seed: int) -> None:
    """Policy iteration, with a falling rate of learning."""
    rng, (syllabus, dealt_round) = np.random.default_rng(seed), SYLLABUSES[game]
    self_play, scores = SelfPlay(syllabus, rng), []
    for number in range(1, tables + 1):
        scores.append(self_play.play_round(dealt_round(rng)))
        for learner in self_play.learners.values():
            learner.study(syllabus.first_rate * (_LAST_RATE / syllabus.first_rate) ** (number / tables))
        if number % _TABLES_A_REPORT == 0:
            print(f"{number} tables: {statistics.fmean(scores[-_TABLES_A_REPORT:]):.2f} points a round", flush=True)


def fit(game: str, tables: int, rounds: int, seed: int, out: Path) -> None:
    """Each step builds on the numbers of the one before."""
    syllabus = SYLLABUSES[game][0]
    learn_by_self_play(game, tables, seed)
    if any(scorecard.casual for scorecard in syllabus.temperatures):
        imitate(game, max(1, tables // 4), seed)
    fit_spoiling(game, rounds, seed)
    command = f"python -m tools.bots.fit {game} --tables {tables} --rounds {rounds} --seed {seed}"
    out.mkdir(parents=True, exist_ok=True)
    for file in (*(scorecard.file for scorecard in syllabus.scorecards), syllabus.tuning.spoiling):
        (out / f"{file.name}.bin").write_bytes(file.as_bytes(command))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SYLLABUSES)
    parser.add_argument("--tables", type=int, default=2000, help="of a few hundred deals each (default: %(default)s)")
    parser.add_argument(
        "--rounds", type=int, default=1000, help="against each level that spoils calls (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: the game's own weights folder")
    fit(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
