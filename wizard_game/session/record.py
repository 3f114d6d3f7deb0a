"""The record of a game: its autosave, its replay and its bug report in one."""

import hashlib
import json
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from wizard_game.bots.roster import Character, Level
from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError, quoted
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.core.rules import Rules
from wizard_game.session.names import shortened_name, told_apart_from

LARGEST_SEED = 2**53 - 1  # the largest whole number that every JSON reader keeps exact
ASKED = "asked"
"""The origin of a record with unknown hands."""


class RecordError(ValueError):
    """A record that cannot be used. The message is one line that names the place and the cause."""


class Seat(NamedTuple):
    """A seat without a bot is the person."""

    name: str
    bot: Level | None = None
    character: Character | None = None


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats with distinct names. An opponent is renamed if the person or an earlier opponent has its name."""
    named = [seat._replace(name=shortened_name(seat.name)) for seat in seats]
    taken = {seat.name.casefold() for seat in named if seat.bot is None}
    for index, seat in enumerate(named):
        if seat.bot:
            named[index] = seat._replace(name=told_apart_from(taken, seat.name))
            taken.add(named[index].name.casefold())
    return tuple(named)


class RoundRecord(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...] = ()


class Point(NamedTuple):
    """Where a move stands in a record."""

    round_index: int
    move_index: int

    @property
    def label(self) -> str:
        return tr("round {round}, move {move}", round=self.round_index + 1, move=self.move_index + 1)


class Help(NamedTuple):
    """Where the person had help, so that all their other decisions can be rated."""

    advised: frozenset[Point] = frozenset()
    """By a hint, or by the Master playing for them."""
    held_back: Mapping[Point, Move] = {}
    """The moves that they first chose, and were warned of."""
    before_undo: Mapping[int, tuple[Move, ...]] = {}
    """By round: its moves as they stood at its first undo. Whatever followed was played on cards already seen."""
    cards_seen_from: Point | None = None
    """From here on they may have known every hand."""

    def leaves_alone(self, point: Point) -> bool:
        """Whether a move that is made at this point now is the person's own first choice."""
        is_open = self.cards_seen_from is not None and point >= self.cards_seen_from
        return not (
            is_open or point.round_index in self.before_undo or point in self.advised or point in self.held_back
        )


class Run(NamedTuple):
    """How somebody has done in the person's seat, so far."""

    scores: tuple[int, ...] = ()
    """By round. More is better, in either game."""
    points_lost: float = 0.0
    moves: tuple[str, ...] = ()
    """By round: those of all seats, between commas."""


class Result(NamedTuple):
    """What a game that is over has won. It is written once, and never worked out again."""

    engine: int
    achievements: tuple[str, ...] = ()
    stars: tuple[str, ...] | None = None
    """The stars of an attempt at one of the Academy's tables."""
    points_lost: float | None = None
    """By mistakes, as the stars or the day counted them."""
    place: int | None = None
    """In a daily deal."""
    others: tuple[Run, ...] = ()
    """The reference bots' games on the same cards."""


