"""The few facts about a game that the history and the statistics need."""

import json
import zlib
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.career.achievements import earned_in
from wizard_game.career.daily import ENTRANTS, OPTIONS, final_places, places_after
from wizard_game.career.reference_bots import run_of
from wizard_game.core.match import Match
from wizard_game.session.new_games import Origin, counts
from wizard_game.session.record import Record

SUMMARY_FORMAT = 2
"""Goes up with any change to a summary, which has every game read again."""


class Summary(NamedTuple):
    """Plain values only, so that it can be kept as JSON. The standing is that of the seat shown in the window."""

    key: str
    identity: str
    """Files with the same one hold the same game."""
    game: str
    started: str
    timestamp: float
    origin: str
    fixture: str
    assisted: bool
    can_be_rated: bool
    finished: bool
    given_up: bool
    reach: int
    """The most moves that it has had, before any undo too."""
    has_person: bool
    options: Mapping[str, object]
    opponents: Sequence[str]
    weakest_level: str
    level: str
    """The strongest opponent's."""
    rounds: int
    score: int
    """More is better, in either game."""
    place: int
    """The place at the table."""
    win_share: float
    """A day's deal is won against the characters, and not at the table."""
    perfect: Sequence[bool]
    """This and the next have an entry for each scored round."""
    overtricks: Sequence[int | None]
    has_result: bool
    achievements: Sequence[str]
    stars: Sequence[str] | None
    is_day: bool
    day_place: int | None
    season_places: Sequence[int]
    """Everybody's, if it is a day of a season or a final, and they are known."""

    @property
    def over(self) -> bool:
        return self.finished or self.given_up

    @property
    def is_asked(self) -> bool:
        """Whether it is a hand that was entered for the coach, and no game."""
        return self.origin == Origin.ASKED

    @property
    def day_key(self) -> str:
        """The day's key, if this is the first attempt at a day of the calendar. Otherwise empty."""
        return f"{self.game}-{self.fixture}" if self.is_day and self.origin == Origin.DAILY else ""

    @property
    def season_key(self) -> str:
        """The key of its places, if this is a day of a season or a final. Otherwise empty."""
        is_in_a_season = self.day_key and json.dumps(self.options) == json.dumps(OPTIONS[self.game])
        return self.day_key if is_in_a_season else self.fixture if self.origin == Origin.FINAL else ""

    @property
    def is_fresh(self) -> bool:
        """Whether the person played it, on cards that they had not seen before."""
        return self.has_person and counts(self.origin)


def summarise(record: Record, match: Match) -> Summary:
    seat, results, sign = record.viewer, match.results, record.rules.point_sign
    opponents = [other for index, other in enumerate(record.seats) if index != seat]
    levels = sorted((other.bot or Level.NOVICE for other in opponents), key=list(Level).index)
    places, totals = record.rules.places(results), match.totals
    result = record.result if match.finished or record.given_up else None
    day_place = (ENTRANTS if record.given_up else result and result.place) if record.is_for_points else None
    if record.is_for_points:
        others, lost = (result.others, result.points_lost or 0) if result else ((), 0)
        own = run_of(record, match, lost)
        win_share = (day_place == 1) / places_after(len(results), [own, *others], is_over=True).count(1)
    else:
        win_share = 1 / len(match.winners) if seat in match.winners else 0.0
    return Summary(
        key=record.key,
        identity=_identity(record),
        game=record.rules.key,
        started=record.started or "",
        timestamp=_timestamp(record.started or ""),
        origin=str(record.origin or ""),
        fixture=record.fixture or "",
        assisted=record.assisted,
        can_be_rated=bool(record.help) or not record.assisted,
        finished=match.finished,
        given_up=record.given_up,
        reach=_reach(record),
        has_person=bool(record.people),
        options=record.rules.options,
        opponents=[other.name for other in opponents],
        weakest_level=levels[0].value,
        level=levels[-1].value,
        rounds=len(record.rules.hand_sizes),
        score=sign * totals[seat],
        place=places[seat],
        win_share=win_share,
        perfect=[each.perfect[seat] for each in results],
        overtricks=[each.overtricks(seat) for each in results],
        has_result=result is not None,
        achievements=result.achievements if result and counts(record.origin) else earned_in(record, match, None),
        stars=result.stars if result else None,
        is_day=record.is_for_points,
        day_place=day_place,
        season_places=season_places(record, match),
    )


def season_places(record: Record, match: Match) -> list[int]:
    """Everybody's places in a day or a final. Whoever gives up or takes help comes last."""
    is_last, result = record.given_up or record.assisted, record.result
    if record.origin == Origin.FINAL and (match.finished or record.given_up):
        places = list(record.rules.places(match.results))
        return (
            [len(places), *(1 + sum(other < each for other in places[1:]) for each in places[1:])]
            if is_last
            else places
        )
    if record.origin == Origin.DAILY and result and len(result.others) == ENTRANTS - 1:
        return final_places(run_of(record, match, result.points_lost or 0), result.others, is_last=is_last)
    return []


def _identity(record: Record) -> str:
    """What all copies of one game share.

    A day has one first attempt, on whichever computer. A file can be opened many times, each a game of its own.
    """
    if record.origin == Origin.DAILY and record.is_for_points:
        return f"{record.rules.key}-{record.fixture}"
    if record.origin == Origin.FINAL and record.fixture:
        return record.fixture
    if counts(record.origin) or record.origin == Origin.REPLAYED:
        return record.key
    moves = ",".join(str(move) for _, move in record.moves())
    return f"{record.key} {zlib.crc32(f'{record.seats}{record.rules.players}{moves}'.encode()):x}"


def _reach(record: Record) -> int:
    lengths = [len(entry.moves) for entry in record.rounds]
    undone = (sum(lengths[:index]) + len(moves) for index, moves in record.known_help.before_undo.items())
    return max([sum(lengths), *undone])


def _timestamp(started: str) -> float:
    try:
        return datetime.fromisoformat(started).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0
