"""The limits that a recording must keep to before it ships."""

from collections.abc import Iterable

import numpy as np

from tools.music.mixing import LOUDEST_LUFS
from tools.music.performance import Stroke
from tools.sounds import meters, quality
from tools.sounds.instruments import frequency_of
from tools.sounds.signals import RATE, Signal, decibels, sample_count

MEAN_LUFS = (-33.5, -29.5)
_LISTENING_SECONDS = 0.3
_QUARTER_TONE = 2 ** (1 / 24)


def faults(channels: Signal, strokes: Iterable[Stroke]) -> list[str]:
    """Name each limit that the recording of these strokes breaks."""
    middle = channels.mean(axis=0)
    left, right = (decibels(float(channel.std())) for channel in channels)
    broken = {
        "uneven loudness": not MEAN_LUFS[0] <= meters.mean_loudness_lufs(middle) <= MEAN_LUFS[1],
        "lopsided": abs(left - right) > 2,
        "thin in mono": max(left, right) - decibels(float(middle.std())) > 2,
        "tune not heard": any(prominence_db(middle, stroke) < -12 for stroke in strokes if stroke.in_tune),
    }
    return [*quality.faults(middle, LOUDEST_LUFS), *(fault for fault, found in broken.items() if found)]


def prominence_db(signal: Signal, stroke: Stroke) -> float:
    """The spectrum at a note's pitch as it starts, against the strongest partial of that moment."""
    heard = signal[sample_count(stroke.onset) :][: sample_count(_LISTENING_SECONDS)]
    spectrum, hertz = np.abs(np.fft.rfft(heard * np.hanning(len(heard)))), np.fft.rfftfreq(len(heard), 1 / RATE)
    pitch = frequency_of(stroke.name)
    near = spectrum[(pitch / _QUARTER_TONE < hertz) & (hertz < pitch * _QUARTER_TONE)]
    return decibels(float(near.max())) - decibels(float(spectrum.max()))
