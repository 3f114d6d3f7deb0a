"""A piano roll above the spectrogram of its recording, for checking a piece by eye."""

import numpy as np
from PIL import Image, ImageDraw

from tools.music.performance import length_of, perform
from tools.music.score import Piece
from tools.sounds.instruments import semitones_of
from tools.sounds.sheet import spectrogram
from tools.sounds.signals import Signal

_WIDTH, _HEIGHT = 1900, 440
_SEMITONE = 8
_TOP = semitones_of("F#6")
_FRAME = 8192
_COLOURS = {
    "harp": "#e8c468",
    "lute": "#e08a4a",
    "celesta": "#ffffff",
    "marimba": "#e070a0",
    "flute": "#70d0ff",
    "reed": "#70e090",
    "viols": "#484080",
}


def draw_piece(piece: Piece, channels: Signal) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, 2 * _HEIGHT), "#10122a")
    pen, scale = ImageDraw.Draw(image), _WIDTH / length_of(piece)
    strokes = sorted(perform(piece), key=lambda stroke: stroke.instrument.name != "viols")  # those lie behind
    for stroke in strokes:
        left, top = stroke.onset * scale, (_TOP - semitones_of(stroke.name)) * _SEMITONE
        box = left, top, left + stroke.seconds * scale - 1, top + (6 if stroke.in_tune else 3)
        pen.rectangle(box, _COLOURS[stroke.instrument.name])
    pen.text((4, 2), piece.title, font_size=16)
    for index, (name, colour) in enumerate(_COLOURS.items()):
        pen.text((200 + 70 * index, 2), name, colour, font_size=16)
    image.paste(spectrogram(channels.mean(axis=0), _WIDTH, np.geomspace(12_000, 60, _HEIGHT), _FRAME), (0, _HEIGHT))
    return image
