"""Reads JSON as people and their editors really save it, within limits, and writes it back as it was spelled."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from wizard_game.core.errors import quoted
from wizard_game.core.language import tr

MOST_BYTES = 1024 * 1024
DEEPEST_NESTING = 20

_STRING = r'"(?:[^"\\]|\\.)*+(?:"|\\?\Z)'
_STRINGS = re.compile(_STRING, re.DOTALL)
_BRACKETS = re.compile(r"[\[\]{}]")
# A comma before a closing bracket, or a space that JSON does not know; strings are matched so as to be skipped.
_TYPOS = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])|[^\S \t\r\n]", re.DOTALL)


_T = TypeVar("_T")


class JsonError(ValueError):
    """The message names the cause, and the line where there is one."""


class NotUnicodeError(JsonError):
    """Not damaged: an editor saved it in another encoding, so it must be left as it is."""


class _Fraction(float):
    """Keeps its digits, since a float would make 100000.0 of 1e5 and Infinity of 1e999."""

    spelling: str


def read_json_object(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise JsonError(tr("the file is larger than 1 MB"))
    try:
        text = data.decode(json.detect_encoding(data)).rstrip("\x1a\x00")
    except UnicodeDecodeError:
        raise NotUnicodeError(tr("the file is not Unicode text; save it as UTF-8")) from None
    if not text.strip():
        raise JsonError(tr("the file is empty"))
    _check_nesting(text)
    try:
        value = _parse(text)
    except json.JSONDecodeError as error:
        place = tr("line {line}, column {column}", line=error.lineno, column=error.colno)
        raise JsonError(tr("{place}: not valid JSON ({cause})", place=place, cause=error.msg)) from None
    if not isinstance(value, dict):
        raise JsonError(tr("the file must hold one JSON object"))
    return value


def plain_name(name: str) -> str:
    return name.strip().lower()


def by_plain_name(fields: Mapping[str, _T]) -> dict[str, _T]:
    """The fields by their plain names, for an object whose fields are known, where letter case and stray spaces do not
    matter.
    """
    return _fields([(plain_name(name), value) for name, value in fields.items()])


def compact_json(value: object) -> str:
    """JSON without a space to spare, so that what was read within the limit fits it again."""
    match value:
        case _Fraction():
            return value.spelling
        case int() if not isinstance(value, bool):  # ten times as fast as the encoder
            return str(value)
        case dict():
            return "{" + ",".join(f"{compact_json(name)}:{compact_json(each)}" for name, each in value.items()) + "}"
        case list() | tuple():
            return "[" + ",".join(map(compact_json, value)) + "]"
    return spaced_json(value)


spaced_json = json.JSONEncoder(ensure_ascii=False).encode


def json_file(fields: Mapping[str, str]) -> bytes:
    """One field a line, from each value's JSON. Raises JsonError rather than make a file that would be refused."""
    lines = ",\n".join(f"  {spaced_json(name)}: {value}" for name, value in fields.items())
    data = f"{{\n{lines}\n}}\n".encode(errors="backslashreplace")
    if len(data) > MOST_BYTES:
        raise JsonError(tr("the file would be larger than 1 MB"))
    return data


def _parse(text: str) -> object:
    decoder = json.JSONDecoder(
        object_pairs_hook=_fields, parse_int=_integer, parse_float=_fraction, parse_constant=_constant, strict=False
    )
    try:
        return decoder.decode(text)
    except json.JSONDecodeError:
        return decoder.decode(_TYPOS.sub(lambda typo: typo[1] or " ", text))


def _check_nesting(text: str) -> None:
    depth = 0
    for bracket in _BRACKETS.findall(_STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST_NESTING:
            raise JsonError(tr("the JSON is nested more than {n} levels deep", n=DEEPEST_NESTING))


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise JsonError(tr("the number {number} is too long", number=quoted(digits)))
    return int(digits)


def _fraction(spelling: str) -> float:
    number = _Fraction(spelling)
    number.spelling = spelling
    return number


_constant = cache(float)  # a NaN equals only the very same NaN


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise JsonError(tr("the field {name} is given twice", name=quoted(name)))
        fields[name] = value
    return fields
