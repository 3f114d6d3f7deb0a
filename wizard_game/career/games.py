"""The player's games at one moment, each once, with what they add up to."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wizard_game.career.statistics import Statistics
from wizard_game.career.summary import Summary
from wizard_game.games import GAMES


class Entry(NamedTuple):
    name: str
    summary: Summary
    deleted: bool = False


class Games:
    """A sync program may leave several files of one game. The one that got furthest is the game."""

    def __init__(self, files: Iterable[Entry] = (), is_stored: Callable[[Summary], bool] = bool) -> None:
        """Once a result is stored, the copy that gave it stays the game."""
        by_game: dict[str, list[Entry]] = {}
        for entry in files:
            by_game.setdefault(entry.summary.identity, []).append(entry)
        for copies in by_game.values():
            if len(copies) > 1:
                copies.sort(key=lambda each: (is_stored(each.summary), _how_far(each)), reverse=True)
        self._copies = {entry.name: copies for copies in by_game.values() for entry in copies}
        self.counted = sorted((copies[0] for copies in by_game.values()), key=_when, reverse=True)
        """The latest first, with those that have been deleted."""
        self.entries = [each for each in self.counted if not each.deleted]
        summaries = [each.summary for each in self.counted]
        self.statistics = {game: Statistics(summaries, game) for game in GAMES}
        self.days = {each.summary.day_key: each for each in self.counted if each.summary.day_key}
        self.unfinished = [each for each in self.entries if not (each.summary.over or each.summary.is_asked)]

    def copies_of(self, name: str) -> Sequence[Entry]:
        """All that hold the same game as this file, the furthest first."""
        return self._copies.get(name, ())

    def find(self, name: str) -> Entry | None:
        return next(iter(self.copies_of(name)), None)

    def open_day_of(self, game: str) -> Entry | None:
        """A season's day that is not over. No other may begin, or a day that goes badly could be left out."""
        days = (each for each in self.unfinished if each.summary.day_key and each.summary.season_key)
        return next((each for each in days if each.summary.game == game), None)


def _how_far(entry: Entry) -> tuple[float, ...]:
    """Ranks copies of a game by how far they got. Of equals the shorter name wins, as a sync program's is longer."""
    game = entry.summary
    return game.finished, game.reach, game.given_up, entry.deleted, game.assisted, game.has_result, -len(entry.name)


def _when(entry: Entry) -> tuple[float, str]:
    return entry.summary.timestamp, entry.name
