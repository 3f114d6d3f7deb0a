"""The file of the player's stars, daily results and achievements."""

from typing import Any

from wizard_game.session.career.academy.stars import Star
from wizard_game.session.career.daily import ENTRANTS, DayResult
from wizard_game.session.career.honours import Honours
from wizard_game.session.json_text import by_plain_name, plain_name
from wizard_game.storage.career.checks import LARGE, of_kind, within
from wizard_game.storage.career.shared_file import SharedFile
from wizard_game.storage.folder import PlayerFolder

VERSION = 1


class HonoursFile(SharedFile[Honours]):
    def __init__(self, folder: PlayerFolder) -> None:
        super().__init__(folder, folder.honours, VERSION)

    def parse(self, fields: dict[str, Any]) -> Honours:
        goes, days, achievements = (_named(fields.get(name, {})) for name in ("academy", "days", "achievements"))
        return Honours(
            {table: {key: _stars(won) for key, won in _named(each).items()} for table, each in goes.items()},
            {key: _day_result(_named(each)) for key, each in days.items()},
            {key: of_kind(str, started) for key, started in achievements.items()},
        )

    def fields_of(self, value: Honours) -> dict[str, dict[str, Any]]:
        return {
            "academy": {table: {key: sorted(won) for key, won in goes.items()} for table, goes in value.goes.items()},
            "days": {
                key: {name: each for name, each in result._asdict().items() if each is not False}
                for key, result in value.days.items()
            },
            "achievements": dict(value.achievements),
        }


def _named(typed: object) -> dict[str, Any]:
    return by_plain_name(of_kind(dict, typed))


def _stars(typed: object) -> frozenset[Star]:
    return frozenset(Star(plain_name(of_kind(str, each))) for each in of_kind(list, typed))


def _day_result(fields: dict[str, Any]) -> DayResult:
    late, assisted = (of_kind(bool, fields.get(name, False)) for name in ("late", "assisted"))
    return DayResult(
        int(within(fields["place"], 1, ENTRANTS)), int(within(fields["total"], -LARGE, LARGE)), late, assisted
    )
