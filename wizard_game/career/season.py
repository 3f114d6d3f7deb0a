"""A season: the player's next seven daily deals of one game, and then a final against the nearest rivals."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wizard_game.bots.roster import Character
from wizard_game.career.cast import CAST
from wizard_game.career.daily import ENTRANTS
from wizard_game.games import GAMES
from wizard_game.session.new_games import Origin, new_game
from wizard_game.session.record import Record, Seat

DAYS, FINALISTS = 7, 4
Entrant = Character | None
"""None is the person."""
EVERYBODY: tuple[Entrant, ...] = (None, *CAST)
Places = Sequence[int]


class Row(NamedTuple):
    entrant: Entrant
    points: int


class Season(NamedTuple):
    game: str
    number: int
    """The season's number, from 1."""
    days: Mapping[str, Places]
    """By the day's key: the places of `EVERYBODY`."""
    final: Places | None = None
    """By seat at the final."""

    @property
    def awaits_final(self) -> bool:
        return len(self.days) == DAYS and self.final is None

    @property
    def fixture(self) -> str:
        """The key of its final. It goes by the last day, which is the same on each of a player's computers."""
        return f"final-{list(self.days)[-1]}"

    @property
    def table(self) -> list[Row]:
        """The entrants, best first.

        A day's winner gets 9 points and its last 1; of equals, whoever had the best days leads.
        """
        places = {each: sorted(day[index] for day in self.days.values()) for index, each in enumerate(EVERYBODY)}
        rows = [Row(each, sum(ENTRANTS + 1 - place for place in places[each])) for each in EVERYBODY]
        return sorted(rows, key=lambda row: (-row.points, places[row.entrant]))

    @property
    def finalists(self) -> list[Entrant]:
        """The final's seats: the person, and the three who stand nearest.

        Of two who are as near, the one above comes first.
        """
        order = [row.entrant for row in self.table]
        return sorted(order, key=lambda each: abs(order.index(each) - order.index(None)))[:FINALISTS]

    @property
    def standings(self) -> list[Row]:
        """The table, once the final has settled its four places."""
        if self.final is None:
            return self.table
        places, table = dict(zip(self.finalists, self.final, strict=True)), self.table
        settled = iter(sorted((row for row in table if row.entrant in places), key=lambda row: places[row.entrant]))
        return [next(settled) if row.entrant in places else row for row in table]

    @property
    def place(self) -> int:
        return 1 + [row.entrant for row in self.standings].index(None)

    @property
    def rival(self) -> tuple[Character, int]:
        """The character just above the person, or else just below, and by how many points that rival leads."""
        standings, place = self.standings, self.place
        entrant, points = standings[place - 2 if place > 1 else 1]
        assert entrant
        return entrant, points - standings[place - 1].points

    def final_match(self, name: str, rng: random.Random) -> Record:
        rules = GAMES[self.game].with_options(FINALISTS, GAMES[self.game].quick_options)
        seats = [CAST[each] if each else Seat(name) for each in self.finalists]
        return replace(new_game(rules, seats, rng), origin=Origin.FINAL, fixture=self.fixture)


def seasons_of(game: str, places: Mapping[str, Places]) -> Iterator[Season]:
    """The game's seasons, of which the last has room for a day.

    `places` has those of days and finals, in stored order.
    """
    days = [(key, each) for key, each in places.items() if key.startswith(game) and len(each) == ENTRANTS]
    for first in range(0, len(days) + 1, DAYS):
        season = Season(game, 1 + first // DAYS, dict(days[first : first + DAYS]))
        final = places.get(season.fixture, ()) if season.awaits_final else ()
        yield season._replace(final=final if len(final) == FINALISTS else None)


def current(seasons: Sequence[Season]) -> Season:
    """The first season that is not over."""
    return next(season for season in seasons if season.final is None)
