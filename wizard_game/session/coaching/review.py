"""Judges each of a seat's decisions by what the seat could see when it made it."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from wizard_game.coach.findings import Analysis, Assessment
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import has_choice
from wizard_game.session.record import Point, Record


class Moment(NamedTuple):
    """A decision: what the seat saw, and what it did."""

    point: Point
    view: View
    move: Move
    key: str
    """Stands for the moves up to here, so that after an undo no old analysis is taken for a new decision's."""


class Judged(NamedTuple):
    moment: Moment
    analysis: Analysis

    @property
    def assessment(self) -> Assessment:
        return self.analysis.assessments[self.moment.move]

    @property
    def points_lost(self) -> float:
        return self.assessment.points_lost


class Review:
    """Follows a game as it grows. Someone else supplies the analyses."""

    def __init__(self, record: Record, seat: int | None = None) -> None:
        self.seat = record.viewer if seat is None else seat
        self.analyses: dict[str, Analysis] = {}
        """By the moment's key."""
        self.answered: set[Point] = set()
        """The costliest decisions keep their answer to themselves until they are in here."""
        self._start(record)
        self.follow(record)

    def _start(self, record: Record) -> None:
        self.record, self.match, self._checksum = record, record.fresh_match(), 0
        self.moments: list[Moment] = []
        self._moves: list[tuple[Point, Move]] = []

    def follow(self, record: Record) -> None:
        moves = list(record.moves())
        if moves[: len(self._moves)] != self._moves or len(record.rounds) != len(self.record.rounds):
            self._start(record)
        self.record = record
        for point, move in moves[len(self._moves) :]:
            if point.move_index == 0:
                self._checksum = zlib.crc32(str(record.rounds[point.round_index].deal).encode(), self._checksum)
            self._checksum = zlib.crc32(f"{move},".encode(), self._checksum)
            if has_choice(self.match, self.seat) and point not in record.played_for_person:
                self.moments.append(Moment(point, self.match.view(self.seat), move, f"{self._checksum:x}"))
            self.match.apply(move)
        self._moves = moves

    def unjudged(self) -> Iterator[Moment]:
        return (moment for moment in self.moments if moment.key not in self.analyses)

    def judged(self, rounds: range) -> list[Judged]:
        return [
            Judged(moment, self.analyses[moment.key])
            for moment in self.moments
            if moment.point.round_index in rounds and moment.key in self.analyses
        ]
