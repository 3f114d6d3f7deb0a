"""The queue of beats, played against the clock."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

from wizard_game.ui.table.animation.beats import Beat, Pause

SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.6, "fastest": 2.6, "instant": math.inf}
_HURRIED = 7
_T = TypeVar("_T")


class Timeline:
    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self._hurried = False
        self.now = 0.0

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def paused(self) -> bool:
        return isinstance(self.beat, Pause)

    @property
    def moving(self) -> bool:
        return bool(self._beats) and not self.paused

    @property
    def is_at_last_beat(self) -> bool:
        return len(self._beats) <= 1

    def begun(self, cued: deque[tuple[Beat, _T]]) -> Iterator[_T]:
        """Takes out each thing whose beat is no longer to come."""
        while cued and (cued[0][0] is self.beat or cued[0][0] not in self._beats):
            yield cued.popleft()[1]

    def add(self, beats: Iterable[Beat]) -> None:
        self._beats.extend(beats)

    def clear(self) -> None:
        self._beats.clear()
        self._hurried, self.now = False, 0.0

    def hurry(self) -> bool:
        self._hurried = self.moving
        return self._hurried

    def dismiss_pause(self) -> None:
        if self.paused:
            self._beats.popleft()

    def advance(self, seconds: float, pace: str) -> set[str]:
        """Returns the sounds that fell due."""
        due = set()
        while (beat := self.beat) and not self.paused:
            length = beat.seconds / SPEEDS[pace] or beat.instant_seconds
            length /= _HURRIED if self._hurried else 1
            needed = length * (1 - self.now / beat.seconds)
            reached = beat.seconds if seconds >= needed else self.now + beat.seconds * seconds / length
            due |= {name for time, name in beat.sounds if self.now <= time < reached}
            if seconds < needed:
                self.now = reached
                return due
            self._beats.popleft()
            self.now, seconds = 0.0, seconds - needed
        self._hurried = False
        return due
