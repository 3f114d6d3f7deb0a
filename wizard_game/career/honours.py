"""The stars, places and achievements that a player has won. Each is stored once, and never changes."""

from collections.abc import Iterable, Iterator, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from wizard_game.career.academy.standing import Standing
from wizard_game.career.academy.stars import Star, stars_named
from wizard_game.career.daily import DayResult
from wizard_game.career.season import Places, Season, seasons_of
from wizard_game.career.summary import Summary
from wizard_game.session.new_games import Origin
from wizard_game.storage.schema import Row


class Honours(NamedTuple):
    attempts: Mapping[str, Mapping[str, frozenset[Star]]] = {}
    """By the table's key, and then by the game's."""
    days: Mapping[str, DayResult] = {}
    """By the day's key, in the order in which they were stored."""
    achievements: Mapping[str, str] = {}
    """By key: when the game that earned it was started."""
    places: Mapping[str, Places] = {}
    """Everybody's places, for the seasons. By the key of a day or a final, in the order in which they were stored."""

    @classmethod
    def read(cls, db: Connection) -> "Honours":
        attempts: dict[str, dict[str, frozenset[Star]]] = {}
        for key, table, stars in db.execute("SELECT key, academy_table, stars FROM attempts"):
            attempts.setdefault(table, {})[key] = stars_named(stars.split())
        days = db.execute("SELECT key, place, total, late, assisted FROM days ORDER BY rowid")
        return cls(
            attempts,
            {key: DayResult(place, int(total), bool(late), bool(helped)) for key, place, total, late, helped in days},
            dict(db.execute("SELECT key, started FROM achievements").fetchall()),
            {
                key: [*map(int, each.split())]
                for key, each in db.execute("SELECT key, places FROM places ORDER BY rowid")
            },
        )

    @property
    def standing(self) -> Standing:
        return Standing(self.attempts)

    def seasons(self, game: str) -> list[Season]:
        return list(seasons_of(game, self.places))

    def agrees_with(self, game: Summary) -> bool:
        """Whether the place or the stars that are stored are this game's."""
        if day := self.days.get(game.day_key):
            return (day.place, day.total) == (game.day_place, game.score)
        if game.season_key in self.places:
            return self.places[game.season_key] == list(game.season_places)
        return game.stars is not None and self.attempts.get(game.fixture, {}).get(game.key) == stars_named(game.stars)

    def lacking(self, game: Summary) -> Iterator[tuple[str, Row]]:
        """The rows for what the game has won and is not stored, each with its table."""
        for key in game.achievements:
            if key not in self.achievements:
                yield "achievements", {"key": key, "started": game.started}
        is_attempt = game.stars is not None and game.origin == Origin.ACADEMY and game.finished and not game.assisted
        if is_attempt and game.key not in self.attempts.get(game.fixture, ()):
            yield "attempts", {"key": game.key, "academy_table": game.fixture, "stars": " ".join(game.stars or ())}
        if game.day_place and game.day_key and game.day_key not in self.days:
            result = DayResult(game.day_place, game.score, game.started[:10] > game.fixture, game.assisted)
            yield "days", {"key": game.day_key, **result._asdict()}

    def lacking_places(self, games: Iterable[Summary]) -> Iterator[tuple[str, Row]]:
        """Takes all games, the earliest first. That order makes the seasons, so a day waits for those before it."""
        held_up = set()
        for game in games:
            if not (game.season_key and game.over) or game.season_key in self.places:
                continue
            if game.day_key and not game.has_result:
                held_up.add(game.game)
            elif game.season_places and not (game.day_key and game.game in held_up):
                yield "places", places_row(game.season_key, game.season_places)


def places_row(key: str, places: Places) -> Row:
    return {"key": key, "places": " ".join(map(str, places))}
