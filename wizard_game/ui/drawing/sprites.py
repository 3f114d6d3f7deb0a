"""Finished pieces of the picture, kept within a budget."""

import contextlib
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

import pygame

_P = ParamSpec("_P")


def blank(w: int, h: int) -> pygame.Surface:
    return pygame.Surface((max(1, w), max(1, h)), pygame.SRCALPHA, 32)


def return_freed_memory() -> None:
    """Linux's allocator keeps what large surfaces leave behind, so each resize would add to the program's size."""
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(OSError, AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)


class Sprites:
    """When the budget is spent, the sprite that has gone longest unused is dropped."""

    def __init__(self, most_pixels: int) -> None:
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._spare_pixels = most_pixels

    def kept(self, make: Callable[..., pygame.Surface], *args: Hashable) -> pygame.Surface | None:
        if (sprite := self._kept.get(key := (make, args))) is not None:
            self._kept.move_to_end(key)
        return sprite

    def get(self, make: Callable[_P, pygame.Surface], *args: _P.args, **kwargs: _P.kwargs) -> pygame.Surface:
        """What `make` returns for these arguments."""
        if (sprite := self.kept(make, *args)) is not None:
            return sprite
        self._kept[make, args] = sprite = make(*args, **kwargs)
        self._spare_pixels -= _cost(sprite)
        while self._spare_pixels < 0:
            self._spare_pixels += _cost(self._kept.popitem(last=False)[1])
        return sprite


def _cost(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height + 200  # a tiny sprite is mostly bookkeeping
