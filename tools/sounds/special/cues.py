"""Each card has a kind of sound to itself, so that the ear tells them apart. All that is tuned is in D."""

from functools import partial

import numpy as np
from numpy.random import Generator

from tools.sounds.filters import low_pass
from tools.sounds.instruments import celesta, harp, marimba
from tools.sounds.music import run
from tools.sounds.signals import Signal, layer, ring_out, sequence
from tools.sounds.special.voices import glide, swell, throat, tone, whistling_air, wobble
from tools.sounds.synthesis import noise

_FLUTE = (1, 0.16, 0.05)
_ORGAN = (1, 0.7, 0.35, 0.4, 0.08, 0.16, 0, 0.12)


def dragon(rng: Generator) -> Signal:
    """A growl that opens into a roar, and the rush of fire after it."""
    breath = swell(rise=0.12, hold=0.2, fall=0.5)
    rasp = wobble(breath, 29, 0.55) * np.exp(0.25 * noise(rng, np.ones_like(breath), band=(15, 90)))
    pitch = glide(breath, "A2 D3 D3 A2 F#2") * (1 + 0.02 * noise(rng, np.ones_like(breath), band=(8, 60)))
    fire = noise(rng, swell(rise=0.22, fall=0.55), band=(350, 1700))
    return sequence([(0, throat(breath * rasp, pitch, (280, 620, 1050))), (0.2, 0.11 * fire)])


def fairy(rng: Generator) -> Signal:
    """A tiny flute trills like wings and darts up, and leaves two specks of dust."""
    trill, dart = swell(rise=0.04, hold=0.2, fall=0.08), swell(rise=0.03, hold=0.08, fall=0.2)
    return sequence(
        [
            (0, 0.7 * tone(trill * wobble(trill, 22, 0.3), glide(trill, "A5 B5 A5 B5 A5 B5 A5 B5"), _FLUTE)),
            (0.27, 0.6 * tone(dart, glide(dart, "D6 F#6 F#6 F#6 F#6") * wobble(dart, 7, 0.005), _FLUTE)),
            (0.44, 0.3 * run(partial(celesta, rng, ring=0.45), "A6 D7", step=0.08, last_level=0.7)),
        ]
    )


def bomb(rng: Generator) -> Signal:
    """A short fizz and a round, distant boom, which must not startle."""
    fuse = swell(rise=0.04, hold=0.12, fall=0.05)
    sputter = np.exp(0.5 * noise(rng, np.ones_like(fuse), band=(20, 120)))
    body = ring_out(attack=0.008, ring=0.75)
    boom = layer(
        tone(body, glide(body, "D3 A2 F#2 E2 D2 D2 D2 D2"), (1, 0.5, 0.25)),
        0.7 * low_pass(noise(rng, ring_out(attack=0.01, ring=1.1), band=(110, 600)), 900),
        0.25 * noise(rng, ring_out(attack=0.004, ring=0.25), band=(500, 1800)),
    )
    return sequence([(0, 0.06 * noise(rng, fuse * sputter, band=(2200, 4800))), (0.19, boom)])


def werewolf(rng: Generator) -> Signal:
    """A far-off howl, which leaps up, holds and sinks."""
    breath = swell(rise=0.14, hold=0.42, fall=0.46)
    waver = wobble(breath, 5.5, 0.006) * (1 + 0.003 * noise(rng, np.ones_like(breath), band=(4, 30)))
    pitch = glide(breath, "D4 A4 B4 B4 A4 A4 E4") * waver
    mouth = np.linspace(1, 0.15, len(breath))  # it closes from "ah" to "oo"
    return layer(
        tone(breath, pitch, [1]),
        tone(breath * mouth, pitch, (0, 0.6, 0.2, 0.05)),
        0.06 * whistling_air(rng, breath, 2 * pitch, width=200),
    )


