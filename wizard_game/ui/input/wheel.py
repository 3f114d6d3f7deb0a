"""Turns a wheel's notches and a trackpad's swipes into pages."""

import math

_GESTURE_GAP_SECONDS = 0.25


class Wheel:
    """A notch is a whole step, and turns a page. A swipe is a stream of uneven steps, and turns one in all."""

    def __init__(self) -> None:
        self._last = -math.inf
        self._direction = 0
        self._is_swipe = False

    def pages(self, step: float, now: float) -> int:
        """-1, 0 or 1, with the sign of the step."""
        direction = (step > 0) - (step < 0)
        if not direction:
            return 0
        is_new = now - self._last > _GESTURE_GAP_SECONDS or direction != self._direction
        self._is_swipe = abs(step) != 1 or (self._is_swipe and not is_new)
        self._last, self._direction = now, direction
        return direction if is_new or not self._is_swipe else 0
