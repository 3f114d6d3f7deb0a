"""Streams the music: one piece after another, with pauses between them."""

import logging
import math
import random

import pygame

from wizard_game.storage.settings import Settings
from wizard_game.ui.assets import ASSETS
from wizard_game.ui.system.audio import Audio, gain_of
from wizard_game.ui.system.playlist import THEME, Playlist

PIECE_ENDED = pygame.event.custom_type()
PAUSE_SECONDS = (15, 35)

_LEFT_ALONE_SECONDS = 10 * 60
"""After so long without the player no piece begins, which lets the device close and the computer sleep."""
_SHORT_PAUSE_SECONDS = 1.0
_FADE_SECONDS = 2.5
_HUSH_SECONDS = 0.25
_MIXER_STEPS = 128

_log = logging.getLogger(__name__)


def load_piece(piece: str) -> None:
    pygame.mixer.music.load(ASSETS / "music" / f"{piece}.ogg")


class Music:
    """The fades are made here: SDL's own cannot be turned round, and block any call that starts the next piece."""

    def __init__(self, settings: Settings, audio: Audio) -> None:
        self._settings, self._audio = settings, audio
        audio.before_closing = self.stop
        self._rng = random.Random()
        self._playlist = Playlist(self._rng)
        self.piece: str | None = None
        self.dormant = False
        """Off and silent: until an event changes that, it needs no updates."""
        self._pause = _SHORT_PAUSE_SECONDS
        self._fade = self._gain = 0.0
        self._step = 0

    def update(self, seconds: float, *, at_table: bool, minimised: bool, busy: bool, seconds_alone: float) -> None:
        """Opening the device takes a moment, so that waits until the window is not busy."""
        volume = 0 if minimised or self._settings.muted else self._settings.music_volume
        if volume:
            self._gain = gain_of(volume)
        if self.piece:
            self._fade_on(seconds, wanted=bool(volume), gives_way=at_table and self.piece == THEME)
        elif not volume or seconds_alone > _LEFT_ALONE_SECONDS:
            self._pause = _SHORT_PAUSE_SECONDS  # whoever turns it up wants to hear how loud it is
        else:
            self._pause -= seconds
            if self._pause <= 0 and (self._audio.is_open or not busy):
                self._start_next(at_table)
        if is_playing := bool(self.piece and self._step):
            self._audio.open()  # which keeps it from closing
        self.dormant = not volume and not is_playing

    def piece_ended(self) -> None:
        if self.piece:
            self.stop()
            self._pause = self._rng.uniform(*PAUSE_SECONDS)

    def stop(self) -> None:
        if self.piece:
            pygame.mixer.music.unload()  # unlike `stop`, it sends no event
            self.piece, self._pause = None, _SHORT_PAUSE_SECONDS

    def _start_next(self, at_table: bool) -> None:
        self._pause = PAUSE_SECONDS[0]
        if not self._audio.open() or not (piece := self._playlist.next_piece(at_table=at_table)):
            return
        self._fade, self._step = 1.0, _step_for(self._gain)  # a piece has its own soft start
        try:
            load_piece(piece)
            pygame.mixer.music.set_endevent(PIECE_ENDED)
            pygame.mixer.music.set_volume(self._step / _MIXER_STEPS)
            pygame.mixer.music.play()
        except (pygame.error, OSError) as error:
            _log.warning("Cannot play the piece %s: %s", piece, error)
            self._playlist.strike_out_last()
            self._pause = _SHORT_PAUSE_SECONDS
        else:
            self.piece = piece

    def _fade_on(self, seconds: float, *, wanted: bool, gives_way: bool) -> None:
        change = -1 / _HUSH_SECONDS if not wanted else (-1 if gives_way else 1) / _FADE_SECONDS
        self._fade = min(1.0, max(0.0, self._fade + seconds * change))
        if gives_way and not self._fade:
            self.stop()
        elif (step := _step_for(self._gain * self._fade**2)) != self._step:
            pygame.mixer.music.set_volume(step / _MIXER_STEPS)
            if not step:
                pygame.mixer.music.pause()  # at volume 0 the mixer would go on decoding
            elif not self._step:
                pygame.mixer.music.unpause()
            self._step = step


def _step_for(gain: float) -> int:
    """The mixer's volume for the gain. It is rounded up, or the slider's lowest setting would be silent."""
    return math.ceil(gain * _MIXER_STEPS)
