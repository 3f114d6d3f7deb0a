"""A contact sheet of waveforms and spectrograms, for checking the sounds by eye."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageDraw

from tools.sounds.signals import RATE, Signal

_COLUMNS = 4
_WIDTH = 460
_GAP = 12
_CAPTION_HEIGHT = 18
_WAVEFORM_HEIGHT = 100
_SPECTROGRAM_HEIGHT = 170
_PANEL_HEIGHT = _CAPTION_HEIGHT + _WAVEFORM_HEIGHT + _SPECTROGRAM_HEIGHT

_FRAME = 512
_LOWEST_HERTZ = 80
_MARKED_HERTZ = (250, 1000, 4000, 8000, 16_000)
_HEAT_DBFS = (-100, -75, -50, -30, -15)
_HEAT_COLOURS = ((6, 6, 20), (45, 30, 110), (180, 60, 100), (245, 180, 60), (255, 255, 230))


def draw_sheet(sounds: Mapping[str, Signal]) -> Image.Image:
    """All panels share their scales of level and frequency. Time is stretched to fit each one."""
    across, down = _WIDTH + _GAP, _PANEL_HEIGHT + _GAP
    sheet = Image.new("RGB", (_COLUMNS * across, math.ceil(len(sounds) / _COLUMNS) * down))
    for index, (name, signal) in enumerate(sounds.items()):
        row, column = divmod(index, _COLUMNS)
        sheet.paste(_panel(name, signal), (column * across, row * down))
    return sheet


def _panel(name: str, signal: Signal) -> Image.Image:
    panel = Image.new("RGB", (_WIDTH, _PANEL_HEIGHT))
    ImageDraw.Draw(panel).text((2, 1), f"{name}  {len(signal) / RATE:.2f} s", font_size=14)
    panel.paste(_waveform(signal), (0, _CAPTION_HEIGHT))
    row_hertz = np.geomspace(RATE / 2, _LOWEST_HERTZ, _SPECTROGRAM_HEIGHT)
    panel.paste(spectrogram(signal, _WIDTH, row_hertz, _FRAME), (0, _CAPTION_HEIGHT + _WAVEFORM_HEIGHT))
    return panel


def _waveform(signal: Signal) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, _WAVEFORM_HEIGHT), "#181c34")
    pen = ImageDraw.Draw(image)
    for x, heights in enumerate(np.array_split((1 - signal) * _WAVEFORM_HEIGHT / 2, _WIDTH)):
        pen.line([(x, heights.min()), (x, heights.max())], fill="#e8c468")
    return image


def spectrogram(signal: Signal, width: int, row_hertz: Signal, frame: int) -> Image.Image:
    """A longer `frame`, in samples, is sharper in pitch and blurs time."""
    starts = np.linspace(0, len(signal), width).astype(int)
    window = np.hanning(frame)
    frames = sliding_window_view(np.pad(signal, frame // 2), frame)[starts] * window
    # The rows are spaced like pitch, so the transform is taken at their frequencies and not on an FFT's grid.
    probes = np.exp(-2j * np.pi * np.outer(row_hertz, np.arange(frame)) / RATE)
    levels = 20 * np.log10(2 * np.abs(probes @ frames.T) / window.sum() + 1e-10)
    channels = [np.interp(levels, _HEAT_DBFS, ramp) for ramp in zip(*_HEAT_COLOURS, strict=True)]
    image = Image.fromarray(np.dstack(channels).astype(np.uint8))
    pen = ImageDraw.Draw(image)
    for hertz in _MARKED_HERTZ:
        if hertz < row_hertz.max():
            pen.text((width, int(np.abs(row_hertz - hertz).argmin())), f"{hertz} -", anchor="rm")
    return image
