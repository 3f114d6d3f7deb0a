"""The musical cues, all in D major."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from tools.sounds.instruments import cap_bell, celesta, harp, marimba
from tools.sounds.signals import Signal, layer, ring_out, sequence
from tools.sounds.synthesis import noise


def wizard(rng: Generator) -> Signal:
    """A glissando that thins into sparks, over an open fifth and a breath of air."""
    glissando = run(partial(celesta, rng, ring=0.7), "D5 E5 A5 B5 D6 E6 A6", step=0.036)
    sparks = run(partial(celesta, rng, ring=0.6), "D7 A6 E7 B6 F#7 D7", step=0.066, last_level=0.3)
    fifth = run(partial(harp, rng, ring=1.1), "D4 A4", step=0.02)
    air = noise(rng, ring_out(attack=0.22, ring=0.8), band=(2200, 4800))
    return sequence([(0, 0.35 * fifth), (0, 0.6 * glissando), (0.26, 0.6 * sparks), (0, 0.05 * air)])


def jester(rng: Generator) -> Signal:
    """The cap is shaken in a skipping rhythm, and its bells never swing quite together."""
    shakes = ((0, 0.8, "A6 F#6"), (0.13, 0.55, "B6 E6"), (0.21, 0.65, "F#6 A6"), (0.34, 1, "D7 A6 D6"))
    return sequence(
        (onset, force * run(partial(_jingle, rng), bells, step=0.012, last_level=0.7)) for onset, force, bells in shakes
    )


def made(rng: Generator) -> Signal:
    """Up the tonic chord, with a harp underneath for warmth."""
    chime = run(partial(celesta, rng, ring=1.1), "D5 F#5 A5 D6", step=0.085, last_level=1.15)
    return layer(chime, 0.65 * run(partial(harp, rng, ring=1.2), "D4 A4", step=0.085))


def missed(rng: Generator) -> Signal:
    """Three steps down that stop short of the tonic: a shrug, where a minor chord would scold."""
    return run(partial(harp, rng, ring=0.85), "A4 F#4 E4", step=0.15, last_level=0.75)


def turn(rng: Generator) -> Signal:
    """One soft rolled fourth, because a tune would wear thin long before the game ends."""
    return run(partial(marimba, rng, ring=0.35), "A4 D5", step=0.035, last_level=1.2)


def victory(rng: Generator) -> Signal:
    """A harp sweeps up, and the celesta climbs through the dominant to a held tonic chord."""
    pluck, chime = partial(harp, rng), partial(celesta, rng)
    return sequence(
        [
            (0, 0.7 * run(partial(pluck, ring=1.2), "D3 A3 D4 F#4 A4 D5", step=0.05)),
            (0.30, 1.2 * run(partial(chime, ring=0.9), "F#5 A5 D6", step=0.11)),
            (0.74, 0.5 * run(partial(pluck, ring=0.7), "A3 E4 G4", step=0.02)),
            (0.74, 1.2 * run(partial(chime, ring=0.7), "A5 B5 C#6", step=0.11)),
            (1.07, 0.6 * run(partial(pluck, ring=2.4), "D3 A3 F#4 D5", step=0.02)),
            (1.10, 0.75 * run(partial(chime, ring=2.2), "F#5 A5 D6", step=0.012, last_level=1.5)),
            (1.36, 0.35 * run(partial(chime, ring=1.2), "F#6 A6 D7", step=0.11, last_level=0.6)),
        ]
    )


def run(instrument: Callable[[str], Signal], notes: str, *, step: float, last_level: float = 1) -> Signal:
    """Play notes `step` seconds apart, their level moving from 1 to `last_level`."""
    names = notes.split()
    levels = np.linspace(1, last_level, len(names))
    return sequence((index * step, levels[index] * instrument(name)) for index, name in enumerate(names))


def _jingle(rng: Generator, note: str) -> Signal:
    """The pellet of one bell bounces a few times, weaker each time."""
    onsets = [0, *np.cumsum(rng.uniform(0.014, 0.03, 3))]
    return sequence((onset, 0.5**bounce * cap_bell(rng, note, ring=0.3)) for bounce, onset in enumerate(onsets))
