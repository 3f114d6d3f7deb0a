"""The optional fields that the window adds to a record, as JSON.

Any field of another program's may have had one of these names. So one that holds anything else is kept as unknown.
"""

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from wizard_game.session.record import Help, Point, Record, Result, Run

_T = TypeVar("_T")
_ORIGINS_WITH_FIXTURE = ("academy", "daily", "final", "replayed")
_LARGEST_NUMBER = 10**6
_LONGEST_LIST = 10_000


def notes_of(record: Record) -> dict[str, object]:
    """The record's optional fields, with None for one that is left out."""
    given, result = record.help, record.result
    return {
        "fixture": record.fixture,
        "played_for_person": list(map(_pair, sorted(record.played_for_person))) or None,
        "help": given and _help_fields(given),
        "result": result and {"game": record.key, **_result_fields(result)},
    }


def with_notes(record: Record, fields: dict[str, Any]) -> Record:
    """Takes each field that it can read out of `fields`."""
    readers: dict[str, Callable[[Record, Any], Any]] = {
        "fixture": _fixture,
        "played_for_person": _played_for_person,
        "help": _help,
        "result": _result,
    }
    for name in readers.keys() & fields.keys():
        with contextlib.suppress(ValueError, TypeError, KeyError):
            record = replace(record, **{name: readers[name](record, fields[name])})
            del fields[name]
    return record


def _fixture(record: Record, typed: object) -> str:
    word = _of(str, typed).strip().lower()
    _require(record.origin in _ORIGINS_WITH_FIXTURE and re.fullmatch(r"[\w-]{1,40}", word, re.ASCII))
    return word


def _played_for_person(record: Record, typed: object) -> frozenset[Point]:
    _require(listed := set(_each(_point, typed)))
    return frozenset(point for point, _ in record.moves() if point in listed)


def _help_fields(given: Help) -> dict[str, object]:
    fields = {
        "advised": list(map(_pair, sorted(given.advised))),
        "held_back": [[_pair(point), str(move)] for point, move in given.held_back.items()],
        "before_undo": [[index + 1, list(map(str, moves))] for index, moves in given.before_undo.items()],
        "cards_seen_from": given.cards_seen_from and _pair(given.cards_seen_from),
    }
    return {name: value for name, value in fields.items() if value}


def _help(record: Record, typed: object) -> Help:
    fields = _of(dict, typed)
    _require(record.assisted and fields.keys() <= set(Help._fields))

    def move(text: object) -> Any:
        return record.rules.parse_move(_of(str, text))

    return Help(
        frozenset(_each(_point, fields.get("advised", []))),
        {_point(point): move(text) for point, text in _each(list, fields.get("held_back", []))},
        {_of(int, number) - 1: _each(move, moves) for number, moves in _each(list, fields.get("before_undo", []))},
        _point(fields["cards_seen_from"]) if "cards_seen_from" in fields else None,
    )


def _result_fields(result: Result) -> dict[str, object]:
    others = [{name: value for name, value in run._asdict().items() if value} for run in result.others]
    fields = result._asdict() | {"others": others or None}
    return {name: value for name, value in fields.items() if value is not None}


def _result(record: Record, typed: object) -> Result:
    """Reads the result, which must name this game: a release that does not know the field copies it into a replay."""
    fields = _of(dict, typed)
    _require(fields["game"] == record.key)
    optional = {"stars": _words, "place": _place, "points_lost": _number}
    given = {name: read(fields[name]) for name, read in optional.items() if name in fields}
    others = _each(_run, fields.get("others", []))
    _require(all(len(run.scores) == len(record.rules.hand_sizes) for run in others))
    return Result(_of(int, fields["engine"]), _words(fields["achievements"]), others=others)._replace(**given)


def _run(typed: object) -> Run:
    fields = _of(dict, typed)
    scores = _each(lambda score: int(_number(score)), fields["scores"])
    return Run(scores, _number(fields.get("points_lost", 0.0)), _words(fields.get("moves", [])))


def _pair(point: Point) -> list[int]:
    return [index + 1 for index in point]


def _point(typed: object) -> Point:
    return Point(*_each(lambda number: _of(int, number) - 1, typed))


def _words(typed: object) -> tuple[str, ...]:
    return _each(lambda word: _of(str, word), typed)


def _place(typed: object) -> int:
    _require(1 <= _number(typed) < 100)
    return _of(int, typed)


def _number(typed: Any) -> Any:
    _require(abs(typed) < _LARGEST_NUMBER)
    return typed


def _each(read: Callable[[Any], _T], typed: object) -> tuple[_T, ...]:
    _require(len(entries := _of(list, typed)) <= _LONGEST_LIST)
    return tuple(map(read, entries))


def _of(kind: type[_T], typed: object) -> _T:
    if not isinstance(typed, kind) or isinstance(typed, bool):
        raise TypeError
    return typed


def _require(holds: object) -> None:
    if not holds:
        raise ValueError
