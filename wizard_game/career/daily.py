"""The daily deal: a short match that is the same for everyone on a date, and the eight characters' attempts at it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.career.cast import CAST
from wizard_game.career.reference_bots import ReferenceBot
from wizard_game.core.deal import Deal
from wizard_game.core.rules import Rules
from wizard_game.games import GAMES
from wizard_game.session.new_games import DailyShuffler, Origin, new_game
from wizard_game.session.record import LARGEST_SEED, Record, RoundRecord, Run, Seat

ENTRANTS = len(CAST) + 1
OPTIONS: dict[str, dict[str, object]] = {"wizard": {"schedule": (5, 6, 8, 9)}, "extreme": {"rounds": 2}}
EARLIER_OPTIONS: dict[str, dict[str, object]] = {"wizard": {"schedule": (3, 5, 7, 9)}, "extreme": {"rounds": 1}}
"""The options of the days that were begun with release 1.0.0. They stay in the calendar, and belong to no season."""
_CANDIDATES = 40
"""Deals for each round, of which the day takes the most telling."""
_AUTOMATA = tuple(Seat(name, Level.ADEPT) for name in ("Cog", "Gimbal", "Rivet"))
"""The characters cannot sit opposite, since each of them takes the person's seat."""


class Day(NamedTuple):
    game: str
    date: date

    @property
    def key(self) -> str:
        return f"{self.game}-{self.date.isoformat()}"

    @property
    def file_name(self) -> str:
        return f"day-{self.key}.json"

    @property
    def rules(self) -> Rules:
        return GAMES[self.game].with_options(len(_AUTOMATA) + 1, OPTIONS[self.game])

    def match(self, name: str) -> Record:
        """The day's game. The bots play in order to choose its cards, so call it in a worker."""
        from wizard_game.bots.telling_deals import most_telling

        record, rounds = self.as_first_shuffled(self.rules, name), []
        for index, deals in enumerate(_candidates(self)):
            dealer = (record.first_dealer + index) % record.rules.players
            rounds.append(RoundRecord(deals[most_telling(record.rules, deals, dealer, Level.ADEPT, record.bot_seed)]))
        return replace(record, rounds=tuple(rounds))

    def as_first_shuffled(self, rules: Rules, name: str) -> Record:
        shuffler = DailyShuffler(f"day/{self.key}")
        record = new_game(rules, (Seat(name), *_AUTOMATA), shuffler)
        first_dealer, bot_seed = shuffler.draw() % record.rules.players, shuffler.draw() % LARGEST_SEED
        fixture = self.date.isoformat()
        return replace(record, first_dealer=first_dealer, bot_seed=bot_seed, origin=Origin.DAILY, fixture=fixture)


class DayResult(NamedTuple):
    place: int
    """The place among the person and the characters. Whoever gives up comes last."""
    total: int
    late: bool = False
    assisted: bool = False


def day_of(record: Record) -> Day | None:
    """The day whose match this is, be it the first attempt or practice."""
    try:
        day = Day(record.rules.key, date.fromisoformat(record.fixture or ""))
    except ValueError:
        return None
    options, deals = record.rules.options, tuple(entry.deal for entry in record.rounds)
    if record.people != (0,) or options not in (OPTIONS[day.game], EARLIER_OPTIONS[day.game]):
        return None
    setting = record.levels, record.first_dealer, record.bot_seed
    return day if record.rules.players == len(_AUTOMATA) + 1 and _fits(day, record.rules, setting, deals) else None


def entrants(record: Record) -> list[ReferenceBot]:
    seats = enumerate(CAST.values(), start=1)
    return [ReferenceBot(seat, record.bot_seed + number, is_judged=True) for number, seat in seats]


def places_after(rounds: int, runs: Sequence[Run], *, is_over: bool = False) -> list[int]:
    """At the end, the points lost to mistakes part equal totals. Those who are still equal share a place."""
    merits = [(sum(run.scores[:rounds]), -round(run.points_lost, 1) * is_over) for run in runs]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def final_places(own: Run, field: Sequence[Run], *, is_last: bool = False) -> list[int]:
    """Everybody's places, the person's first. `is_last` puts the person behind everybody."""
    rounds = len(field[0].scores)
    if is_last:
        return [ENTRANTS, *places_after(rounds, field, is_over=True)]
    return places_after(rounds, [own, *field], is_over=True)


def in_order_of(places: Sequence[int], person: Seat, runs: Sequence[Run]) -> list[tuple[int, Seat, Run]]:
    """The entrants with their places and runs, the best first. The person stands ahead of their equals."""
    return sorted(zip(places, (person, *CAST.values()), runs, strict=True), key=lambda row: row[0])


@lru_cache(4)
def _candidates(day: Day) -> list[list[Deal]]:
    """For each round, the deals from which the day's is chosen."""
    rules, shuffler = day.rules, DailyShuffler(f"day/{day.key}/candidates")
    return [[rules.deal(index, shuffler) for _ in range(_CANDIDATES)] for index in range(len(rules.hand_sizes))]


@lru_cache(8)
def _fits(day: Day, rules: Rules, setting: object, deals: tuple[Deal, ...]) -> bool:
    """Whether these are the day's cards and table.

    Any of a round's candidates will do, since other bots may choose another.
    """
    plain = day.as_first_shuffled(rules, "?")
    allowed = _candidates(day) if rules == day.rules else [[entry.deal] for entry in plain.rounds]
    has_its_cards = len(deals) == len(allowed) and all(map(list.__contains__, allowed, deals))
    return has_its_cards and setting == (plain.levels, plain.first_dealer, plain.bot_seed)
