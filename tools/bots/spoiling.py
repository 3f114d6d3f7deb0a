"""Fits the coach's allowance for opponents who spoil calls."""

import math

from tools.bots.calibrate import Forecast, forecasts
from tools.bots.syllabuses import SYLLABUSES
from wizard_game.bots.roster import Level
from wizard_game.bots.search.spoiling import SPOILING_STEPS, spoiling_exposure

_EFFORT = 0.15
_SUREST = 0.99


def fit_spoiling(game: str, rounds: int, seed: int) -> None:
    """Takes the value under which the calls made and missed against Experts are likeliest."""
    file = SYLLABUSES[game][0].tuning.spoiling
    file.values = bytes(1)
    seen = list(forecasts(game, rounds, None, _EFFORT, seed, [Level.EXPERT]))
    steps = max(range(256), key=lambda steps: sum(_log_likelihood(each, steps / SPOILING_STEPS) for each in seen))
    file.values = bytes([steps])
    print(f"spoiling: {steps / SPOILING_STEPS}", flush=True)


def _log_likelihood(forecast: Forecast, spoiling: float) -> float:
    chance, view = min(_SUREST, max(1 - _SUREST, forecast.chance)), forecast.view
    miss = (1 - chance) * math.exp(spoiling * spoiling_exposure(view, set(range(view.players))))
    return math.log((chance if forecast.made else miss) / (chance + miss))
