"""Stereo Ogg Vorbis files."""

import hashlib
from pathlib import Path

import numpy as np
import soundfile

from tools.music.performance import perform
from tools.music.score import Piece
from tools.sounds.signals import RATE, Signal, sample_count

_COMPRESSION = 0.8


def write(path: Path, channels: Signal, piece: Piece) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", compression_level=_COMPRESSION) as file:
        file.title, file.comment = piece.title, fingerprint(piece)
        for start in range(0, channels.shape[1], RATE):  # the encoder copies each block to the stack
            file.write(channels[:, start : start + RATE].T)


def read(path: Path, start: float = 0, seconds: float | None = None) -> Signal:
    """One row a channel."""
    frames = -1 if seconds is None else sample_count(seconds)
    return np.asarray(soundfile.read(path, frames, sample_count(start))[0], np.float64).T


def fingerprint(piece: Piece) -> str:
    """Kept in the file, so that a score which has changed since can be told without playing it."""
    text = " ".join(
        f"{stroke.instrument.name} {stroke.name} {stroke.onset:.2f} {stroke.seconds:.2f} {stroke.level_db:.1f}"
        for stroke in perform(piece)
    )
    return hashlib.sha256(text.encode()).hexdigest()[:16]
