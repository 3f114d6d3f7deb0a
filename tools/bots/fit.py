"""Fits one game's scorecards from nothing, by self-play: `python -m tools.bots.fit wizard`."""

import argparse
import json
import random
import statistics
from pathlib import Path

import numpy as np

import wizard_game.bots
from tools.bots.learner import Learner
from tools.bots.self_play import ExtremeSelfPlay, SelfPlay, WizardSelfPlay

_SELF_PLAY: dict[str, type[SelfPlay]] = {"wizard": WizardSelfPlay, "extreme": ExtremeSelfPlay}
_ROUNDS_FOR_CALLS = 4
"""One round in this many studies the cards too."""
_FIRST_RATE, _LAST_RATE = 0.01, 0.001


def write_weights(name: str, weights: object) -> None:
    path = Path(wizard_game.bots.__file__).with_name("weights") / f"{name}.json"
    path.write_text(json.dumps(weights, separators=(",", ":")).replace("],", "],\n") + "\n", encoding="utf-8")


def fit(self_play: SelfPlay, terms: int, rounds: int, rng: np.random.Generator) -> None:
    """Policy iteration. Terms grow longer, since early lessons are soon out of date."""
    learners = [Learner(scorecard, temperature, rng) for scorecard, temperature in self_play.temperatures.items()]
    for learner in learners:
        learner.scorecard.use(learner.weights())
    for term in range(1, terms + 1):
        progress = term / terms
        count = round(rounds * min(1, 0.1 + 1.5 * progress))
        scores = [score for index in range(count) for score in self_play.play_round(index % _ROUNDS_FOR_CALLS == 0)]
        for name, weights in self_play.other_weights().items():
            write_weights(name, weights)
        for learner in learners:
            rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** progress
            learner.study(self_play.lessons.pop(learner.scorecard), rate)
            learner.scorecard.use(learner.weights())
            write_weights(learner.scorecard.layout.name, learner.weights()._asdict())
        print(f"term {term}: {count} rounds, {statistics.fmean(scores):.2f} points a round", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=_SELF_PLAY)
    parser.add_argument("--terms", type=int, default=30, help="turns of playing and learning (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=8000, help="rounds in a full term (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    self_play = _SELF_PLAY[arguments.game](random.Random(arguments.seed))
    fit(self_play, arguments.terms, arguments.rounds, np.random.default_rng(arguments.seed))


if __name__ == "__main__":
    main()
