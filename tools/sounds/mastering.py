"""Turns a cue's recipe into a finished take."""

import numpy as np

from tools.sounds.catalogue import Cue
from tools.sounds.filters import high_pass, low_pass
from tools.sounds.meters import loudness_lufs
from tools.sounds.signals import Signal, amplitude, fade, resize

_RUMBLE_HERTZ = 80
_HISS_HERTZ = 6500


def render(cue: Cue, file_name: str) -> Signal:
    # Seeding by name lets one sound change without disturbing the others.
    rng = np.random.default_rng(list(file_name.encode()))
    take = trim(cue.room.reverberate(rng, cue.recipe(rng)), cue.seconds, fall=cue.seconds / 5)
    return take * amplitude(cue.target_lufs - loudness_lufs(take))


def trim(take: Signal, seconds: float, *, fall: float) -> Signal:
    """Take away rumble and hiss, and fade to silence at the given length."""
    take = low_pass(high_pass(take, _RUMBLE_HERTZ), _HISS_HERTZ, order=6)
    return fade(resize(take, seconds), rise=0.002, fall=fall)
