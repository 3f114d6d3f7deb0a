"""Sustained sources whose pitch can bend: throats, pipes and wind."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tools.sounds.filters import band_pass
from tools.sounds.instruments import frequency_of
from tools.sounds.signals import RATE, Signal, fade, layer, sample_count, timeline
from tools.sounds.synthesis import noise


def swell(*, rise: float, fall: float, hold: float = 0) -> Signal:
    return fade(np.ones(sample_count(rise + hold + fall)), rise=rise, fall=fall)


def wobble(envelope: Signal, hertz: float, depth: float) -> Signal:
    """A factor about 1, as long as the envelope: vibrato on a pitch, or tremolo on a level."""
    return 1 + depth * np.sin(2 * np.pi * hertz * timeline(len(envelope) / RATE))


def glide(envelope: Signal, notes: str) -> Signal:
    """A pitch in hertz, as long as the envelope, that eases through evenly spaced notes."""
    octaves = np.log2([frequency_of(note) for note in notes.split()])
    position = np.linspace(0, len(octaves) - 1, len(envelope))
    eased = position - np.sin(2 * np.pi * position) / (2 * np.pi)
    pitch: Signal = 2 ** np.interp(eased, np.arange(len(octaves)), octaves)
    return pitch


def tone(envelope: Signal, pitch: Signal, harmonics: Sequence[float]) -> Signal:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return envelope * layer(*(level * np.sin(n * phase) for n, level in enumerate(harmonics, 1)))


def throat(envelope: Signal, pitch: Signal, formants: Sequence[float]) -> Signal:
    """A buzz through the resonances that make a vowel."""
    buzz = tone(envelope, pitch, [1 / n for n in range(1, int(4000 / pitch.max()))])
    return layer(*(band_pass(buzz, hertz, q=4) for hertz in formants))


def whistling_air(rng: Generator, envelope: Signal, pitch: Signal, *, width: float) -> Signal:
    """A band of noise that follows a pitch, reaching `width` hertz to either side."""
    return tone(noise(rng, envelope, band=(width / 8, width)), pitch, [1])
