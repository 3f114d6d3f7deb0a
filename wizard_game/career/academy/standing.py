"""Where a player stands in the Academy. It all follows from the stars of each attempt, so none can count twice."""

from collections.abc import Mapping

from wizard_game.career.academy.curriculum import halls
from wizard_game.career.academy.halls import AcademyTable, Hall
from wizard_game.career.academy.stars import ALL_STARS, Star

Attempts = Mapping[str, Mapping[str, frozenset[Star]]]
"""By the table's key, and then by the game's."""


class Standing:
    def __init__(self, attempts: Attempts) -> None:
        self._attempts = attempts
        self.halls = halls()

    def without(self, game_key: str) -> "Standing":
        return Standing(
            {
                table: {key: won for key, won in attempts.items() if key != game_key}
                for table, attempts in self._attempts.items()
            }
        )

    def stars_at(self, table: AcademyTable) -> frozenset[Star]:
        return frozenset[Star]().union(*self._attempts.get(table.key, {}).values())

    def stars_in(self, hall: Hall) -> int:
        return sum(len(self.stars_at(table)) for table in hall.tables)

    @property
    def stars(self) -> tuple[int, int]:
        """The stars that have been won, and how many there are."""
        return sum(map(self.stars_in, self.halls)), len(Star) * sum(len(hall.tables) for hall in self.halls)

    def _is_passed_itself(self, hall: Hall) -> bool:
        return ALL_STARS in self._attempts.get(hall.exam.key, {}).values() or self.stars_in(hall) >= hall.stars_needed

    @property
    def halls_passed(self) -> int:
        return sum(map(self.has_passed, self.halls))

    @property
    def has_graduated(self) -> bool:
        return self.halls_passed == len(self.halls)

    def has_passed(self, hall: Hall) -> bool:
        """Whether this hall or a higher one has been passed."""
        return any(map(self._is_passed_itself, self.halls[hall.number :]))

    def is_open(self, hall: Hall) -> bool:
        return not hall.number or self.has_passed(self.halls[hall.number - 1])

    def may_sit(self, hall: Hall, table: AcademyTable) -> bool:
        """Whether the table is open. An exam always is."""
        return self.is_open(hall) or table.key == hall.exam.key

    @property
    def highest_hall(self) -> Hall:
        return self.halls[min(self.halls_passed, len(self.halls) - 1)]

    def next_table(self, hall: Hall) -> AcademyTable:
        """The table with the fewest attempts that still has a star to win, or else the exam."""
        wanting = [table for table in hall.tables if self.stars_at(table) != ALL_STARS] if self.is_open(hall) else []
        return min(wanting, key=lambda table: len(self._attempts.get(table.key, ())), default=hall.exam)
