"""The two sources that every sound is built from: bands of noise and ringing modes."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.sounds.filters import high_pass, low_pass
from tools.sounds.signals import RATE, Signal, layer, ring_out, sample_count

# Long enough for the filters to settle, so a band of noise is steady from its first sample.
_SETTLING = sample_count(0.05)


class Mode(NamedTuple):
    """One way a body vibrates. Its frequency and ring time are relative to the body's own."""

    ratio: float
    level: float
    ring: float


def noise(rng: Generator, envelope: Signal, *, band: tuple[float, float]) -> Signal:
    """Noise between two frequencies, whose RMS follows `envelope`."""
    low, high = band
    white = rng.standard_normal(_SETTLING + len(envelope))
    coloured = low_pass(high_pass(white, low), high)[_SETTLING:]
    return envelope * coloured / float(coloured.std())


def strike(modes: Iterable[Mode], frequency: float, *, attack: float, ring: float) -> Signal:
    """Set a body ringing. A longer `attack` is a softer mallet."""
    partials = []
    for mode in modes:
        if frequency * mode.ratio < RATE / 2:
            envelope = ring_out(attack=attack, ring=ring * mode.ring)
            phase = 2 * np.pi * frequency * mode.ratio * np.arange(len(envelope)) / RATE
            partials.append(mode.level * envelope * np.sin(phase))
    return layer(*partials)
