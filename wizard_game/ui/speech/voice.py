"""Hands each line to the best service that takes it. A call to one may block, so a thread makes them."""

import logging
import threading
import time
from collections import deque

from wizard_game.ui.speech.backends import backend_names, open_backend
from wizard_game.ui.speech.service import Service

_MOST_WAITING = 200
_POLL_SECONDS = 0.05
_LOOK_SECONDS = 5
"""Between looks for a better service, such as a screen reader that has come back."""
_log = logging.getLogger(__name__)


class Voice:
    def __init__(self, system_language: str) -> None:
        self.has_failed = False
        """Whether no service took the last line. The next one tries them all again."""
        self._language = self._system_language = system_language
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._is_hushed = self._is_closed = False
        self._change = threading.Condition()
        self._service: Service | None = None
        self._names: list[str] = []
        self._next_look = 0.0

    def start(self) -> None:
        threading.Thread(target=self._work, name="voice", daemon=True).start()

    def say(self, line: str, language: str) -> None:
        with self._change:
            self._waiting.append(line)
            self._language = language
            self._change.notify()

    def hush(self) -> None:
        with self._change:
            self._waiting.clear()
            self._is_hushed = True
            self._change.notify()

    def close(self) -> None:
        """Ends the voice, once it has said what it was handed."""
        with self._change:
            self._is_closed = True
            self._change.notify()

    def step(self, now: float) -> bool:
        """Makes the calls that are due. Returns whether it has more to do without being asked."""
        is_ready = not self._service or self._service.is_ready(now)
        with self._change:
            is_hushed, self._is_hushed = self._is_hushed, False
            lines = [self._waiting.popleft() for _ in range(len(self._waiting))] if is_ready or is_hushed else []
        if is_hushed and self._service:
            self._service.stop()
        if lines:
            self._hand_over(" ".join(line if line[-1] in ".?!…" else f"{line}." for line in lines), now)
        elif not self._waiting and (not self._service or self._service.is_done(now)):
            if self._is_closed:
                self._service = None  # not sooner, since a back end that is freed falls silent
            return False
        return True

    def _work(self) -> None:
        while True:
            has_more = self.step(time.monotonic())
            with self._change:
                if has_more:
                    self._change.wait_for(lambda: self._is_hushed, _POLL_SECONDS)
                elif self._is_closed and not self._waiting:
                    return
                else:
                    self._change.wait_for(lambda: self._waiting or self._is_hushed or self._is_closed)

    def _hand_over(self, text: str, now: float) -> None:
        """A service that fails is made afresh, as NVDA's must be after a restart. Failing that, the next one speaks."""
        if self._service and now >= self._next_look:
            self._next_look = now + _LOOK_SECONDS
            if self._say_afresh(text, self._names[: self._names.index(self._service.name)]):
                return
        if not (self._service and self._service.say(text, self._language)):
            self._service, self._names = None, backend_names()
            self.has_failed = not self._say_afresh(text, self._names)

    def _say_afresh(self, text: str, names: list[str]) -> bool:
        """Returns whether one of these back ends took the text. That one is kept."""
        for name in names:
            try:
                service = Service(name, open_backend(name), self._system_language)
            except Exception as error:  # whatever a service does, the game goes on
                _log.debug("%s does not run: %r", name, error)
                continue
            if service.say(text, self._language):
                _log.info("Speech goes through %s", name)
                self._service = service
                return True
        return False
