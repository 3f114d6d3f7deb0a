"""Things handled at the table: cards, felt, wood and wax."""

import numpy as np
from numpy.random import Generator

from tools.sounds.filters import band_pass, low_pass
from tools.sounds.signals import Signal, fade, layer, ring_out, sample_count, sequence
from tools.sounds.synthesis import Mode, noise, strike

# Inharmonic and quickly damped, so the ear hears a material and not a note.
_TABLE = (Mode(1, 1, 1), Mode(1.63, 0.8, 0.8), Mode(2.41, 0.6, 0.6), Mode(3.52, 0.35, 0.45))
_WOOD = (Mode(1, 1, 1), Mode(1.47, 0.55, 0.8), Mode(2.32, 0.5, 0.6), Mode(3.61, 0.25, 0.4), Mode(5.13, 0.1, 0.3))
_WAX = (Mode(1, 1, 1), Mode(1.72, 0.6, 0.7), Mode(2.83, 0.35, 0.5), Mode(4.3, 0.15, 0.35))


def shuffle(rng: Generator) -> Signal:
    """Two halves of the deck riffle into each other, ever faster, and are pushed square."""
    progress = np.linspace(0, 1, 34)
    onsets = 0.44 * (1.35 * progress - 0.35 * progress**2) + rng.uniform(0, 0.005, len(progress))
    forces = (0.3 + 0.7 * np.sin(np.pi * progress**1.3)) * rng.uniform(0.65, 1, len(progress))
    stiffnesses = (1.1 - 0.3 * progress) * rng.uniform(0.88, 1.12, len(progress))
    riffle = sequence(
        (onset, force * _snap(rng, stiffness, ring=0.03))
        for onset, force, stiffness in zip(onsets, forces, stiffnesses, strict=True)
    )
    return sequence(
        [
            (0, riffle),
            (0.42, 0.17 * _slide(rng, 0.19, band=(600, 2800))),
            (0.58, 0.35 * _snap(rng, 0.65, ring=0.05)),
            (0.58, 0.25 * _thud(rng, 190)),
        ]
    )


def deal(rng: Generator) -> Signal:
    """A card leaves the deck. It is over before the next, a fifteenth of a second later."""
    release = rng.uniform(0.010, 0.015)
    return sequence(
        [
            (0, 0.35 * _slide(rng, 0.035, band=(900, 3600))),
            (release, _snap(rng, rng.uniform(0.85, 1.1), ring=0.045)),
        ]
    )


def play(rng: Generator) -> Signal:
    """A card pushes the air aside, lands on the felt and skids to rest."""
    landing = rng.uniform(0.018, 0.028)
    return sequence(
        [
            (0, 0.14 * _slide(rng, 0.04, band=(400, 1800))),
            (landing, _snap(rng, rng.uniform(0.62, 0.8), ring=0.08)),
            (landing + 0.002, 0.55 * _thud(rng, rng.uniform(150, 185))),
            (landing, 0.09 * _slide(rng, rng.uniform(0.08, 0.12), band=(700, 2800))),
        ]
    )


def gather(rng: Generator) -> Signal:
    """The cards of a trick slide over each other and their edges meet."""
    return sequence(
        [
            (0, 0.5 * _slide(rng, 0.20, band=(400, 1700))),
            (0.06, 0.6 * _slide(rng, 0.19, band=(600, 2300))),
            (0.13, 0.5 * _slide(rng, 0.16, band=(900, 3000))),
            (0.235, 1.2 * _snap(rng, 0.9, ring=0.03)),
            (0.27, 2.2 * _snap(rng, 0.7, ring=0.05)),
            (0.27, 0.8 * _thud(rng, 185)),
        ]
    )


def bid(rng: Generator) -> Signal:
    """A wooden token lands on one edge and rocks flat."""
    return sequence(
        [
            (0, _knock(rng, 587, ring=0.13)),
            (0, 0.4 * _thud(rng, 180)),
            (0.052, 0.35 * _knock(rng, 622, ring=0.07)),
        ]
    )


def seal(rng: Generator) -> Signal:
    """Wax is heavier and deader than wood: it does not bounce, and it clings as the finger lifts."""
    return sequence(
        [
            (0, strike(_WAX, 370, attack=0.002, ring=0.07)),
            (0, 0.45 * noise(rng, ring_out(attack=0.002, ring=0.04), band=(500, 2000))),
            (0.003, 0.7 * _thud(rng, 140)),
            (0.03, 0.05 * _slide(rng, 0.08, band=(900, 2600))),
        ]
    )


def tap(rng: Generator) -> Signal:
    """A fingertip on a small wooden button."""
    return layer(_knock(rng, 880, ring=0.04), 0.3 * _thud(rng, 260))


def refuse(rng: Generator) -> Signal:
    """Two muffled knocks, the second lower, like a spoken "uh-uh"."""
    knocks = sequence([(0, _knock(rng, 294, ring=0.11)), (0.11, 0.9 * _knock(rng, 247, ring=0.14))])
    return low_pass(knocks, 750)


def _snap(rng: Generator, stiffness: float, *, ring: float) -> Signal:
    """A bent card springs flat: a burst of noise through the broad resonances of the sheet."""
    burst = noise(rng, ring_out(attack=0.002, ring=ring), band=(300, 5000 * stiffness))
    resonances = ((620, 1.3), (1450, 1.3), (2900, 0.9))
    return layer(0.25 * burst, *(level * band_pass(burst, hertz * stiffness, q=3) for hertz, level in resonances))


def _slide(rng: Generator, seconds: float, *, band: tuple[float, float]) -> Signal:
    """Friction swells and dies away, roughened by fibres that catch and let go."""
    swell = fade(np.ones(sample_count(seconds)), rise=0.45 * seconds, fall=0.55 * seconds)
    roughness = np.exp(0.25 * noise(rng, np.ones_like(swell), band=(30, 180)))
    return noise(rng, swell * roughness, band=band)


def _thud(rng: Generator, frequency: float) -> Signal:
    """The table answers from under its felt."""
    felt = noise(rng, ring_out(attack=0.003, ring=0.06), band=(120, 700))
    return layer(strike(_TABLE, frequency, attack=0.003, ring=0.085), 0.5 * felt)


def _knock(rng: Generator, frequency: float, *, ring: float) -> Signal:
    """A piece of wood: the noise of the contact, then its modes."""
    contact = noise(rng, ring_out(attack=0.001, ring=ring / 4), band=(frequency, 4 * frequency))
    return layer(strike(_WOOD, frequency, attack=0.0015, ring=ring), 0.45 * contact)