@dataclass(frozen=True)
class Record:
    rules: Rules
    seats: tuple[Seat, ...]
    first_dealer: int
    rounds: tuple[RoundRecord, ...] = ()
    bot_seed: int = 0
    started: str | None = None
    origin: str | None = None
    assisted: bool = False
    given_up: bool = False
    unknown_fields: Mapping[str, object] = field(default_factory=dict)
    """Written back as they were read, since a later release may have added them."""
    played_for_person: frozenset[Point] = frozenset()
    """The person's decisions that the Master made."""
    fixture: str | None = None
    """Which table of the Academy it is, which day's deal, or which final."""
    help: Help | None = None
    """None where there was none, or where the release of the day did not note it."""
    result: Result | None = None

    @property
    def key(self) -> str:
        """Identifies the game, and stays the same from its first move to its last."""
        facts = self.rules.options, self.levels, self.first_dealer, self.started, self.bot_seed
        first_deal = str(self.rounds[0].deal) if self.rounds else ""
        return hashlib.sha256((json.dumps(facts) + first_deal).encode()).hexdigest()[:20]

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.bot is None)

    @property
    def has_unknown_hands(self) -> bool:
        return any(entry.deal.unknown_seats for entry in self.rounds)

    def check_hand_is_given(self, seat: int, rounds: slice = slice(None)) -> None:
        """Raises RecordError."""
        if any(seat in entry.deal.unknown_seats for entry in self.rounds[rounds]):
            raise RecordError(tr("the hand of seat {seat} is not given", seat=seat))

    @property
    def levels(self) -> tuple[Level | None, ...]:
        return tuple(seat.bot for seat in self.seats)

    @property
    def is_for_points(self) -> bool:
        """Whether it is a day's deal, where the person is ranked against others who had the same cards."""
        return bool(self.fixture and self.fixture.replace("-", "").isdigit())

    @property
    def known_help(self) -> Help:
        """Where the person had help. Help that was not noted may have been anywhere."""
        return self.help or Help(cards_seen_from=Point(0, 0) if self.assisted else None)

    @property
    def viewer(self) -> int:
        """The seat that the window shows: the person's, or the first one for a spectator."""
        return self.people[0] if self.people else 0

    def fully_dealt(self, rng: random.Random) -> "Record":
        """The record with a fresh deal for each round that is not listed."""
        missing = range(len(self.rounds), len(self.rules.hand_sizes))
        return replace(self, rounds=(*self.rounds, *(RoundRecord(self.rules.deal(index, rng)) for index in missing)))

    def with_help(self, given: Help) -> "Record":
        return replace(self, assisted=True, help=given)

    def with_cards_seen(self) -> "Record":
        """The record, with all hands counting as seen from its next move on."""
        last = max((point for point, _ in self.moves()), default=Point(0, -1))
        seen = self.known_help.cards_seen_from or last._replace(move_index=last.move_index + 1)
        return self.with_help(self.known_help._replace(cards_seen_from=seen))

    def with_move(self, round_index: int, move: Move) -> "Record":
        rounds = list(self.rounds)
        rounds[round_index] = RoundRecord(rounds[round_index].deal, (*rounds[round_index].moves, move))
        return replace(self, rounds=tuple(rounds))

    def cut_at(self, point: Point) -> "Record":
        """The record as it was before the move at this point. The deals stay."""
        rounds = list(self.rounds)
        for index in range(point.round_index, len(rounds)):
            kept = point.move_index if index == point.round_index else 0
            rounds[index] = RoundRecord(rounds[index].deal, rounds[index].moves[:kept])
        earlier = frozenset(each for each in self.played_for_person if each < point)
        return replace(self, rounds=tuple(rounds), played_for_person=earlier)

    def moves(self) -> Iterator[tuple[Point, Move]]:
        for round_index, entry in enumerate(self.rounds):
            for move_index, move in enumerate(entry.moves):
                yield Point(round_index, move_index), move

    def fresh_match(self) -> Match:
        return Match(self.rules, [entry.deal for entry in self.rounds], self.first_dealer)

    def replay(self) -> Match:
        """The match after all recorded moves. Raises RecordError at the first illegal one."""
        match = self.fresh_match()
        for point, move in self.moves():
            try:
                _apply_in_round(match, point.round_index, move)
            except IllegalMoveError as error:
                raise RecordError(f"{point.label} ({quoted(move)}): {error}") from None
        return match


def _apply_in_round(match: Match, round_index: int, move: Move) -> None:
    if len(match.results) > round_index:
        raise IllegalMoveError(tr("the round is over"))
    if len(match.results) < round_index:
        raise IllegalMoveError(tr("round {round} is not finished yet", round=len(match.results) + 1))
    match.apply(move)
