"""`wizard-game arena BOT...`. The bots are imported late, so that the window starts without them."""

from __future__ import annotations

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wizard_game.bots.roster import Character, Level
from wizard_game.cli.arguments import CommandError
from wizard_game.core.errors import RuleError, quoted, suggestion
from wizard_game.core.options import whole_number
from wizard_game.core.rules import Rules
from wizard_game.games import GAMES

if TYPE_CHECKING:
    from wizard_game.bots.arena import Entrant, Figures
    from wizard_game.bots.search.estimate import Estimate

NAME = "arena"
SUMMARY = "Play bots against each other on duplicate deals."

_MOST_DEALS, _MOST_JOBS = 1_000_000, 60
_COLUMNS = {
    "points": ("points", ".1f"),
    "margin": ("margin", "+.1f"),
    "wins": ("wins", ".0%"),
    "exact": ("exact", ".0%"),
    "overtricks": ("overtricks", "+.2f"),
    "daring": ("daring", "+.2f"),
    "spoils": ("spoils", ".0%"),
    "black_wizard": ("Black Wizard", ".0%"),
    "ms": ("ms a move", ".1f"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots", nargs="+", type=_bot, metavar="BOT", help="one for each seat: a level, as in master or adept:bram"
    )
    parser.add_argument("--game", type=str.lower, choices=GAMES, default=next(iter(GAMES)), help="default: %(default)s")
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="a house rule, as in schedule=1,3,5"
    )
    parser.add_argument(
        "--deals",
        type=partial(_count, _MOST_DEALS),
        default=10,
        metavar="N",
        help="sets of cards, each played once from every seat (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="picks the cards (default: %(default)s)")
    parser.add_argument("--jobs", type=partial(_count, _MOST_JOBS), metavar="N", help="processes (default: all cores)")
    parser.add_argument("--json", action="store_true", help="print JSON, and not a table")


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from wizard_game.bots.arena import Entrant, summary

    rules, entrants = _rules(arguments), [Entrant(*bot) for bot in arguments.bots]
    deals = list(
        tqdm(
            _played(rules, entrants, arguments),
            total=arguments.deals,
            unit="deal",
            disable=None if sys.stderr else True,
        )
    )
    standings = list(zip(entrants, map(summary, zip(*deals, strict=True)), strict=True))
    games = arguments.deals * rules.players
    if arguments.json:
        bots = [{"bot": str(entrant), **_as_json(figures)} for entrant, figures in standings]
        print(json.dumps({"game": rules.key, "options": rules.options, "games": games, "bots": bots}))
    else:
        print(f"{rules.title}, {games} games; ± is one standard error", *_table(standings), sep="\n")
    return 0


def _bot(text: str) -> tuple[Level, Character | None]:
    level, colon, character = text.lower().partition(":")
    if level not in tuple(Level):
        raise argparse.ArgumentTypeError(f"no level {quoted(level)}; {suggestion(level, map(str, Level))}")
    if colon and character not in tuple(Character):
        hint = suggestion(character, map(str, Character))
        raise argparse.ArgumentTypeError(f"no character {quoted(character)}; {hint}")
    return Level(level), Character(character) if colon else None


def _count(most: int, text: str) -> int:
    try:
        return whole_number(text, 1, most)
    except RuleError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _rules(arguments: argparse.Namespace) -> Rules:
    options: dict[str, object] = {}
    for option in arguments.option:
        name, _, value = option.partition("=")
        is_list = "," in value or (name == "schedule" and value.isdigit())
        options[name] = value.strip(",").split(",") if is_list else value
    try:
        return GAMES[arguments.game].with_options(len(arguments.bots), options)
    except RuleError as error:
        raise CommandError(str(error)) from None


def _played(rules: Rules, entrants: Sequence[Entrant], arguments: argparse.Namespace) -> Iterator[list[Figures]]:
    import multiprocessing

    from wizard_game.bots.arena import play_deal

    play, numbers = partial(play_deal, rules, entrants, arguments.seed), range(arguments.deals)
    jobs = min(arguments.jobs or os.cpu_count() or 1, len(numbers))
    if jobs == 1:
        yield from map(play, numbers)
        return
    # Ctrl+C reaches every process, and only this one should answer it.
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, numbers)


def _as_json(figures: dict[str, Estimate]) -> dict[str, object]:
    return {
        name: {"mean": round(each.mean, 4), "error": round(each.error, 4) if each.samples > 1 else None}
        for name in _COLUMNS
        if (each := figures.get(name))
    }


def _table(standings: Sequence[tuple[Entrant, dict[str, Estimate]]]) -> list[str]:
    columns = [["bot", *(str(entrant) for entrant, _ in standings)]]
    for name, (heading, style) in _COLUMNS.items():
        if any(name in figures for _, figures in standings):
            columns.append([heading, *(_cell(figures.get(name), style) for _, figures in standings)])
    widths = [max(map(len, column)) for column in columns]
    return [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in zip(*columns, strict=True)
    ]


def _cell(figure: Estimate | None, style: str) -> str:
    if figure is None:
        return "-"
    error = format(figure.error, style).strip("+%")
    return f"{figure.mean:{style}} ± {error}" if figure.samples > 1 else f"{figure.mean:{style}}"
