"""The ways in which a game comes to be. Every round is dealt at the start, and the bots' seed is drawn apart."""

import hashlib
import random
from collections.abc import MutableSequence, Sequence
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from wizard_game.core.language import tr
from wizard_game.core.rules import Rules
from wizard_game.session.record import ASKED, LARGEST_SEED, Point, Record, RecordError, Seat, told_apart
from wizard_game.session.record_text import check_room_to_play


class Origin(StrEnum):
    NEW = "new"
    DAILY = "daily"
    FILE = "file"
    REPLAYED = "replayed"
    ACADEMY = "academy"
    FINAL = "final"
    ASKED = ASKED


class DailyShuffler(random.Random):
    """Shuffles by SHA-256, since Python may change how `random` shuffles from one version to the next."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self._key = key
        self._drawn = 0

    def draw(self) -> int:
        self._drawn += 1
        return int.from_bytes(hashlib.sha256(f"{self._key}/{self._drawn}".encode()).digest(), "big")

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = sorted(x, key=lambda item: self.draw())


def new_game(rules: Rules, seats: Sequence[Seat], rng: random.Random) -> Record:
    first_dealer, bot_seed = rng.randrange(rules.players), rng.randint(0, LARGEST_SEED)
    record = Record(rules, told_apart(seats), first_dealer, bot_seed=bot_seed, started=_now(), origin=Origin.NEW)
    return record.fully_dealt(rng)


def same_deals_again(record: Record) -> Record:
    return replace(_replayed_from(record, Point(0, 0)), assisted=False, help=None)


def played_on_from(record: Record, point: Point) -> Record:
    """A practice copy from this point. If the game is still going on, its later deals are left out."""
    cut = _replayed_from(record, point)
    return (
        cut if record.given_up or record.replay().finished else replace(cut, rounds=cut.rounds[: point.round_index + 1])
    )


def _replayed_from(record: Record, point: Point) -> Record:
    return replace(record.cut_at(point), started=_now(), origin=Origin.REPLAYED, given_up=False, result=None)


def opened_copy(record: Record) -> Record:
    """A record from elsewhere, to be kept among the saved games."""
    origin = Origin.ASKED if record.has_unknown_hands else Origin.FILE
    return replace(record, started=record.started or _now(), origin=origin, fixture=None, result=None)


def ready_to_play(record: Record, rng: random.Random) -> Record:
    """Raises RecordError."""
    if len(record.people) > 1 and not record.has_unknown_hands:
        raise RecordError(tr('{n} seats have no "bot", but the window seats one person at most', n=len(record.people)))
    record.check_hand_is_given(record.viewer)
    dealt = record if record.has_unknown_hands else record.fully_dealt(rng)
    check_room_to_play(dealt)
    return dealt


def counts(origin: str | None) -> bool:
    """Whether a game of this origin has cards that the person has not seen before."""
    return origin in (Origin.NEW, Origin.DAILY, Origin.ACADEMY, Origin.FINAL)


def is_contest(record: Record) -> bool:
    """Whether stars or a place hang on it, which help would take away."""
    return bool(record.fixture) and counts(record.origin) and not record.assisted


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
