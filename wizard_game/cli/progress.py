"""`wizard-game progress`."""

import argparse
import contextlib
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from wizard_game.cli.arguments import PROGRAM, complain
from wizard_game.core.errors import printable
from wizard_game.storage.folder import PlayerFolder, player_home
from wizard_game.storage.log import logging_to

if TYPE_CHECKING:
    from wizard_game.career.store import Career

NAME = "progress"
SUMMARY = "Print what the player has won."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    # Imported here, so that the other commands start without them.
    from tqdm import tqdm

    from wizard_game.career.store import Career

    folder = PlayerFolder(player_home())
    with logging_to(folder.log), contextlib.closing(folder), contextlib.closing(Career(folder)) as career:
        with tqdm(total=100, desc="Reading the games", bar_format="{l_bar}{bar}", delay=1, disable=None) as bar:
            career.read_all(lambda share: bar.update(round(100 * share) - bar.n))
        fields = _fields(career)
    while not folder.notices.empty():
        complain(f"{PROGRAM}: {folder.notices.get()}")
    print(json.dumps(fields) if arguments.json else "\n".join(map(printable, _lines(fields))))
    return 0


def _fields(career: "Career") -> dict[str, Any]:
    honours, progress = career.honours, career.progress
    stars = {table: sorted(frozenset[str]().union(*attempts.values())) for table, attempts in honours.attempts.items()}
    levels = {game: each.strengths.estimate for game, each in progress.items()}
    return {
        "games": len(career.games.entries),
        "stars": {table: won for table, won in sorted(stars.items()) if won},
        "days": {
            key: {name: value for name, value in day._asdict().items() if value is not False}
            for key, day in sorted(honours.days.items())
        },
        "seasons": {game: [each.place for each in honours.seasons(game) if each.final] for game in progress},
        "achievements": sorted(honours.achievements),
        "puzzles": {
            game: {
                "rating": round(each.rating.value, 1),
                "tried": len(each.puzzles),
                "solved": sum(tried.is_solved for tried in each.puzzles.values()),
                "mistakes": each.mistakes,
            }
            for game, each in progress.items()
        },
        "levels": {game: level and round(level.likeliest, 2) for game, level in levels.items()},
    }


def _lines(fields: dict[str, Any]) -> Iterator[str]:
    yield f"Games: {fields['games']}"
    yield f"Stars: {sum(map(len, fields['stars'].values()))}"
    yield f"Daily deals: {len(fields['days'])}"
    yield f"Seasons: {sum(map(len, fields['seasons'].values()))}"
    yield f"Achievements: {', '.join(fields['achievements']) or 'none'}"
    for game, puzzles in fields["puzzles"].items():
        level = fields["levels"][game] or "not rated yet"
        tally = "puzzle rating {rating:.0f}, solved {solved} of {tried}; mistakes to come back: {mistakes}"
        yield f"{game.capitalize()}: level {level}; {tally.format_map(puzzles)}"
