"""A record as JSON text. Reading checks everything, so a record that has been read can be played."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from wizard_game.bots.roster import Character, Level
from wizard_game.core.cards import UNKNOWN, Card
from wizard_game.core.deal import Deal
from wizard_game.core.errors import RuleError, UnknownWordError, quoted, suggestion
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.options import OneOf, whole_number
from wizard_game.core.rules import Rules
from wizard_game.games import GAMES
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.session.json_text import (
    MOST_BYTES,
    JsonError,
    by_plain_name,
    compact_json,
    json_file,
    plain_name,
    read_json_object,
    spaced_json,
)
from wizard_game.session.names import checked_name
from wizard_game.session.record import ASKED, LARGEST_SEED, Point, Record, RecordError, RoundRecord, Seat
from wizard_game.session.record_notes import notes_of, with_notes

FORMAT = "wizard-game"
VERSION = 2
_OPTIONS_OF_VERSION_2 = frozenset(("special_cards", "black_wizard_price"))
"""Any other record is written as version 1, so that the releases that know no other still open it."""
_MOST_BYTES_A_CARD = 56
"""A card's size in a record, with its share of the calls, and a note that each was played for the person."""
_MOST_BYTES_A_SPECIAL_CARD = 60
"""The further size of a special card, for the calls that it brings into a round."""
_MORE_MOVES_THAN_A_ROUND_HAS = 200
"""The replay refuses the first move too many, so those after it need not be read."""

_T = TypeVar("_T")
_Fields = dict[str, Any]


def write_record(record: Record) -> bytes:
    """One field a line and one round a line, so that a person can read it and a diff is small. Raises RecordError."""
    optional = {
        "started": record.started,
        "origin": record.origin,
        "assisted": record.assisted,
        "given_up": record.given_up,
    }
    fields = {
        "format": FORMAT,
        "version": 2 if _OPTIONS_OF_VERSION_2 & record.rules.options.keys() else 1,
        "game": record.rules.key,
        "options": record.rules.options,
        "seats": [{key: value for key, value in seat._asdict().items() if value} for seat in record.seats],
        "first_dealer": record.first_dealer,
        "bot_seed": record.bot_seed,
        **{key: value for key, value in optional.items() if value},
        **{key: value for key, value in notes_of(record).items() if value is not None},
    }
    texts = {name: spaced_json(value) for name, value in fields.items()}
    unknown = {
        name: compact_json(value) for name, value in record.unknown_fields.items() if plain_name(name) not in texts
    }
    rounds = ",\n".join(f"    {spaced_json(_round_fields(entry))}" for entry in record.rounds)
    try:
        return json_file({**texts, **unknown, "rounds": f"[\n{rounds}\n  ]"})
    except JsonError as error:
        raise RecordError(str(error)) from None


def check_room_to_play(record: Record) -> None:
    """Raises RecordError if the game's moves could take its file past the limit."""
    in_play = max((point.round_index for point, _ in record.moves()), default=0)
    rules, to_play = record.rules, record.rules.hand_sizes[in_play:]
    special_cards = len(to_play) * sum(card in rules.deck for card in rules.own_cards.values())
    moves = _MOST_BYTES_A_CARD * rules.players * sum(to_play) + _MOST_BYTES_A_SPECIAL_CARD * special_cards
    if len(write_record(record)) + moves > MOST_BYTES:
        raise RecordError(tr("its other fields leave too little of the file’s 1 MB for the game’s moves"))


def read_record(data: bytes) -> tuple[Record, Match]:
    """The record, and the match that it replays to. Raises RecordError and nothing else."""
    try:
        record = _record(read_json_object(data))
    except UnknownWordError as error:
        raise RecordError(tr("{cause} (unless a newer release wrote this record)", cause=error)) from None
    except (JsonError, RuleError) as error:
        raise RecordError(str(error)) from None
    return record, record.replay()


def _round_fields(entry: RoundRecord) -> _Fields:
    return {
        "hands": [" ".join(map(str, dict.fromkeys(hand) if UNKNOWN in hand else hand)) for hand in entry.deal.hands],
        "stock": " ".join(map(str, entry.deal.stock)),
        "moves": list(map(str, entry.moves)),
    }


