"""`wizard-game advise FILE`."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from wizard_game.bots.roster import Level
from wizard_game.cli.arguments import CommandError
from wizard_game.core.match import Match
from wizard_game.session.json_text import MOST_BYTES
from wizard_game.session.record import Record, RecordError
from wizard_game.session.record_text import read_record
from wizard_game.storage.record_files import load_record

NAME = "advise"
SUMMARY = "Print a bot's move for the seat to move."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument("file", metavar="FILE", help="a game record, or - to answer one record a line from stdin")
    parser.add_argument("--level", type=str.lower, choices=levels, default="master", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the bot's seed (default: %(default)s)")
    parser.add_argument("--json", action="store_true", help="print the move and each option's odds as JSON")


def run(arguments: argparse.Namespace) -> int:
    def answer(record: Record, match: Match) -> None:
        print(_advice(record, match, Level(arguments.level), arguments.seed, arguments.json), flush=True)

    source = arguments.file
    try:
        if arguments.file != "-":
            answer(*load_record(Path(arguments.file)))
            return 0
        for number, line in _input_lines():
            source = f"standard input, line {number}"
            answer(*read_record(line))
    except RecordError as error:
        raise CommandError(f"{source}: {error}") from None
    return 0


def _input_lines() -> Iterator[tuple[int, bytes]]:
    if not sys.stdin:
        raise CommandError("there is no standard input to read")
    lines = iter(lambda: sys.stdin.buffer.readline(MOST_BYTES + 1), b"")
    return ((number, line) for number, line in enumerate(lines, start=1) if line.strip())


def _advice(record: Record, match: Match, level: Level, seed: int, as_json: bool) -> str:
    # Imported here, so that the window starts without the bots.
    from wizard_game.bots.choose import choose_move
    from wizard_game.coach.study import Study

    if match.to_move is None:
        raise RecordError("the game is over" if match.finished else "no listed round is left to play")
    record.check_hand_is_given(match.to_move, slice(match.round.index, match.round.index + 1))
    view, blind_move = match.view(match.to_move), match.round.blind_move()
    move = blind_move or choose_move(view, level, None, seed)
    if not as_json:
        return str(move)
    options = () if blind_move else Study(view, record.levels, move, for_points=record.is_for_points).options
    figures = [
        {"move": str(option.move), "points": round(option.points, 2), "chance": round(option.chance, 4)}
        for option in options
    ]
    return json.dumps({"move": str(move), "options": figures})
