"""The space that the sounds are heard in."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.sounds.filters import convolve
from tools.sounds.signals import Signal, amplitude, layer, ring_out, sequence
from tools.sounds.synthesis import noise

_FIRST_REFLECTION_SECONDS = 0.008


@dataclass(frozen=True)
class Room:
    ring: float
    tail_db: float

    def reverberate(self, rng: Generator, dry: Signal) -> Signal:
        # Air and curtains swallow the treble first.
        response = layer(
            noise(rng, ring_out(attack=0.01, ring=self.ring), band=(180, 1500)),
            noise(rng, ring_out(attack=0.005, ring=self.ring / 2), band=(1500, 4500)),
        )
        tail = convolve(dry, response)
        tail *= amplitude(self.tail_db) * np.linalg.norm(dry) / np.linalg.norm(tail)
        return sequence([(0, dry), (_FIRST_REFLECTION_SECONDS, tail)])


PARLOUR = Room(ring=0.22, tail_db=-17)
HALL = Room(ring=0.9, tail_db=-13)
