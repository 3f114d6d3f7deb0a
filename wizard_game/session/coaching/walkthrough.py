"""The places at which a review stops: each of the seat's decisions, and each finished trick."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from wizard_game.core.cards import Card
from wizard_game.core.events import TrickTaken
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import between_moves, has_choice
from wizard_game.session.record import Point, Record


class Stop(NamedTuple):
    point: Point
    view: View
    hands: tuple[tuple[Card, ...], ...]
    """Everyone's, for looking at only. Nothing is judged by them."""
    move: Move | None
    """What the seat chose here, or None at a finished trick."""

    @property
    def open_view(self) -> View:
        return replace(self.view, hands=self.hands)


def stops_of(record: Record, rounds: Container[int]) -> list[Stop]:
    match, stops = record.fresh_match(), []
    latest = match.view(record.viewer)

    def stop(view: View, move: Move | None) -> None:
        stops.append(Stop(point, view, tuple(map(tuple, match.round.hands)), move))

    def stop_at_finished_trick() -> None:
        """Adds a stop for a trick that was just taken.

        It is shown as it was after the event before, since its last card may yet have been declared.
        """
        nonlocal latest
        if isinstance(match.round.log[-1], TrickTaken):
            stop(latest, None)
        latest = between_moves(match.view(record.viewer))

    for point, move in record.moves():
        wanted = point.round_index in rounds
        if wanted and has_choice(match, record.viewer) and point not in record.played_for_person:
            stop(match.view(record.viewer), move)
        match.apply(move, stop_at_finished_trick if wanted else None)
    return stops
