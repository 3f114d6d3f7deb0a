"""Where a player stands in the Academy. It all follows from the stars of each go, so none can count twice."""

from collections.abc import Mapping

from wizard_game.session.academy.curriculum import halls
from wizard_game.session.academy.halls import AcademyTable, Hall
from wizard_game.session.academy.stars import Star

Goes = Mapping[str, Mapping[str, frozenset[Star]]]
"""By the table's key, and then by the game's."""


class Standing:
    def __init__(self, goes: Goes) -> None:
        self._goes = goes
        self.halls = halls()

    def without(self, game_key: str) -> "Standing":
        return Standing(
            {table: {key: won for key, won in goes.items() if key != game_key} for table, goes in self._goes.items()}
        )

    def stars_at(self, table: AcademyTable) -> frozenset[Star]:
        return frozenset[Star]().union(*self._goes.get(table.key, {}).values())

    def stars_in(self, hall: Hall) -> int:
        return sum(len(self.stars_at(table)) for table in hall.tables)

    @property
    def stars(self) -> tuple[int, int]:
        """Those won, of how many."""
        return sum(map(self.stars_in, self.halls)), len(Star) * sum(len(hall.tables) for hall in self.halls)

    def has_passed_exam(self, hall: Hall) -> bool:
        return frozenset(Star) in self._goes.get(hall.exam.key, {}).values()

    @property
    def halls_passed(self) -> int:
        """Whoever passes a hall has no need of those below it."""
        passed = (self.has_passed_exam(hall) or self.stars_in(hall) >= hall.stars_needed for hall in self.halls)
        return max((number for number, is_passed in enumerate(passed, start=1) if is_passed), default=0)

    @property
    def has_graduated(self) -> bool:
        return self.halls_passed == len(self.halls)

    def has_passed(self, hall: Hall) -> bool:
        return hall.number < self.halls_passed

    def is_open(self, hall: Hall) -> bool:
        return hall.number <= self.halls_passed

    def may_sit(self, hall: Hall, table: AcademyTable) -> bool:
        """An exam is never closed."""
        return self.is_open(hall) or table.key == hall.exam.key

    @property
    def highest_hall(self) -> Hall:
        return self.halls[min(self.halls_passed, len(self.halls) - 1)]

    def next_table(self, hall: Hall) -> AcademyTable:
        """Round the tables in their order, passing over those that have no star left to win."""
        wanting = [
            table for table in hall.tables if self.may_sit(hall, table) and len(self.stars_at(table)) < len(Star)
        ]
        return min(wanting, key=lambda table: len(self._goes.get(table.key, ())), default=hall.exam)