def juggler(rng: Generator) -> Signal:
    """Wooden notes tossed from hand to hand, and a slide whistle for the high throw."""
    toss = swell(rise=0.04, hold=0.12, fall=0.07)
    bar = partial(marimba, rng, ring=0.24)
    return sequence(
        [
            (0, run(bar, "D5 A4 F#5 A4", step=0.085)),
            (0.31, 0.25 * tone(toss, glide(toss, "A4 A5"), _FLUTE)),
            (0.56, 0.8 * run(bar, "D5 A5", step=0.012)),
        ]
    )


def cloud(rng: Generator) -> Signal:
    """A gust of wind, and three drops of rain."""
    gust = swell(rise=0.25, fall=0.6)
    pitch = glide(gust, "G4 E5 A4")
    wind = layer(whistling_air(rng, gust, pitch, width=60), 0.5 * whistling_air(rng, gust, 1.7 * pitch, width=400))
    drops = ((0.5, "A5 E6"), (0.66, "F#5 D6"), (0.76, "B5 F#6"))
    return sequence([(0, wind), *((onset, 1.3 * _drip(notes)) for onset, notes in drops)])


def shapeshifter(rng: Generator) -> Signal:
    """Two shimmering voices cross, each ending on the other's note, and a string settles the matter."""
    breath = swell(rise=0.1, hold=0.3, fall=0.25)
    shimmer = breath * wobble(breath, 13, 0.45)
    voices = [
        tone(shimmer, detune * glide(breath, notes), harmonics)
        for notes, harmonics in (("D4 D4 A5 A5", (1, 0, 0.25, 0, 0.06)), ("A5 A5 D4 D4", _FLUTE))
        for detune in (0.997, 1.003)
    ]
    return sequence([(0, 0.3 * layer(*voices)), (0.5, 0.5 * run(partial(harp, rng, ring=0.5), "A4 E5", step=0.02))])


def witch(rng: Generator) -> Signal:
    """A chuckle, more reed than voice, over a bubbling pot."""
    laugh = ((0, "B4 D5 B4"), (0.13, "A4 C#5 A4"), (0.25, "G4 B4 G4"), (0.36, "F#4 A4 E4"))
    bubbles = ((0.05, "D4 A4"), (0.3, "B3 G4"), (0.5, "E4 B4"), (0.58, "A3 F#4"), (0.65, "F#4 D5"), (0.74, "D4 B4"))
    return sequence(
        [
            *((onset, (1 - onset) * _heh(rng, notes)) for onset, notes in laugh),
            *((onset, 0.5 * _drip(notes)) for onset, notes in bubbles),
        ]
    )


def vampire(rng: Generator) -> Signal:
    """An organ turns about one note and falls on B minor, the key's dark twin. A bat takes wing."""
    turn = run(partial(_pipe, hold=0.03, fall=0.05), "F#5 E5", step=0.085)
    chord = run(partial(_pipe, hold=0.3, fall=0.45), "F#5 D4 B3 F#3 B2", step=0.012)
    flaps = [
        (0.58 + 0.075 * beat, 0.3 * 0.8**beat * noise(rng, swell(rise=0.02, fall=0.04), band=(400, 1600)))
        for beat in range(6)
    ]
    return sequence([(0, turn), (0.17, 0.55 * chord), *flaps])


def _drip(notes: str) -> Signal:
    """A bubble's pitch rises as it nears the surface."""
    envelope = ring_out(attack=0.005, ring=0.13)
    return tone(envelope, glide(envelope, notes), [1])


def _heh(rng: Generator, notes: str) -> Signal:
    syllable = swell(rise=0.02, hold=0.02, fall=0.07)
    aspiration = noise(rng, swell(rise=0.015, fall=0.04), band=(1200, 2800))
    return layer(throat(syllable, glide(syllable, notes), (620, 1850)), 0.04 * aspiration)


def _pipe(note: str, *, hold: float, fall: float) -> Signal:
    """Two ranks, slightly apart, beat as a real organ's do."""
    wind = swell(rise=0.025, hold=hold, fall=fall)
    pitch = glide(wind, note)
    return low_pass(layer(tone(wind, pitch, _ORGAN), 0.4 * tone(wind, 1.004 * pitch, _ORGAN)), 2400)
