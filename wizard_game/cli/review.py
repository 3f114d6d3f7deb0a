"""`wizard-game review FILE`."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_game.cli.arguments import CommandError
from wizard_game.core.errors import printable
from wizard_game.session.record import RecordError
from wizard_game.storage.record_files import load_record

if TYPE_CHECKING:
    from wizard_game.session.coaching.review import Judged, Review

NAME = "review"
SUMMARY = "Judge and explain one seat's decisions."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a game record")
    parser.add_argument("--seat", type=int, metavar="N", help="from 0 (default: the person's, or else 0)")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each decision")


def run(arguments: argparse.Namespace) -> int:
    # Imported here, so that the window starts without the coach.
    from wizard_game.coach.analysis import analyse
    from wizard_game.coach.sentences import told
    from wizard_game.session.coaching.review import Judged, Review

    try:
        record = load_record(arguments.file)[0]
        record.check_hand_is_given(record.viewer if arguments.seat is None else arguments.seat)
    except RecordError as error:
        raise CommandError(f"{arguments.file}: {error}") from None
    if arguments.seat is not None and not 0 <= arguments.seat < len(record.seats):
        raise CommandError(f"{arguments.file}: no seat {arguments.seat}; its seats are 0 to {len(record.seats) - 1}")
    review, names = Review(record, arguments.seat), [seat.name for seat in record.seats]
    for moment in review.moments:
        analysis = analyse(moment.view, record.levels, moment.move, for_points=record.is_for_points)
        review.analyses[moment.key] = analysis
        judged, text = Judged(moment, analysis), told(analysis.explanation_of(moment.move), moment.view, names)
        if arguments.json:
            print(json.dumps(_fields(judged, text)), flush=True)
        elif judged.points_lost:
            print(_heading(judged), printable(f"  {text}"), sep="\n", flush=True)
    if not arguments.json:
        print(*map(printable, _summary(review)), sep="\n")
    return 0


def _fields(judged: "Judged", text: str) -> dict[str, object]:
    (point, _, move, _), analysis = judged
    return {
        "round": point.round_index + 1,
        "move": point.move_index + 1,
        "played": str(move),
        "best": str(analysis.best),
        "loss": round(judged.assessment.loss, 2),
        "mistake": judged.assessment.mistake,
        "idea": analysis.explanation_of(move).idea,
        "text": text,
    }


def _heading(judged: "Judged") -> str:
    (point, _, move, _), idea = judged.moment, judged.assessment.explanation.idea
    loss = f"{move.label} loses {judged.points_lost:.1f} points against {judged.analysis.best.label}"
    return f"{point.label.capitalize()}: {loss}." + (f" {idea.label}." if idea else "")


def _summary(review: "Review") -> Iterator[str]:
    from wizard_game.session.coaching.story import Story

    story = Story(review, range(len(review.record.rounds)))
    for kind, (decisions, mistakes, lost) in (("calls", story.calls), ("play", story.play)):
        name = review.record.seats[review.seat].name
        yield f"{name}, {kind}: {decisions - mistakes} of {decisions} sound; points lost: {lost:.1f}"
    if costliest := story.costliest_idea:
        yield f"To work on: {costliest[0].label}."
