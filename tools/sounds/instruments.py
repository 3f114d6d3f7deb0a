"""Tuned instruments, each a table of modes and a touch of noise where it is struck."""

from numpy.random import Generator

from tools.sounds.signals import Signal, layer, ring_out
from tools.sounds.synthesis import Mode, noise, strike

# Only the notes of D major can be named, which keeps every cue, and the music under it, in one scale.
_SEMITONES_FROM_A = {"C#": -8, "D": -7, "E": -5, "F#": -3, "G": -2, "A": 0, "B": 2}

# Modes a fraction of a percent apart beat slowly, as those of any real, imperfect body do.
_STEEL_BAR = (
    Mode(1, 1, 1),
    Mode(1.003, 0.2, 0.9),
    Mode(2, 0.14, 0.5),
    Mode(2.76, 0.13, 0.25),
    Mode(4.01, 0.05, 0.2),
    Mode(5.4, 0.04, 0.1),
)
_ROSEWOOD_BAR = (Mode(1, 1, 1), Mode(2, 0.1, 0.6), Mode(3.99, 0.16, 0.35), Mode(9.2, 0.02, 0.12))
_BRASS_SHELL = (
    Mode(1, 1, 1),
    Mode(1.012, 0.5, 0.8),
    Mode(1.51, 0.35, 0.6),
    Mode(2.13, 0.3, 0.5),
    Mode(2.16, 0.2, 0.45),
    Mode(2.94, 0.14, 0.3),
)
_GUT_STRING = (Mode(1.002, 0.2, 0.9), *(Mode(n * (1 + 1e-4 * n**2), n**-1.7, n**-0.7) for n in range(1, 11)))


def frequency_of(note: str) -> float:
    """The frequency in hertz of a note written like "F#5"."""
    return 440 * 2 ** (semitones_of(note) / 12)


def semitones_of(note: str) -> int:
    """How far a note lies above A4."""
    name, octave = note[:-1], int(note[-1])
    return 12 * (octave - 4) + _SEMITONES_FROM_A[name]


def celesta(rng: Generator, note: str, *, ring: float) -> Signal:
    hammer = noise(rng, ring_out(attack=0.002, ring=0.03), band=(300, 1800))
    return layer(strike(_STEEL_BAR, frequency_of(note), attack=0.003, ring=ring), 0.06 * hammer)


def harp(rng: Generator, note: str, *, ring: float) -> Signal:
    soundboard = noise(rng, ring_out(attack=0.004, ring=0.06), band=(150, 900))
    return layer(strike(_GUT_STRING, frequency_of(note), attack=0.005, ring=ring), 0.07 * soundboard)


def marimba(rng: Generator, note: str, *, ring: float) -> Signal:
    mallet = noise(rng, ring_out(attack=0.004, ring=0.04), band=(200, 1200))
    return layer(strike(_ROSEWOOD_BAR, frequency_of(note), attack=0.006, ring=ring), 0.08 * mallet)


def cap_bell(rng: Generator, note: str, *, ring: float) -> Signal:
    """One hit of the pellet inside a bell. Where it lands decides how much each mode sounds."""
    modes = [mode._replace(level=mode.level * rng.uniform(0.5, 1)) for mode in _BRASS_SHELL]
    pellet = noise(rng, ring_out(attack=0.001, ring=0.015), band=(2000, 5000))
    return layer(strike(modes, frequency_of(note), attack=0.0015, ring=ring), 0.15 * pellet)
