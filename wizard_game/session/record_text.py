"""A record as JSON text. Reading checks everything, so a record that has been read can be played."""

import json
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from wizard_game.bots.roster import Character, Level
from wizard_game.core.cards import Card, parse_card
from wizard_game.core.deal import Deal, check_deal
from wizard_game.core.errors import RuleError, quoted, suggestion
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.options import OneOf, whole_number
from wizard_game.core.rules import Rules
from wizard_game.games import GAMES
from wizard_game.session.json_text import JsonError, read_json_object
from wizard_game.session.record import (
    LARGEST_SEED,
    LONGEST_NAME,
    Point,
    Record,
    RecordError,
    RoundRecord,
    Seat,
)

FORMAT = "wizard-game"
VERSION = 1

_T = TypeVar("_T")
_Fields = dict[str, Any]


class NewerRecordError(RecordError):
    """Not damaged: a later release wrote it, so it must be left as it is."""


def write_record(record: Record) -> bytes:
    """One field a line and one round a line, so that a person can read it and a diff is small."""
    optional = {
        "started": record.started,
        "origin": record.origin,
        "assisted": record.assisted,
        "given_up": record.given_up,
    }
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "game": record.rules.key,
        "options": record.rules.options,
        "seats": [{key: value for key, value in seat._asdict().items() if value} for seat in record.seats],
        "first_dealer": record.first_dealer,
        "bot_seed": record.bot_seed,
        **{key: value for key, value in optional.items() if value},
        **record.unknown_fields,
    }
    head = "".join(f"  {_dump(key)}: {_dump(value)},\n" for key, value in fields.items())
    rounds = ",\n".join(f"    {_dump(_round_fields(entry))}" for entry in record.rounds)
    return f'{{\n{head}  "rounds": [\n{rounds}\n  ]\n}}\n'.encode(errors="backslashreplace")


def read_record(data: bytes) -> tuple[Record, Match]:
    """The record, and the match that it replays to. Raises RecordError and nothing else."""
    try:
        record = _record(read_json_object(data))
    except (JsonError, RuleError) as error:
        raise RecordError(str(error)) from None
    return record, record.replay()


def tidy_name(typed: str) -> str:
    """A name on one line, without control characters or stray spaces."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs")).strip()


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _round_fields(entry: RoundRecord) -> _Fields:
    return {
        "hands": [" ".join(map(str, hand)) for hand in entry.deal.hands],
        "stock": " ".join(map(str, entry.deal.stock)),
        "moves": list(map(str, entry.moves)),
    }


def _record(fields: _Fields) -> Record:
    """Takes each field out as it is read, so that the unknown ones are left."""
    _check_format(fields)
    game = _named(_take(fields, "game", str), GAMES, "game")
    seats = tuple(_seat(index, entry) for index, entry in enumerate(_take(fields, "seats", list)))
    rules = game.with_options(len(seats), _take(fields, "options", dict, {}))
    rounds = _take(fields, "rounds", list)
    if len(rounds) > len(rules.hand_sizes):
        raise RuleError(
            tr("{n} rounds are listed, but this game has {most}", n=len(rounds), most=len(rules.hand_sizes))
        )
    return Record(
        rules=rules,
        seats=seats,
        first_dealer=_number(fields, "first_dealer", rules.players - 1),
        rounds=tuple(_round(rules, index, entry) for index, entry in enumerate(rounds)),
        bot_seed=_number(fields, "bot_seed", LARGEST_SEED, default=0),
        started=_take(fields, "started", str, "").strip() or None,
        origin=_take(fields, "origin", str, "").strip().lower() or None,
        assisted=_flag(fields, "assisted"),
        given_up=_flag(fields, "given_up"),
        unknown_fields=fields,
    )


def _check_format(fields: _Fields) -> None:
    if str(fields.pop("format", "")).strip().lower() != FORMAT:
        raise RuleError(tr('this is not a game record: its "format" must be "{format}"', format=FORMAT))
    version = _number(fields, "version", LARGEST_SEED, lowest=1)
    if version > VERSION:
        raise NewerRecordError(
            tr(
                "a newer release wrote this record (version {n}); this one reads version {ours}",
                n=version,
                ours=VERSION,
            )
        )


def _seat(index: int, entry: object) -> Seat:
    with _at(tr("seat {seat}", seat=index)):
        fields = _of_kind(entry, dict)
        name = tidy_name(_take(fields, "name", str))
        if not 1 <= len(name) <= LONGEST_NAME:
            raise RuleError(tr("a name has 1 to {most} letters, not {n}", most=LONGEST_NAME, n=len(name)))
        bot, character = _take(fields, "bot", str, "").strip(), _take(fields, "character", str, "").strip()
        return Seat(
            name,
            _named(bot, {level.value: level for level in Level}, "bot") if bot else None,
            _named(character, {each.value: each for each in Character}, "character") if character else None,
        )


def _round(rules: Rules, index: int, entry: object) -> RoundRecord:
    with _at(tr("round {round}", round=index + 1)):
        fields = _of_kind(entry, dict)
        hands = tuple(_cards(_of_kind(hand, str)) for hand in _take(fields, "hands", list))
        deal = Deal(hands, _cards(_take(fields, "stock", str, "")))
        check_deal(deal, rules.deck, rules.players, rules.hand_sizes[index])
        typed_moves = _take(fields, "moves", list, [])
    moves = []
    for number, typed in enumerate(typed_moves):
        try:
            moves.append(rules.parse_move(_of_kind(typed, str)))
        except RuleError as error:
            raise RecordError(f"{Point(index, number).label}: {error}") from None
    return RoundRecord(deal, tuple(moves))


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.replace(",", " ").split()))


def _take(fields: _Fields, name: str, kind: type[_T], default: _T | None = None) -> _T:
    """A null counts as left out."""
    value = fields.pop(name, None)
    if value is None:
        if default is None:
            raise RuleError(tr('the field "{name}" is missing', name=name))
        return default
    with _at(name):
        return _of_kind(value, kind)


def _number(fields: _Fields, name: str, highest: int, lowest: int = 0, default: int | None = None) -> int:
    typed = _take(fields, name, object, default)
    with _at(name):
        return whole_number(typed, lowest, highest)


def _flag(fields: _Fields, name: str) -> bool:
    typed = _take(fields, name, object, False)
    with _at(name):
        return bool(OneOf((False, True))(typed))


def _of_kind(value: object, kind: type[_T]) -> _T:
    if isinstance(value, kind):
        return value
    wanted: dict[type, str] = {str: tr("text in quotes"), list: tr("a list"), dict: tr("an object")}
    raise RuleError(tr("expected {kind}, not {value}", kind=wanted[kind], value=quoted(value)))


def _named(typed: str, known: Mapping[str, _T], what: str) -> _T:
    word = typed.strip().lower()
    if word not in known:
        raise RuleError(
            tr("unknown {what} {word}; {hint}", what=what, word=quoted(typed), hint=suggestion(word, known))
        )
    return known[word]


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None
