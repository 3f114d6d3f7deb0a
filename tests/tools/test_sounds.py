"""The committed sounds are complete and clean, and the checks that say so can fail."""

import wave
from pathlib import Path

import numpy as np
import pytest

from tools.sounds import meters, wav
from tools.sounds.catalogue import CUES
from tools.sounds.mastering import render
from tools.sounds.quality import faults
from tools.sounds.signals import RATE, fade, sequence, timeline

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
CUE_OF = {name: cue for cue in CUES for name in cue.file_names}

# Spelled out, not taken from the catalogue: the game loads the files by these names.
NAMES = [
    *("shuffle", "deal-1", "deal-2", "deal-3", "play-1", "play-2", "play-3", "play-4", "gather", "bid", "seal"),
    *("wizard", "jester", "made", "missed", "turn", "victory", "tap", "refuse"),
    *("dragon", "fairy", "bomb", "werewolf", "juggler", "cloud", "shapeshifter", "witch", "vampire"),
]
FILES = [f"{name}.wav" for name in NAMES]

each_file = pytest.mark.parametrize("name", FILES)


def sine(hertz, seconds):
    return np.sin(2 * np.pi * hertz * timeline(seconds))


def test_every_sound_is_there_and_no_other():
    assert {path.name for path in SOUNDS.glob("*.wav")} == set(FILES) == set(CUE_OF)


def test_the_sounds_are_small():
    assert sum((SOUNDS / name).stat().st_size for name in FILES) < 2_000_000


@each_file
def test_format_is_mono_16_bit_44100_hertz(name):
    with wave.open(str(SOUNDS / name)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)


@each_file
def test_no_sound_has_a_fault(name):
    assert faults(wav.read(SOUNDS / name), CUE_OF[name].target_lufs) == []


@each_file
def test_loudness_is_within_the_common_band(name):
    assert -29.5 <= meters.loudness_lufs(wav.read(SOUNDS / name)) <= -22.5


@each_file
def test_the_generator_reproduces_the_file(name):
    one_step = 2**-15
    np.testing.assert_allclose(render(CUE_OF[name], name), wav.read(SOUNDS / name), rtol=0, atol=one_step)


def test_a_fast_deal_does_not_pile_up():
    takes = [wav.read(SOUNDS / name) for name in FILES if name.startswith("deal")]
    run = sequence((card / 15, takes[card % len(takes)]) for card in range(15))
    assert meters.peak_dbfs(run) <= -3
    assert meters.loudness_lufs(run) <= -23


def test_the_loudness_meter_reads_the_standard_tone():
    # BS.1770 calibrates a full-scale sine of 997 Hz at -3.01.
    assert meters.loudness_lufs(sine(997, 1)) == pytest.approx(-3.01, abs=0.1)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        pytest.param(lambda s: np.clip(20 * s, -1, 1), "no headroom", id="clipped"),
        pytest.param(lambda s: np.clip(s, -0.05, 0.05), "click", id="clipped quietly"),
        pytest.param(lambda s: s + 0.01 * (np.arange(len(s)) == 9000), "click", id="one stray sample"),
        pytest.param(lambda s: np.delete(s, slice(9000, 9020)), "click", id="spliced"),
        pytest.param(lambda s: s[9000:], "abrupt end", id="start cut off"),
        pytest.param(lambda s: s[:20_000], "abrupt end", id="tail cut off"),
        pytest.param(lambda s: s + fade(np.full_like(s, 0.002), rise=0.01, fall=0.01), "DC offset", id="offset"),
        pytest.param(lambda s: s * (1 + 0.2 * sine(10_000, len(s) / RATE)), "harsh treble", id="shrill"),
        pytest.param(lambda s: s * 1.2, "wrong loudness", id="too loud"),
        pytest.param(lambda s: s * 0, "wrong loudness", id="silent"),
    ],
)
def test_a_spoiled_sound_is_caught(spoil, fault):
    assert fault in faults(spoil(wav.read(SOUNDS / "made.wav")), CUE_OF["made.wav"].target_lufs)
