"""The scores keep their rules, the committed recordings are of those scores, and the checks that say so can fail.

Decoding every piece would take too long, so these listen to excerpts. `python -m tools.music` checks the whole.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tools.music import ogg
from tools.music.instruments import CELESTA, FLUTE, HARP, LUTE, MARIMBA, REED, VIOLS
from tools.music.mixing import LOUDEST_LUFS, render
from tools.music.notation import Notation
from tools.music.performance import length_of, perform
from tools.music.pieces import PIECES
from tools.music.quality import faults, prominence_db
from tools.music.rules import broken_rules
from tools.music.score import Note, Part, Piece, Section
from tools.sounds import meters
from tools.sounds.catalogue import CUES
from tools.sounds.instruments import frequency_of
from tools.sounds.signals import RATE, decibels
from wizard_game.storage.settings import Settings
from wizard_game.ui.system.audio import gain_of
from wizard_game.ui.system.playlist import TABLE_PIECES, THEME

MUSIC = Path(__file__).resolve().parents[2] / "assets" / "music"
NOTATION = Notation((2, 2), {"D": "D3 A3 D4", "G": "G2 G3 D4", "A": "A2 A3 E4", "low": "G2 B2 D4"})

each_piece = pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.title)


def study(tune, chords="G | D", instrument=FLUTE, pulses_a_minute=240):
    section = Section(Part(instrument, NOTATION.melody(tune)), Part(HARP, NOTATION.broken(chords, "1 2 3 ."), -6))
    return Piece("Study", "D", NOTATION.beats, pulses_a_minute, (section,))


@cache
def recorded_study():
    piece = study("A4:2 F#4:2", "D", pulses_a_minute=400)
    channels, strokes = render(piece)[:, : round(2.5 * RATE)], perform(piece)
    assert faults(channels, strokes) == []
    return channels, strokes


def test_the_game_the_scores_and_the_files_name_the_same_pieces():
    wanted = {f"{name}.ogg" for name in (THEME, *TABLE_PIECES)}
    assert {path.name for path in MUSIC.iterdir()} == {piece.file_name for piece in PIECES} == wanted
    assert len({piece.tonic for piece in PIECES}) == len({piece.beats for piece in PIECES}) == len(wanted) >= 4


def test_the_music_is_small():
    assert sum(path.stat().st_size for path in MUSIC.iterdir()) < 6_000_000


def test_at_the_default_volumes_the_music_lies_under_the_softest_sound():
    softest = min(cue.target_lufs for cue in CUES) + decibels(gain_of(Settings.volume.default))
    assert LOUDEST_LUFS + decibels(gain_of(Settings.music_volume.default)) < softest


@each_piece
def test_a_score_keeps_the_rules(piece):
    assert broken_rules(piece) == []


@each_piece
def test_a_file_is_two_minutes_or_more_of_its_score_as_it_stands(piece):
    with soundfile.SoundFile(MUSIC / piece.file_name) as file:
        assert (file.subtype, file.channels, file.samplerate) == ("VORBIS", 2, RATE)
        assert file.comment == ogg.fingerprint(piece)
        assert file.frames / RATE == length_of(piece) >= 120


@each_piece
def test_a_file_starts_and_ends_in_silence(piece):
    for start in (0, length_of(piece) - 0.05):
        assert meters.peak_dbfs(ogg.read(MUSIC / piece.file_name, start, 0.05)) < -70


@each_piece
def test_the_middle_of_a_file_is_quiet_and_clean_and_has_the_tune(piece):
    start, seconds = 70, 2.5
    heard = ogg.read(MUSIC / piece.file_name, start, seconds).mean(axis=0)
    tune = [each for each in perform(piece) if each.in_tune and start < each.onset < start + seconds - 0.3]
    assert min(prominence_db(heard, each._replace(onset=each.onset - start)) for each in tune) > -12
    assert LOUDEST_LUFS - 8 < meters.loudness_lufs(heard) < LOUDEST_LUFS + 0.5
    assert meters.peak_dbfs(heard) < -10
    assert meters.treble_db(heard * np.hanning(len(heard))) < -50


@pytest.mark.parametrize("instrument", [HARP, LUTE, CELESTA, MARIMBA, FLUTE, REED, VIOLS], ids=lambda each: each.name)
def test_an_instrument_is_in_tune_and_does_not_click(instrument):
    note = 0.1 * instrument.play(np.random.default_rng(0), "A4", 0.4)
    strongest = np.abs(np.fft.rfft(note, 2 * RATE)).argmax() / 2
    assert strongest == pytest.approx(frequency_of("A4"), rel=0.005)
    cut_off = note[: np.abs(note).argmax()]
    assert meters.click_dbfs(np.pad(note, 100)) < -66 < meters.click_dbfs(np.pad(cut_off, 100))


def test_the_notation_rings_ties_and_counts():
    assert NOTATION.melody("D4:2 - E4").notes == (Note(0, 2, "D4"), Note(3, 1, "E4"))
    assert NOTATION.broken("D", "1 2 . 2").notes == (Note(0, 4, "D3"), Note(1, 2, "A3"), Note(3, 1, "A3"))
    assert NOTATION.held("D | G A", "3").notes == (Note(0, 6, "D4"), Note(6, 2, "E4"))
    with pytest.raises(ValueError, match="'E4:3' does not have 4 pulses"):
        NOTATION.melody("D4:4 | E4:3")
    with pytest.raises(ValueError, match="differ in length"):
        study("D4:4")


@pytest.mark.parametrize(
    ("piece", "fault"),
    [
        (study("B4:4 | A4:2 C#4:2", instrument=REED), "bar 2: D4 clashes with C#4"),
        (study("B4:4 | A4:4", "low | D"), "bar 1: B2 is muddy over G2"),
        (study("B5:4 | F#6:4"), "bar 2: F#6 is beyond the flute"),
        (study("G4:2 C#5 B4 | A4:4"), "bar 1: awkward leap to C#5"),
        (study("D5:4 | A4:4"), "bar 2: parallel fifths or octaves with the bass"),
        (study("B4:4 | A4:4", pulses_a_minute=30), "bar 1: the flute has no time to breathe"),
        (replace(study("B4:4 | A4:4"), tonic="G"), "the last bass note is not the tonic"),
    ],
)
def test_a_spoiled_score_is_caught(piece, fault):
    assert broken_rules(piece) == [fault]


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda channels: channels * [[1.3], [0.7]], "lopsided"),
        (lambda channels: channels * [[1], [-1]], "thin in mono"),
        (lambda channels: channels * 0.3, "uneven loudness"),
        (lambda channels: np.repeat(channels[:, :RATE], 2, axis=1), "tune not heard"),
    ],
)
def test_a_spoiled_recording_is_caught(spoil, fault):
    channels, strokes = recorded_study()
    assert fault in faults(spoil(channels), strokes)
