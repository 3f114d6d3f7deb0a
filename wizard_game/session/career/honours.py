"""The stars, daily results and achievements that a player has won. Taking a game in twice changes nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wizard_game.session.career.academy.standing import Standing
from wizard_game.session.career.academy.stars import ALL_STARS, Star
from wizard_game.session.career.daily import DayResult


@dataclass
class Honours:
    goes: dict[str, dict[str, frozenset[Star]]] = field(default_factory=dict)
    """By the table's key, and then by the game's."""
    days: dict[str, DayResult] = field(default_factory=dict)
    achievements: dict[str, str] = field(default_factory=dict)
    """By key: when the game that earned it was started."""

    @property
    def standing(self) -> Standing:
        return Standing(self.goes)

    def wants_go(self, table_key: str, game_key: str) -> bool:
        """After three stars in one go, a table has nothing more to give."""
        known = self.goes.get(table_key, {})
        return game_key not in known and ALL_STARS not in known.values()

    def note_go(self, table_key: str, game_key: str, stars: frozenset[Star]) -> None:
        if self.wants_go(table_key, game_key):
            self.goes.setdefault(table_key, {})[game_key] = stars

    def note_day(self, key: str, result: DayResult) -> None:
        self.days.setdefault(key, result)

    def note_achievements(self, earned: Iterable[tuple[str, str]]) -> None:
        for key, started in earned:
            self.achievements.setdefault(key, started)
