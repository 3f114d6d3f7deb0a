"""Mono 16-bit WAV files."""

import wave
from pathlib import Path

import numpy as np

from tools.sounds.signals import RATE, Signal

_SAMPLE = np.dtype(np.int16)
_FULL_SCALE = np.iinfo(np.int16).max


def write(path: Path, signal: Signal) -> None:
    samples = np.round(np.clip(signal, -1, 1) * _FULL_SCALE).astype(_SAMPLE)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(_SAMPLE.itemsize)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())


def read(path: Path) -> Signal:
    with wave.open(str(path), "rb") as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), _SAMPLE)
    return samples.astype(np.float64) / _FULL_SCALE