def _record(typed: _Fields) -> Record:
    """Takes each field out as it is read, so that the unknown ones are left."""
    fields = by_plain_name(typed)
    _check_format(fields)
    game = _named(_take(fields, "game", str), GAMES, "game")
    seats = _take(fields, "seats", list)
    rules = game.with_options(len(seats), by_plain_name(_take(fields, "options", dict, {})))
    rounds = _take(fields, "rounds", list)
    if len(rounds) > len(rules.hand_sizes):
        raise RuleError(
            tr("{n} rounds are listed, but this game has {most}", n=len(rounds), most=len(rules.hand_sizes))
        )
    record = Record(
        rules=rules,
        seats=tuple(_seat(index, entry) for index, entry in enumerate(seats)),
        first_dealer=_number(fields, "first_dealer", rules.players - 1),
        rounds=tuple(_round(rules, index, entry) for index, entry in enumerate(rounds)),
        bot_seed=_number(fields, "bot_seed", LARGEST_SEED, default=0),
        started=_take(fields, "started", str, "").strip() or None,
        origin=_take(fields, "origin", str, "").strip().lower() or None,
        assisted=_flag(fields, "assisted"),
        given_up=_flag(fields, "given_up"),
    )
    record = with_notes(record, fields)
    if record.has_unknown_hands:  # whatever it says of itself, it can count for nothing
        record = replace(record, origin=ASKED, fixture=None, result=None)
    return replace(record, unknown_fields={name: value for name, value in typed.items() if plain_name(name) in fields})


def _check_format(fields: _Fields) -> None:
    if str(fields.pop("format", "")).strip().lower() != FORMAT:
        raise RuleError(tr('this is not a game record: its "format" must be "{format}"', format=FORMAT))
    version = _number(fields, "version", LARGEST_SEED, lowest=1)
    if version > VERSION:
        raise RecordError(
            tr(
                "a newer release wrote this record (version {n}); this one reads up to version {ours}",
                n=version,
                ours=VERSION,
            )
        )


def _seat(index: int, entry: object) -> Seat:
    with _at(tr("seat {seat}", seat=index)):
        fields = by_plain_name(_of_kind(entry, dict))
        name = checked_name(_take(fields, "name", str))
        bot, character = _take(fields, "bot", str, "").strip(), _take(fields, "character", str, "").strip()
        return Seat(
            name,
            _named(bot, {level.value: level for level in Level}, "bot") if bot else None,
            _named(character, {each.value: each for each in Character}, "character") if character else None,
        )


def _round(rules: Rules, index: int, entry: object) -> RoundRecord:
    with _at(tr("round {round}", round=index + 1)):
        fields = by_plain_name(_of_kind(entry, dict))
        hands = tuple(_hand(rules, index, _of_kind(hand, str)) for hand in _take(fields, "hands", list))
        deal = Deal(hands, _cards(rules, _take(fields, "stock", str, "")))
        rules.check_deal(deal, index)
        typed_moves = _take(fields, "moves", list, [])[:_MORE_MOVES_THAN_A_ROUND_HAS]
    moves = []
    for number, typed in enumerate(typed_moves):
        try:
            moves.append(rules.parse_move(_of_kind(typed, str)))
        except RuleError as error:
            raise RecordError(f"{Point(index, number).label}: {error}") from None
    return RoundRecord(deal, tuple(moves))


def _hand(rules: Rules, index: int, text: str) -> tuple[Card, ...]:
    """Reads a hand. An unknown one may name only the Werewolf, which shows itself at the deal."""
    if str(UNKNOWN) not in text:
        return _cards(rules, text)
    if (given := _cards(rules, text.replace(str(UNKNOWN), " "))) not in ((), (WEREWOLF,)):
        raise RuleError(tr('a hand is either given in full, or as "?"'))
    return (*given, *[UNKNOWN] * (rules.hand_sizes[index] - len(given)))


def _cards(rules: Rules, text: str) -> tuple[Card, ...]:
    return tuple(map(rules.parse_card, text.replace(",", " ").split()))


def _take(fields: _Fields, name: str, kind: type[_T], default: _T | None = None) -> _T:
    """Takes a field out, and checks its type. A null counts as left out."""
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
        try:
            return bool(OneOf((False, True))(typed))
        except UnknownWordError as error:
            raise RuleError(str(error)) from None


def _of_kind(value: object, kind: type[_T]) -> _T:
    if isinstance(value, kind):
        return value
    wanted: dict[type, str] = {str: tr("text in quotes"), list: tr("a list"), dict: tr("an object")}
    raise RuleError(tr("expected {kind}, not {value}", kind=wanted[kind], value=quoted(value)))


def _named(typed: str, known: Mapping[str, _T], what: str) -> _T:
    word = typed.strip().lower()
    if word not in known:
        raise UnknownWordError(
            tr("unknown {what} {word}; {hint}", what=what, word=quoted(typed), hint=suggestion(word, known))
        )
    return known[word]


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise type(error)(f"{place}: {error}") from None
