"""When each note of a score is played, and how strongly. No player is a metronome."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.music.instruments import Instrument
from tools.music.score import Piece
from tools.sounds.signals import Signal

_LEAD_IN_SECONDS = 0.3
_RING_OUT_SECONDS = 3.5
_ROLL_SECONDS = 0.022
_PHRASE_BARS = 4


class Stroke(NamedTuple):
    instrument: Instrument
    name: str
    onset: float
    seconds: float
    level_db: float
    in_tune: bool
    """Whether it belongs to the tune, and not to the accompaniment."""


def generator_for(piece: Piece) -> Generator:
    """Seeding by name lets one piece change without disturbing the others."""
    return np.random.default_rng(list(piece.file_name.encode()))


def length_of(piece: Piece) -> int:
    """In whole seconds, a length that the meters' FFT is quick at."""
    return round(float(_clock(piece)[-1]) + _RING_OUT_SECONDS)


def perform(piece: Piece) -> list[Stroke]:
    rng, clock, strokes = generator_for(piece), _clock(piece), []
    for first, section in piece.placed_sections():
        for part in section.parts:
            for note in part.line.notes:
                onset, end = clock[first + note.start], clock[first + note.end]
                beneath = sum(other.start == note.start and other.pitch < note.pitch for other in part.line.notes)
                onset += beneath * _ROLL_SECONDS + rng.uniform(-0.009, 0.009) - part.instrument.early
                level = section.level_db + part.level_db + _stress_db(piece, note.start) + rng.uniform(-0.7, 0.7)
                strokes.append(Stroke(part.instrument, note.name, onset, end - onset, level, part is section.tune))
    return strokes


def _clock(piece: Piece) -> Signal:
    """The time of each pulse. A phrase moves on in its middle, a section eases into the next, and the end slows."""
    stretches = []
    for section in piece.sections:
        pulses = np.arange(section.pulses)
        is_last = section is piece.sections[-1]
        slowing_pulses, slowing = (2 * piece.bar, 0.4) if is_last else (piece.bar, 0.14)
        closing = np.clip(1 - (section.pulses - 1 - pulses) / slowing_pulses, 0, 1)
        stretches.append(1 + 0.025 * np.cos(2 * np.pi * pulses / (_PHRASE_BARS * piece.bar)) + slowing * closing**2)
    clock: Signal = _LEAD_IN_SECONDS + np.cumsum([0, *np.concatenate(stretches)]) * 60 / piece.pulses_a_minute
    return clock


def _stress_db(piece: Piece, pulse: int) -> float:
    """A phrase swells towards its middle, and notes off the beat are lighter."""
    place, phrase = pulse % piece.bar, _PHRASE_BARS * piece.bar
    weight = 0 if place == 0 else -1 if place in accumulate(piece.beats) else -2
    return weight + 1.5 * float(np.sin(np.pi * (pulse % phrase) / phrase))
