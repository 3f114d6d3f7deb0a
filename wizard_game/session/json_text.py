"""Reads JSON as people and their editors really save it, within limits."""

import codecs
import json
import re
from typing import Any

from wizard_game.core.errors import quoted
from wizard_game.core.language import tr

MOST_BYTES = 1024 * 1024
DEEPEST_NESTING = 20

_STRING = r'"(?:[^"\\]|\\.)*+(?:"|\\?\Z)'
_STRINGS = re.compile(_STRING, re.DOTALL)
_BRACKETS = re.compile(r"[\[\]{}]")
# A comma before a closing bracket, or a space that JSON does not know; strings are matched so as to be skipped.
_SLIPS = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])|[^\S \t\r\n]", re.DOTALL)


class JsonError(ValueError):
    """The message names the cause, and the line where there is one."""


def read_json_object(data: bytes) -> dict[str, Any]:
    """Field names come back in lower case, without spaces around them."""
    if len(data) > MOST_BYTES:
        raise JsonError(tr("the file is larger than 1 MB"))
    text = _decode(data).rstrip("\x1a\x00")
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


def _parse(text: str) -> object:
    decoder = json.JSONDecoder(object_pairs_hook=_fields, parse_int=_integer, strict=False)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError:
        return decoder.decode(_SLIPS.sub(lambda slip: slip[1] or " ", text))


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8) or b"\x00" in data:
            raise JsonError(tr("the file is not readable text")) from None
    return data.decode("cp1252", errors="replace")  # what Notepad calls ANSI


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


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for typed, value in pairs:
        name = typed.strip().lower()
        if name in fields and fields[name] != value:
            raise JsonError(tr("the field {name} is given twice", name=quoted(name)))
        fields[name] = value
    return fields
