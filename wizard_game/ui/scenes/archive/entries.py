"""A saved game in a few words, and the way to its record."""

import contextlib
from collections.abc import Callable, Mapping
from datetime import date, datetime

from wizard_game.bots.roster import Level
from wizard_game.core.language import tr
from wizard_game.games import GAMES
from wizard_game.session.career.academy.curriculum import tables_by_key
from wizard_game.session.career.daily import ENTRANTS, DayResult
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record, RecordError
from wizard_game.session.summary import Summary
from wizard_game.storage.library import Entry
from wizard_game.ui import wording
from wizard_game.ui.games import KITS
from wizard_game.ui.games.house_rules import possible_rules
from wizard_game.ui.shell.dialogs import refuse_game
from wizard_game.ui.shell.routes import ToRanking
from wizard_game.ui.shell.scene import Shell


def with_record(shell: Shell, entry: Entry, run: Callable[[Record], None]) -> None:
    try:
        record = shell.library.record_at(entry.stamp)
    except RecordError as error:
        refuse_game(shell, entry.stamp.name, error)
    else:
        run(record)


def show_result(shell: Shell, entry: Entry) -> None:
    with_record(shell, entry, lambda record: shell.go(ToRanking(record)))


def _fixture_name(summary: Summary) -> str:
    if not summary.fixture:
        return ""
    with contextlib.suppress(ValueError):
        return wording.day(date.fromisoformat(summary.fixture))
    return table.title if (table := tables_by_key().get(summary.fixture)) else ""


def levels_of(summary: Summary) -> str:
    weakest, strongest = Level(summary.weakest_level).label, Level(summary.level).label
    return strongest if weakest == strongest else tr("{weakest} to {strongest}", weakest=weakest, strongest=strongest)


def _rules_name(summary: Summary) -> str:
    """Nothing for the classic rules."""
    if not summary.options:
        return ""
    kit, players = KITS[summary.game], len(summary.opponents) + 1
    options = possible_rules(kit.rules, players, summary.options).options
    return next((preset.name for preset in kit.presets(players) if preset.options == options), tr("House rules"))


def description_of(summary: Summary) -> tuple[str, str]:
    title = [GAMES[summary.game].title]
    with contextlib.suppress(ValueError):
        started = datetime.fromisoformat(summary.started)
        title.append(f"{wording.day(started)} {started:%H:%M}")
    origins: dict[str, str] = {
        Origin.DAILY: tr("Daily deal"),
        Origin.ACADEMY: tr("Academy"),
        Origin.FILE: tr("From a file"),
        Origin.REPLAYED: tr("Replayed"),
    }
    rules = _fixture_name(summary) or _rules_name(summary)
    details = (", ".join(summary.opponents), levels_of(summary), origins.get(summary.origin), rules)
    return "  ·  ".join(title), "  ·  ".join(filter(None, details))


def is_won(summary: Summary, days: Mapping[str, DayResult]) -> bool:
    day = days.get(summary.day_key)
    return day.place == 1 if day else bool(summary.win_share)


def standing_of(summary: Summary, days: Mapping[str, DayResult]) -> tuple[str, str]:
    """A daily deal's place is that among the characters."""
    total = tr("Total: {n}", n=wording.number(GAMES[summary.game].point_sign * summary.total))
    details = f"{total}  ·  {tr('with help')}" if summary.assisted else total
    if summary.finished and (day := days.get(summary.day_key)):
        return tr("{place} of {total}", place=wording.ordinal(day.place), total=ENTRANTS), details
    if summary.finished:
        return tr("{place} place", place=wording.ordinal(summary.place)), details
    if summary.given_up:
        return tr("Given up"), details
    return tr("Round {n} of {total}", n=len(summary.perfect) + 1, total=summary.rounds), details
