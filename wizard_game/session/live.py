"""A game being played: the match, its record, and undo."""

from collections.abc import Callable
from dataclasses import replace

from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.core.round import Round
from wizard_game.core.view import View
from wizard_game.session.record import Point, Record


def apply_watched(match: Match, move: Move, look: Callable[[], View]) -> list[View]:
    """Applies the move, and returns a view for each event that it caused: that event ends the view's log."""
    steps: list[View] = []
    match.apply(move, lambda: steps.append(between_moves(look())))
    return steps


def between_moves(view: View) -> View:
    """The view with nobody to move, as it is while an event is being shown."""
    return replace(view, to_move=None, decision=None, legal=())


def has_choice(match: Match | Round, seat: int) -> bool:
    return match.to_move == seat and ((legal := match.legal()) is None or len(legal) > 1)


def _advised(record: Record, point: Point) -> Record:
    given = record.known_help
    return record.with_help(given._replace(advised=given.advised | {point}) if given.leaves_alone(point) else given)


class LiveGame:
    """A game in play. It hands each new state of the record to `save`."""

    def __init__(self, record: Record, save: Callable[[Record], None]) -> None:
        self.seat = record.viewer
        self._save = save
        self._load(record)

    @property
    def over(self) -> bool:
        return self.match.finished or self.record.given_up

    @property
    def waits_for_person(self) -> bool:
        return not self.over and self.match.to_move in self.record.people and not self.match.round.blind_move()

    @property
    def can_undo(self) -> bool:
        return bool(self._choices) and not self.over

    @property
    def point(self) -> Point:
        """Where the next move will stand."""
        index = self.match.round.index
        return Point(index, len(self.record.rounds[index].moves))

    def play(self, move: Move, *, for_person: bool = False) -> list[View]:
        """`for_person` says that the Master stands in, should this be the person's decision."""
        point, chosen = self.point, has_choice(self.match, self.seat)
        steps = apply_watched(self.match, move, lambda: self.match.view(self.seat))
        record = self.record.with_move(point.round_index, move)
        if chosen and record.people:
            self._choices.append(point)
            if for_person:
                record = replace(_advised(record, point), played_for_person=record.played_for_person | {point})
        self.view = self.match.view(self.seat)
        self._change(record)
        return steps

    def undo(self) -> None:
        """Goes back to the last time that the person had a choice."""
        point, given = self._choices[-1], self.record.known_help
        seen, index = given.cards_seen_from, point.round_index
        unaided = tuple(
            move for at, move in self.record.moves() if at.round_index == index and not (seen and at >= seen)
        )
        self._load(self.record.cut_at(point))
        self._change(self.record.with_help(given._replace(before_undo={index: unaided, **given.before_undo})))

    def mark_assisted(self) -> None:
        self._change(self.record.with_help(self.record.known_help))

    def note_hint(self) -> None:
        self._change(_advised(self.record, self.point))

    def note_warning(self, move: Move) -> None:
        given = self.record.known_help
        held_back = {**given.held_back, self.point: move} if given.leaves_alone(self.point) else given.held_back
        self._change(self.record.with_help(given._replace(held_back=held_back)))

    def note_cards_seen(self) -> None:
        self._change(self.record.with_cards_seen())

    def give_up(self) -> None:
        self._change(replace(self.record, given_up=True))

    def _load(self, record: Record) -> None:
        self.record = record
        self.match = record.fresh_match()
        self._choices: list[Point] = []
        for point, move in record.moves():
            if record.people and has_choice(self.match, self.seat):
                self._choices.append(point)
            self.match.apply(move)
        self.view = self.match.view(self.seat)

    def _change(self, record: Record) -> None:
        self.record = record
        self._save(record)
