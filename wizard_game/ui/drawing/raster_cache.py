"""Rasterises ahead of need. SDL lets go of the interpreter for that, so a thread costs the window few frames."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

Make = Callable[..., pygame.Surface]


class RasterCache:
    def __init__(self, most: int = 200) -> None:
        """Beyond `most` orders, the one that has gone longest unasked is dropped."""
        self._thread, self._most = ThreadPoolExecutor(1, "art"), most
        self._orders: dict[Hashable, Future[pygame.Surface]] = {}

    def order(self, make: Make, *details: Hashable) -> Future[pygame.Surface]:
        """Has the picture made on the thread, unless it has been ordered already."""
        key = make, details
        self._orders[key] = order = self._orders.pop(key, None) or self._thread.submit(make, *details)
        if len(self._orders) > self._most:
            self._orders.pop(next(iter(self._orders))).cancel()
        return order

    def made(self, make: Make, *details: Hashable) -> pygame.Surface:
        """The picture, made on this thread unless the other has begun it."""
        order = self._orders.pop((make, details), None)
        return order.result() if order and not order.cancel() else make(*details)

    def clear(self) -> None:
        for order in self._orders.values():
            order.cancel()
        self._orders = {}


def backdrop_cache() -> RasterCache:
    """A cache for backdrops. It keeps few, since each is as large as the window."""
    return RasterCache(most=3)
