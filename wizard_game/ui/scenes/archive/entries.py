"""A saved game in a few words, and the way to its record."""

import contextlib
from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from wizard_game.bots.roster import Level
from wizard_game.career.academy.curriculum import tables_by_key
from wizard_game.career.daily import ENTRANTS
from wizard_game.career.games import Entry
from wizard_game.career.summary import Summary
from wizard_game.core.language import tr
from wizard_game.games import GAMES
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record
from wizard_game.ui import wording
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.games.house_rules import possible_rules
from wizard_game.ui.shell.dialogs import refuse_game
from wizard_game.ui.shell.routes import ToRanking
from wizard_game.ui.shell.scene import Shell


def with_record(shell: Shell, entry: Entry, run: Callable[[Record], None]) -> None:
    shell.wait_for(partial(shell.career.library.load, entry.name), run, partial(refuse_game, shell, entry.name))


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
    """The name of the game's rules. Empty for the classic ones."""
    if not summary.options:
        return ""
    game_ui, players = GAME_UIS[summary.game], len(summary.opponents) + 1
    options = possible_rules(game_ui.rules, players, summary.options).options
    return next((preset.name for preset in game_ui.presets(players) if preset.options == options), tr("House rules"))


def description_of(summary: Summary) -> tuple[str, str]:
    title = [GAMES[summary.game].title]
    with contextlib.suppress(ValueError):
        started = datetime.fromisoformat(summary.started)
        title.append(f"{wording.day(started)} {started:%H:%M}")
    origins: dict[str, str] = {
        Origin.DAILY: tr("Daily deal"),
        Origin.FINAL: tr("A season’s final"),
        Origin.ACADEMY: tr("Academy"),
        Origin.FILE: tr("From a file"),
        Origin.REPLAYED: tr("Replayed"),
    }
    if summary.is_asked:
        return "  ·  ".join(title), tr("Ask the coach")
    rules = _fixture_name(summary) or _rules_name(summary)
    details = (", ".join(summary.opponents), levels_of(summary), origins.get(summary.origin), rules)
    return "  ·  ".join(title), "  ·  ".join(filter(None, details))


def standing_of(summary: Summary) -> tuple[str, str]:
    """How the game stands, as a headline and its details. A daily deal's place is that among the characters."""
    total = tr("Total: {n}", n=wording.number(summary.score))
    details = f"{total}  ·  {tr('with help')}" if summary.assisted else total
    if summary.is_asked:
        return tr("An entered hand"), total if summary.perfect else ""
    if summary.finished and summary.is_day:
        place = summary.day_place
        return tr("{place} of {total}", place=wording.ordinal(place), total=ENTRANTS) if place else tr(
            "Finished"
        ), details
    if summary.finished:
        return tr("{place} place", place=wording.ordinal(summary.place)), details
    if summary.given_up:
        return tr("Given up"), details
    return tr("Round {n} of {total}", n=len(summary.perfect) + 1, total=summary.rounds), details
