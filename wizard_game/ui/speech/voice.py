"""Speaks through the screen reader, or else the system's voice. A call to either may block, so a thread makes them."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

_MOST_WAITING = 200
_STOPS_ONE_LINE = "Speech Dispatcher"
"""Told to stop, it goes on with the next line. So lines wait here, for about as long as it takes over the last."""
_LETTERS_A_SECOND = 16
_log = logging.getLogger(__name__)


def speech_services() -> int:
    """How many the library knows on this system, whether or not they run."""
    import prism

    return int(prism.Context().backends_count)


def open_backend() -> Any:
    import prism

    context = prism.Context()
    backend = context.create_best()
    backend.context = context  # which must outlive it
    return backend


class Voice:
    def __init__(self) -> None:
        self.language = ""
        """Empty leaves the voice as the system has it."""
        self.has_failed = False
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._is_hushed = self._is_closed = False
        self._change = threading.Condition()
        threading.Thread(target=self._work, name="voice", daemon=True).start()

    def say(self, line: str) -> None:
        with self._change:
            self._waiting.append(line)
            self._change.notify()

    def hush(self) -> None:
        with self._change:
            self._waiting.clear()
            self._is_hushed = True
            self._change.notify()

    def close(self) -> None:
        """What has been handed to it is still said."""
        with self._change:
            self._is_closed = True
            self._change.notify()

    def _work(self) -> None:
        try:
            backend, language = open_backend(), ""
            while turn := self._next_turn():
                is_hushed, text = turn
                if is_hushed and backend.features.supports_stop:
                    _try(backend.stop)
                if language != (language := self.language):
                    _try(partial(_choose_voice, backend, language))
                if text:
                    (backend.output if backend.features.supports_output else backend.speak)(text)
                    self._let_finish(len(text) / _LETTERS_A_SECOND * (backend.name == _STOPS_ONE_LINE))
        except Exception as error:  # whatever the service does, the game goes on
            _log.info("No speech: %r", error)
            self.has_failed = True

    def _next_turn(self) -> tuple[bool, str] | None:
        with self._change:
            self._change.wait_for(lambda: self._waiting or self._is_hushed or self._is_closed)
            text = " ".join(line if line[-1] in ".?!…" else f"{line}." for line in self._waiting)
            is_hushed, self._is_hushed = self._is_hushed, False
            self._waiting.clear()
            return (is_hushed, text) if text or is_hushed else None

    def _let_finish(self, seconds: float) -> None:
        with self._change:
            self._change.wait_for(lambda: self._is_hushed, seconds)


def _try(call: Callable[[], object]) -> None:
    """For what speech can do without. Some services count a stop as a fault if nothing is being said."""
    try:
        call()
    except Exception as error:
        _log.debug("The speech service refused: %r", error)


def _choose_voice(backend: Any, language: str) -> None:
    """A screen reader offers no voices, and keeps its own."""
    if not (language and backend.features.supports_set_voice and backend.features.supports_get_voice_language):
        return
    voices = (backend.voice, *range(backend.voices_count))
    fitting = (each for each in voices if backend.get_voice_language(each).lower()[:2] == language[:2])
    backend.voice = next(fitting, backend.voice)
