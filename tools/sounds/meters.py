"""Measurements of a signal whose full scale is 1."""

import numpy as np

from tools.sounds.filters import high_pass, k_weight
from tools.sounds.signals import RATE, Signal, decibels, sample_count

# About as long as the ear adds up energy. The 400 ms of BS.1770 would underrate the short cues.
_LOUDNESS_WINDOW = sample_count(0.2)
_LUFS_OFFSET = -0.691


def peak_dbfs(signal: Signal) -> float:
    return decibels(float(np.abs(signal).max()))


def loudness_lufs(signal: Signal) -> float:
    """The K-weighted level of the loudest short window."""
    energy = np.cumsum(k_weight(np.pad(signal, _LOUDNESS_WINDOW)) ** 2)
    loudest = (energy[_LOUDNESS_WINDOW:] - energy[:-_LOUDNESS_WINDOW]).max()
    return decibels(np.sqrt(loudest / _LOUDNESS_WINDOW)) + _LUFS_OFFSET


def mean_loudness_lufs(signal: Signal) -> float:
    return decibels(float(np.sqrt(np.mean(k_weight(signal) ** 2)))) + _LUFS_OFFSET


def offset_dbfs(signal: Signal) -> float:
    return decibels(abs(float(signal.mean())))


def ends_dbfs(signal: Signal) -> float:
    """The peak of the first few samples and of the last millisecond."""
    return peak_dbfs(np.concatenate([signal[:4], signal[-sample_count(0.001) :]]))


def click_dbfs(signal: Signal) -> float:
    """The peak above 16 kHz, where these sounds have nothing but a discontinuity would."""
    return peak_dbfs(high_pass(signal, 16_000, order=12))


def treble_db(signal: Signal) -> float:
    """The share of the energy that lies above 8 kHz."""
    spectrum = np.fft.rfft(signal)
    treble = spectrum[np.fft.rfftfreq(len(signal), 1 / RATE) > 8000]
    return decibels(float(np.linalg.norm(treble))) - decibels(float(np.linalg.norm(spectrum)))
