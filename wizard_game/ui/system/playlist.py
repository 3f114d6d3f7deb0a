"""Which piece of music comes next."""

import random

THEME = "candlelight"
TABLE_PIECES = ("the-old-library", "stargazer", "the-errand", "embers")


class Playlist:
    """Away from the table, the theme takes turns with the others. Those are all heard before any comes again."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._playable = [THEME, *TABLE_PIECES]
        self._unheard: list[str] = []
        self._heard: list[str] = []

    def next_piece(self, *, at_table: bool) -> str | None:
        """The piece to play next. None if too many files are lost for there to be another."""
        if not at_table and self._heard[-1:] != [THEME] and THEME in self._playable:
            piece = THEME
        else:
            self._unheard = self._unheard or [each for each in self._playable if each != THEME]
            last = next((each for each in reversed(self._heard) if each != THEME), None)
            if not (choices := [each for each in self._unheard if each != last]):
                return None
            piece = self._rng.choice(choices)
            self._unheard.remove(piece)
        self._heard.append(piece)
        return piece

    def strike_out_last(self) -> None:
        """Drops the last piece, which could not be played."""
        self._playable.remove(self._heard.pop())
