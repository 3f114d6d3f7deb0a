"""Turns a performance into two finished channels."""

import numpy as np

from tools.music.performance import generator_for, length_of, perform
from tools.music.score import Piece
from tools.sounds.mastering import trim
from tools.sounds.meters import loudness_lufs
from tools.sounds.room import Room
from tools.sounds.signals import Signal, amplitude, sample_count

LOUDEST_LUFS = -25.0
"""At the default volumes, this keeps a piece's loudest moment below the softest of the sounds."""

_GREAT_HALL = Room(ring=2.4, tail_db=-7)


def render(piece: Piece) -> Signal:
    """One row a channel. Each has its own echoes, which is what makes the room wide."""
    rng, seconds = generator_for(piece), length_of(piece)
    dry = np.zeros((2, sample_count(seconds)))
    for stroke in perform(piece):
        instrument, start = stroke.instrument, sample_count(stroke.onset)
        note = amplitude(instrument.level_db + stroke.level_db) * instrument.play(rng, stroke.name, stroke.seconds)
        angle = np.pi / 4 * (1 + instrument.pan)
        dry[:, start : start + len(note)] += np.outer((np.cos(angle), np.sin(angle)), note)
    channels = np.array([trim(_GREAT_HALL.reverberate(rng, channel), seconds, fall=2) for channel in dry])
    return channels * amplitude(LOUDEST_LUFS - loudness_lufs(channels.mean(axis=0)))
