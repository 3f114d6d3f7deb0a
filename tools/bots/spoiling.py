"""Fits the coach's allowance for one level that spoils calls: `python -m tools.bots.spoiling extreme master`."""

import argparse
import math

from tools.bots.calibrate import Forecast, forecasts
from tools.bots.syllabuses import SYLLABUSES
from wizard_game.bots.roster import Level
from wizard_game.bots.search.spoiling import SPOILING_LEVELS, SPOILING_STEPS, spoiling_exposure

_EFFORT = 0.15
_SUREST = 0.99


def fitted_steps(game: str, level: Level, rounds: int, seed: int) -> int:
    """The value under which the calls made and missed against that level are likeliest. It clears those in use."""
    SYLLABUSES[game][0].tuning.spoiling.values = bytes(len(SPOILING_LEVELS))
    seen = list(forecasts(game, rounds, None, _EFFORT, seed, [level]))
    steps = max(range(256), key=lambda steps: sum(_log_likelihood(each, steps / SPOILING_STEPS) for each in seen))
    print(f"spoiling by {level}s: {steps / SPOILING_STEPS}", flush=True)
    return steps


def fit_spoiling(game: str, rounds: int, seed: int) -> None:
    steps = [fitted_steps(game, level, rounds, seed) for level in SPOILING_LEVELS]
    SYLLABUSES[game][0].tuning.spoiling.values = bytes(steps)


def _log_likelihood(forecast: Forecast, spoiling: float) -> float:
    chance = min(_SUREST, max(1 - _SUREST, forecast.chance))
    miss = (1 - chance) * math.exp(spoiling * spoiling_exposure(forecast.view))
    return math.log((chance if forecast.made else miss) / (chance + miss))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SYLLABUSES)
    parser.add_argument("level", type=Level, choices=SPOILING_LEVELS)
    parser.add_argument("--rounds", type=int, default=1000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    fitted_steps(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
