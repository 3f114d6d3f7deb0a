"""`wizard-game replay FILE...`."""

import argparse
import json
from itertools import accumulate
from pathlib import Path

from wizard_game.cli.arguments import PROGRAM, complain
from wizard_game.core.errors import printable
from wizard_game.core.match import Match
from wizard_game.session.record import Record, RecordError
from wizard_game.storage.record_files import load_record

NAME = "replay"
SUMMARY = "Check game records and print their score sheets."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a game record")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(arguments: argparse.Namespace) -> int:
    """A refused file does not stop the ones after it."""
    status = 0
    for path in arguments.files:
        try:
            record, match = load_record(path)
        except RecordError as error:
            complain(f"{PROGRAM}: {path}: {error}")
            status = 1
        else:
            print(json.dumps(_report(match)) if arguments.json else _score_sheet(path, record, match))
    return status


def _report(match: Match) -> dict[str, object]:
    legal = match.legal()
    return {
        "finished": match.finished,
        "totals": match.totals,
        "winners": match.winners,
        "to_move": match.to_move,
        "legal": None if legal is None else list(map(str, legal)),
        "rounds": [{"trump": r.trump, "trick_winners": r.trick_winners, "scores": r.scores} for r in match.results],
    }


def _score_sheet(path: Path, record: Record, match: Match) -> str:
    names = [printable(seat.name) for seat in record.seats]
    running = [list(accumulate(result.scores[seat] for result in match.results)) for seat in range(len(names))]
    rows = [["Round", "Trump", *names]]
    for index, result in enumerate(match.results):
        cells = (f"{totals[index]} ({score:+})" for totals, score in zip(running, result.scores, strict=True))
        rows.append([str(index + 1), result.trump.label if result.trump else "none", *cells])
    rows.append(["Total", "", *map(str, match.totals)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = ("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    return "\n".join([f"{printable(str(path))}: {record.rules.title}", *table, _outcome(record, match, names)])


def _outcome(record: Record, match: Match, names: list[str]) -> str:
    if match.finished:
        return f"Won by {' and '.join(names[seat] for seat in match.winners)}."
    progress = f"{len(match.results)} of {len(match.rules.hand_sizes)} rounds played"
    if record.given_up:
        return f"{progress}; given up."
    return f"{progress}." if match.to_move is None else f"{progress}; to move: {names[match.to_move]}."
