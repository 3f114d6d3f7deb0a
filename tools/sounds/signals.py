"""Mono signals, and the ways to shape and combine them in time."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]


def sample_count(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(sample_count(seconds), dtype=np.float64) / RATE


def amplitude(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def decibels(ratio: float) -> float:
    return float(20 * np.log10(max(ratio, 1e-10)))


def fade(signal: Signal, *, rise: float, fall: float) -> Signal:
    """Take both ends to exactly zero along raised cosines, `rise` and `fall` seconds long."""
    elapsed = np.arange(len(signal)) / RATE
    opening = np.sin(np.pi / 2 * np.minimum(elapsed / rise, 1))
    closing = np.sin(np.pi / 2 * np.minimum(elapsed[::-1] / fall, 1))
    faded: Signal = signal * (opening * closing) ** 2
    return faded


def ring_out(*, attack: float, ring: float) -> Signal:
    """The envelope of something struck: it rises over `attack` seconds and loses 60 dB in `ring`."""
    time = timeline(attack + ring)
    return fade(1000 ** (-np.maximum(time - attack, 0) / ring), rise=attack, fall=ring / 10)


def resize(signal: Signal, seconds: float) -> Signal:
    """Cut the end off, or add silence to it."""
    count = sample_count(seconds)
    return np.pad(signal[:count], (0, max(count - len(signal), 0)))


def sequence(events: Iterable[tuple[float, Signal]]) -> Signal:
    """Mix signals, each starting at its own time in seconds."""
    placed = [(sample_count(onset), signal) for onset, signal in events]
    track = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        track[start : start + len(signal)] += signal
    return track


def layer(*signals: Signal) -> Signal:
    """Mix signals that start together."""
    return sequence((0, signal) for signal in signals)
