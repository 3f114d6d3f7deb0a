"""Sounds. Without a device there is silence."""

import contextlib
import logging
import os
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame

from wizard_game.storage.settings import Settings
from wizard_game.ui.assets import ASSETS

SOUNDS = (
    *("shuffle", "deal", "play", "gather", "bid", "seal", "wizard"),
    *("jester", "made", "missed", "turn", "victory", "tap", "refuse"),
    *("dragon", "fairy", "bomb", "werewolf", "juggler", "cloud", "shapeshifter", "witch", "vampire"),
)

_log = logging.getLogger(__name__)


def takes_of(name: str) -> list[pygame.mixer.Sound]:
    """A sound is one file, or several numbered takes."""
    paths = (path for pattern in (f"{name}.wav", f"{name}-?.wav") for path in (ASSETS / "sounds").glob(pattern))
    return [pygame.mixer.Sound(path) for path in sorted(paths)]


def gain_of(volume: int) -> float:
    """The ear hears the square as an even scale."""
    return (volume / 100) ** 2


class Audio:
    """The mixer is tried once, for the first sound or music that is wanted."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._works: bool | None = None
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._rng = random.Random()

    @property
    def is_open(self) -> bool:
        return bool(self._works)

    def open(self) -> bool:
        """Returns whether there is a device."""
        if self._works is None:
            self._works = _start_mixer()
        return self._works

    def play(self, name: str) -> None:
        if not self._settings.muted and self._settings.volume and self.open():
            takes = self._takes.get(name) or self._takes.setdefault(name, takes_of(name))
            take = takes.pop(self._rng.randrange(max(1, len(takes) - 1)))
            takes.append(take)  # the last place is never drawn, so no take is heard twice running
            take.set_volume(gain_of(self._settings.volume))
            take.play()


def _start_mixer() -> bool:
    if not _may_have_device():
        _log.info("No sound device")
        return False
    try:
        with _quiet_libraries():
            pygame.mixer.init(44100, -16, 2, 1024)
    except (pygame.error, NotImplementedError) as error:
        _log.info("No sound: %s", error)
        return False
    pygame.mixer.set_num_channels(16)
    return True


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
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True
