"""A game that is being played or looked at: its review, and the reference bots' games on the same cards."""

import json
import zlib
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Any

from wizard_game.bots.roster import ENGINE
from wizard_game.career import reference_bots
from wizard_game.career.background.stored_analyses import as_plain, from_plain
from wizard_game.career.results import bots_for
from wizard_game.coach.findings import Analysis
from wizard_game.core.rules import Rules
from wizard_game.session.coaching.review import Review
from wizard_game.session.new_games import counts
from wizard_game.session.record import Record, Run
from wizard_game.session.workers import jobs

Job = tuple[Callable[[], Any], Callable[[Any], object]]
"""Work for the worker, and what takes its answer."""


class FollowedGame:
    def __init__(self, record: Record) -> None:
        self.review, self.result, self._bots = Review(record), record.result, bots_for(record)
        self.runs = [Run()] * len(self._bots)
        """One for each reference bot. They move on as the work is done."""
        self.name = ""
        """The name of its file, where that is known."""
        self.rounds_kept = 0
        self.is_loaded = self.has_new_analyses = False

    @property
    def record(self) -> Record:
        return self.review.record

    @property
    def is_over(self) -> bool:
        return self.review.match.finished or self.record.given_up

    @property
    def share_run(self) -> float:
        return sum(len(run.scores) for run in self.runs) / max(1, len(self.runs) * len(self.record.rounds))

    def next_job(self) -> Job | None:
        """All bots play a round before any plays the next, and keep up with the person, for the standings."""
        record, moment = self.record, next(self.review.unjudged(), None)
        rounds, index = min(((len(run.scores), n) for n, run in enumerate(self.runs)), default=(len(record.rounds), 0))
        if not self.result and rounds < len(record.rounds) and (rounds < len(self.review.match.results) or not moment):
            job = partial(reference_bots.one_turn_on, record, self.runs[index], self._bots[index])
            return job, partial(self.runs.__setitem__, index)
        if moment:
            analyse = partial(
                jobs.analysis,
                moment.view,
                record.levels,
                record.is_for_points,
                moment.move,
                rated=counts(record.origin),
            )
            return analyse, partial(self._take_analysis, moment.key)
        return None

    def _take_analysis(self, key: str, analysis: Analysis) -> None:
        self.review.analyses[key], self.has_new_analyses = analysis, True


def kept_analyses(db: Connection, key: str, rules: Rules) -> dict[str, Analysis]:
    """The game's stored analyses. Empty if they are damaged or another engine's, so that they are made again."""
    row = db.execute("SELECT analyses FROM reviews WHERE key = ? AND engine = ?", [key, ENGINE]).fetchone()
    try:
        plain = json.loads(zlib.decompress(row[0])) if row else {}
    except zlib.error:
        return {}
    return {moment: from_plain(each, rules) for moment, each in plain.items()}


def keep_analyses(db: Connection, key: str, analyses: dict[str, Analysis]) -> None:
    packed = zlib.compress(json.dumps({moment: as_plain(each) for moment, each in analyses.items()}).encode())
    db.execute("REPLACE INTO reviews VALUES (?, ?, ?)", [key, ENGINE, packed])
