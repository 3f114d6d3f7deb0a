"""Daily deals, played by the eight characters and by each level in the person's seat."""

import json
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import product
from pathlib import Path

from wizard_game.bots.roster import Level
from wizard_game.career.cast import CAST
from wizard_game.career.daily import EARLIER_OPTIONS, Day, entrants, places_after
from wizard_game.career.reference_bots import ReferenceBot, whole_run
from wizard_game.games import GAMES
from wizard_game.session.record import Record, Run, Seat

_FIRST_DAY = date(2027, 1, 1)


def played_days(game: str, count: int, folder: Path, *, plain: bool) -> list[list[Run]]:
    """By day, the characters' runs, and then each level's unless it is plain. It goes on from the folder's days."""
    path = folder / f"{game}{'-plain' * plain}.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("a+", encoding="utf-8") as kept:
        kept.seek(0)
        for number in range(len(kept.readlines()), count):
            runs = _runs(Day(game, _FIRST_DAY + timedelta(number)), plain=plain)
            print(json.dumps([run[:2] for run in runs]), file=kept, flush=True)
    return [[Run(*run) for run in json.loads(line)] for line in path.read_text("utf-8").splitlines()[:count]]


def upsets(days: Sequence[Sequence[Run]], weaker: Level, stronger: Level) -> Iterator[float]:
    """By day, the share of the pairs of characters in which the weaker finishes level or ahead."""
    for runs in days:
        places = list(zip(CAST.values(), places_after(len(runs[0].scores), runs, is_over=True), strict=False))
        pairs = list(product(*([place for seat, place in places if seat.bot is each] for each in (weaker, stronger))))
        yield sum(weak <= strong for weak, strong in pairs) / len(pairs)


def _runs(day: Day, *, plain: bool) -> list[Run]:
    if plain:
        record = day.as_first_shuffled(GAMES[day.game].with_options(4, EARLIER_OPTIONS[day.game]), "You")
        return [_run(record, bot, is_judged=False) for bot in entrants(record)]
    record = day.match("You")
    bots = [*entrants(record), *(ReferenceBot(Seat("You", level), record.bot_seed + 100) for level in Level)]
    runs = [_run(record, bot, is_judged=False) for bot in bots]
    # Judging is slow, and only parts equal totals that came about by different moves.
    return [
        _run(record, bot, is_judged=True)
        if any(sum(other.scores) == sum(run.scores) and other.moves != run.moves for other in runs)
        else run
        for bot, run in zip(bots, runs, strict=True)
    ]


def _run(record: Record, bot: ReferenceBot, *, is_judged: bool) -> Run:
    return whole_run(record, bot._replace(is_judged=is_judged))
