"""The band: the struck instruments of the sounds, and a lute, two pipes and viols."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import numpy as np
from numpy.random import Generator

from tools.sounds.instruments import celesta, frequency_of, harp, marimba
from tools.sounds.signals import RATE, Signal, fade, layer, resize, ring_out
from tools.sounds.special.voices import swell, tone, whistling_air, wobble
from tools.sounds.synthesis import Mode, noise, strike

_DAMPING_SECONDS = 0.45
# Plucked a sixth of the way along, which thins every sixth partial.
_LUTE_STRING = [Mode(n * (1 + 5e-5 * n**2), np.sin(np.pi * n / 6.3) * n**-1.6, n**-0.8) for n in range(1, 13)]


@dataclass(frozen=True)
class Instrument:
    name: str
    play: Callable[[Generator, str, float], Signal]
    """A note that is written to last so many seconds."""
    compass: tuple[str, str]
    level_db: float
    """Brings it level with the others."""
    pan: float
    """From -1 on the left to 1 on the right."""
    is_blown: bool = False
    early: float = 0
    """One that is slow to speak starts so many seconds before the beat."""


class _Struck(Protocol):
    def __call__(self, rng: Generator, note: str, *, ring: float) -> Signal: ...


def _damped(source: _Struck, ring_at_a4: float, rng: Generator, note: str, seconds: float) -> Signal:
    """Low notes ring longer. Each is stopped softly, so that it does not blur the next chord."""
    ringing = source(rng, note, ring=ring_at_a4 * (440 / frequency_of(note)) ** 0.35)
    return fade(resize(ringing, seconds + _DAMPING_SECONDS), rise=0.001, fall=_DAMPING_SECONDS)


def _lute(rng: Generator, note: str, *, ring: float) -> Signal:
    """Each note is a pair of strings, never quite in tune."""
    pitch, apart = frequency_of(note), rng.uniform(0.0008, 0.0018)
    first, second = (strike(_LUTE_STRING, pitch * (1 + side * apart), attack=0.004, ring=ring) for side in (-0.5, 1))
    belly = noise(rng, ring_out(attack=0.002, ring=0.05), band=(120, 1400))
    return layer(first, 0.45 * second, 0.06 * belly)


def _pipe(harmonics: Sequence[float], vibrato: float, rng: Generator, note: str, seconds: float) -> Signal:
    """The breath eases off along a note while the vibrato grows, and the overtones follow the breath."""
    envelope = swell(rise=0.08, hold=max(0, seconds - 0.14), fall=0.16)
    time = np.arange(len(envelope)) / RATE
    waver = (wobble(envelope, rng.uniform(4.5, 5.1), 1) - 1) * np.clip((time - 0.25) / 0.7, 0, 1)
    breath = envelope * np.exp(-0.3 * time**1.5) * (1 + 25 * vibrato * waver + 0.04 * _drift(rng, time, 6))
    pitch = frequency_of(note) * (1 + vibrato * waver + 0.0008 * _drift(rng, time, 5) - 0.006 * np.exp(-time / 0.04))
    return layer(
        tone(breath, pitch, harmonics[:1]),
        tone(breath**1.6, pitch, [0, *harmonics[1:]]),
        0.035 * whistling_air(rng, breath, pitch, width=160),
        0.012 * noise(rng, envelope * (0.5 + np.exp(-time / 0.08)), band=(900, 3200)),
    )


def _viols(rng: Generator, note: str, seconds: float) -> Signal:
    """Three muted players, each wandering about the pitch. One leads, so that they never cancel out."""
    envelope = swell(rise=0.7, hold=max(0, seconds - 1), fall=0.7)
    time, centre = np.arange(len(envelope)) / RATE, frequency_of(note)
    harmonics = [n**-1.1 / (1 + (n * centre / 1100) ** 2) for n in range(1, min(16, int(4000 / centre)))]
    players = []
    for level in (1, 0.4, 0.4):
        pitch = centre * (wobble(envelope, rng.uniform(4.2, 5.4), 0.0015) + 0.0018 * _drift(rng, time, 1.5))
        players.append(tone(level * envelope * (1 + 0.1 * _drift(rng, time, 1)), pitch, harmonics))
    return layer(*players)


def _drift(rng: Generator, time: Signal, hertz: float) -> Signal:
    """An unsteadiness of about 1, no faster than `hertz`."""
    return 0.8 * layer(*(np.sin(2 * np.pi * (rng.uniform(0.2, 1) * hertz * time + rng.random())) for _ in range(3)))


HARP = Instrument("harp", partial(_damped, harp, 4.2), ("D2", "B5"), -3, -0.3)
LUTE = Instrument("lute", partial(_damped, _lute, 3.2), ("E2", "A5"), 1, -0.2)
CELESTA = Instrument("celesta", partial(_damped, celesta, 4.2), ("G4", "F#6"), -1, 0.3)
MARIMBA = Instrument("marimba", partial(_damped, marimba, 1.5), ("F#2", "A5"), 2, 0.3)
FLUTE = Instrument("flute", partial(_pipe, (1, 0.26, 0.11, 0.035, 0.015), 0.0035), ("D4", "B5"), -6, 0.2, True, 0.03)
REED = Instrument(
    "reed", partial(_pipe, (1, 0.07, 0.34, 0.06, 0.1, 0.02, 0.02), 0.0012), ("G3", "G5"), -6, 0.25, True, 0.03
)
VIOLS = Instrument("viols", _viols, ("D2", "A4"), -9, 0.05, early=0.2)
