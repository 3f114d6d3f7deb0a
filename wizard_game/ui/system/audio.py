"""Sounds. Without a device there is silence."""

import contextlib
import logging
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from wizard_game.storage.settings import Settings
from wizard_game.ui.assets import ASSETS

SOUNDS = (
    *("shuffle", "deal", "play", "gather", "bid", "seal", "wizard"),
    *("jester", "made", "missed", "turn", "victory", "tap", "refuse"),
    *("dragon", "fairy", "bomb", "werewolf", "juggler", "cloud", "shapeshifter", "witch", "vampire"),
)

_IDLE_SECONDS = 60
_RETRY_SECONDS = 5
_SHARE_FOR_TRIES = 0.001
"""A try that fails holds up the window, some for seconds, so such tries may take only this share of its time."""

_log = logging.getLogger(__name__)


def takes_of(name: str) -> list[pygame.mixer.Sound]:
    """A sound is one file, or several numbered takes."""
    paths = (path for pattern in (f"{name}.wav", f"{name}-?.wav") for path in (ASSETS / "sounds").glob(pattern))
    return [pygame.mixer.Sound(path) for path in sorted(paths)]


def gain_of(volume: int) -> float:
    """The gain for a volume of 0 to 100. It is squared, which the ear hears as an even scale."""
    return (volume / 100) ** 2


class Audio:
    """The device is open only while it is needed, since an open one keeps Windows from sleeping."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.is_open = False
        self.before_closing: Callable[[], None] = lambda: None
        self._seconds_to_close = self._seconds_to_retry = 0.0
        self._last_fault = ""
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._rng = random.Random()

    def open(self) -> bool:
        """Returns whether there is a device. Each call puts off its closing."""
        self._seconds_to_close = _IDLE_SECONDS
        if not self.is_open:
            self._try_device()
        return self.is_open

    def update(self, seconds: float) -> None:
        self._seconds_to_close -= seconds
        self._seconds_to_retry -= seconds
        if self._seconds_to_close <= 0:
            self._close()

    def device_removed(self, event: pygame.Event) -> None:
        """SDL never revives a device that it has lost. It gives the number 0 to those that were not open."""
        if event.which:
            self._close()
            self._seconds_to_retry = _RETRY_SECONDS

    def play(self, name: str) -> None:
        if not self._settings.muted and self._settings.volume and self.open():
            takes = self._takes.get(name) or self._takes.setdefault(name, takes_of(name))
            take = takes.pop(self._rng.randrange(max(1, len(takes) - 1)))
            takes.append(take)  # the last place is never drawn, so no take is heard twice running
            take.set_volume(gain_of(self._settings.volume))
            take.play()

    def _try_device(self) -> None:
        if not _may_have_device():
            self._seconds_to_retry = 0  # a device that is plugged in later is worth a try at once
            self._log_fault("the system lists no device")
        elif self._seconds_to_retry <= 0:
            start = time.perf_counter()
            try:
                with _quiet_libraries():
                    pygame.mixer.init(44100, -16, 2, 1024)
            except (pygame.error, NotImplementedError) as error:
                self._seconds_to_retry = max(_RETRY_SECONDS, (time.perf_counter() - start) / _SHARE_FOR_TRIES)
                self._log_fault(str(error))
            else:
                pygame.mixer.set_num_channels(16)
                self.is_open, self._last_fault = True, ""

    def _log_fault(self, fault: str) -> None:
        if fault != self._last_fault:
            self._last_fault = fault
            _log.info("No sound: %s", fault)

    def _close(self) -> None:
        if self.is_open:
            self.before_closing()
            self._takes.clear()  # they are in this device's format, and the next may have another
            pygame.mixer.stop()  # pygame frees its channels before the thread that plays them has ended
            pygame.mixer.quit()
            self.is_open = False


@contextlib.contextmanager
def _quiet_libraries() -> Iterator[None]:
    """Without a device, ALSA prints a page of complaints straight to the terminal."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    terminal = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


def _may_have_device() -> bool:
    """Without a device, SDL on Windows freezes for eight seconds before it gives up. This asks in no time."""
    if sys.platform == "win32" and os.environ.get("SDL_AUDIODRIVER") != "dummy":
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True
