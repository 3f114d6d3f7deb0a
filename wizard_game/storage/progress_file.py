"""The file of the player's progress. It is read again before each change, since another window may have made one."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import Slips
from wizard_game.core.errors import quoted
from wizard_game.core.language import tr
from wizard_game.games import GAMES
from wizard_game.session.json_text import JsonError, by_plain_name
from wizard_game.session.practice.glicko import MOST_DEVIATION, Rating
from wizard_game.session.practice.progress import RETURNS_AFTER_DAYS, OwnMistake, Progress, RatedGame
from wizard_game.session.practice.puzzles import Puzzle
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.versioned_file import VersionedFile

VERSION = 1
_LARGE = 10**6
_T = TypeVar("_T")


class ProgressFile:
    def __init__(self, folder: PlayerFolder) -> None:
        self._file = VersionedFile(folder, folder.progress, VERSION)
        self._fields: dict[str, Any] = {}
        self._by_game = {game: Progress(game) for game in GAMES}

    def of(self, game: str) -> Progress:
        """As the file has it now."""
        if self._file.may_write:
            self._file.read(self._take)
        return self._by_game[game]

    def change(self, game: str, change: Callable[[Progress], object]) -> Progress:
        before = _fields_of(progress := self.of(game))
        change(progress)
        if (after := _fields_of(progress)) != before:
            known = by_plain_name(self._fields.get(game, {}))
            self._fields = {**self._fields, "version": VERSION, game: known | after}
            self._file.write(self._fields)
        return progress

    def _take(self, typed: dict[str, Any]) -> None:
        fields, by_game = by_plain_name(typed), {}
        for game in GAMES:
            try:
                by_game[game] = _progress(game, by_plain_name(_of(dict, fields.get(game, {}))))
            except KeyError as error:
                raise JsonError(f"{game}: " + tr('the field "{name}" is missing', name=error.args[0])) from None
            except ValueError as error:
                raise JsonError(f"{game}: {error}") from None
        self._fields, self._by_game = fields, by_game


def _fields_of(progress: Progress) -> dict[str, Any]:
    return {
        "rating": progress.rating._asdict(),
        "rated_on": progress.rated_on and progress.rated_on.isoformat(),
        "puzzles": dict(progress.puzzles),
        "mistakes": [
            {"due": due.isoformat(), "times_solved": times, "idea": puzzle.idea, "record": puzzle.record}
            for puzzle, due, times in progress.mistakes
        ],
        "games": {
            key: {"started": started, "rounds": rounds, **slips._asdict()}
            for key, (started, rounds, slips) in progress.games.items()
        },
    }


def _progress(game: str, fields: dict[str, Any]) -> Progress:
    """Raises KeyError and ValueError."""
    rating = _of(dict, fields.get("rating", Rating()._asdict()))
    return Progress(
        game,
        Rating(
            _within(rating["value"], -10_000, 10_000),
            _within(rating["deviation"], 1, MOST_DEVIATION),
            _within(rating["volatility"], 1e-6, 10),
        ),
        _day(fields["rated_on"]) if fields.get("rated_on") else None,
        {key: _of(bool, is_solved) for key, is_solved in _of(dict, fields.get("puzzles", {})).items()},
        [_mistake(_of(dict, each)) for each in _of(list, fields.get("mistakes", []))],
        {key: _rated_game(_of(dict, each)) for key, each in _of(dict, fields.get("games", {})).items()},
    )


def _mistake(fields: dict[str, Any]) -> OwnMistake:
    """Its record is replayed only when it comes up, as that takes a while."""
    _of(list, _of(dict, fields["record"])["rounds"])
    times = int(_within(fields["times_solved"], 0, len(RETURNS_AFTER_DAYS) - 1))
    return OwnMistake(Puzzle(fields["record"], Idea(_of(str, fields["idea"]))), _day(fields["due"]), times)


def _rated_game(fields: dict[str, Any]) -> RatedGame:
    rounds, decisions, total, squares = (_within(fields[name], 0, _LARGE) for name in ("rounds", *Slips._fields))
    return RatedGame(_of(str, fields["started"]), int(rounds), Slips(int(decisions), total, squares))


def _day(typed: object) -> date:
    return date.fromisoformat(_of(str, typed).strip())


def _within(typed: Any, lowest: float, highest: float) -> float:
    if not (isinstance(typed, int | float) and lowest <= typed <= highest):
        raise _unexpected(typed)
    return typed


def _of(kind: type[_T], typed: object) -> _T:
    if not isinstance(typed, kind):
        raise _unexpected(typed)
    return typed


def _unexpected(typed: object) -> ValueError:
    return ValueError(tr("{value} cannot stand there", value=quoted(typed)))
