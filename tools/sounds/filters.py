"""Analogue filters, applied by FFT because a recursive filter would be a Python loop over samples."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from tools.sounds.signals import RATE, Signal, amplitude, sample_count

Spectrum = NDArray[np.complex128]

# Room for a filter's ringing to die before the FFT wraps it round to the start.
_PADDING = sample_count(0.25)


def low_pass(signal: Signal, cutoff: float, order: int = 2) -> Signal:
    return _apply(signal, cutoff, lambda s: 1 / _butterworth_polynomial(s, order))


def high_pass(signal: Signal, cutoff: float, order: int = 2) -> Signal:
    return _apply(signal, cutoff, lambda s: s**order / _butterworth_polynomial(s, order))


def band_pass(signal: Signal, centre: float, q: float) -> Signal:
    return _apply(signal, centre, lambda s: s / q / (s**2 + s / q + 1))


def k_weight(signal: Signal) -> Signal:
    """The ITU-R BS.1770 model of hearing: a 4 dB treble shelf and a bass roll-off."""
    lift, root_two = amplitude(4), np.sqrt(2)
    shelved = _apply(signal, 1682, lambda s: (lift * s**2 + np.sqrt(2 * lift) * s + 1) / (s**2 + root_two * s + 1))
    return _apply(shelved, 38.1, lambda s: (s / (s + 1)) ** 2)


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    size = _fft_size(length)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length]


def _apply(signal: Signal, corner: float, transfer: Callable[[Spectrum], Spectrum]) -> Signal:
    """Filter by a Laplace transfer function whose unit of frequency is `corner` hertz."""
    size = _fft_size(len(signal) + _PADDING)
    s = np.fft.rfftfreq(size, 1 / RATE).astype(np.complex128) * (1j / corner)
    return np.fft.irfft(np.fft.rfft(signal, size) * transfer(s), size)[: len(signal)]


def _butterworth_polynomial(s: Spectrum, order: int) -> Spectrum:
    poles = np.exp(1j * np.pi * (2 * np.arange(order) + order + 1) / (2 * order))
    return np.asarray(np.polyval(np.poly(poles), s), dtype=np.complex128)


def _fft_size(length: int) -> int:
    return 1 << (length - 1).bit_length()
