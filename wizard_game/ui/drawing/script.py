"""A frame's words, for those who hear it. Nothing is kept while nobody listens."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wizard_game.ui.drawing.geometry import Box


class Phrase(NamedTuple):
    text: str
    box: Box | None = None
    """Where it is written, unless it is only told."""
    is_quiet: bool = False
    """Whether it is said only when the whole screen is asked for."""


class Script:
    def __init__(self) -> None:
        self.is_wanted = False
        self.phrases: list[Phrase] = []
        self._depth = 0

    def note(self, text: str, box: Box) -> None:
        if self.is_wanted and text and not self._depth:
            self.phrases.append(Phrase(text, box))

    def tell(self, text: str, *, is_quiet: bool = False) -> None:
        if self.is_wanted and text and not self._depth:
            self.phrases.append(Phrase(text, None, is_quiet))

    @contextmanager
    def instead(self, text: str = "", *, is_quiet: bool = False) -> Iterator[None]:
        """The text stands for whatever is written meanwhile."""
        self.tell(text, is_quiet=is_quiet)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
