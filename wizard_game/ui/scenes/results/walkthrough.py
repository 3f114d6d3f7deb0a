"""Stepping through a review's decisions and tricks, at the table."""

from functools import partial

from wizard_game.core.language import tr
from wizard_game.session.record import Point
from wizard_game.session.review import Moment, Review
from wizard_game.session.walkthrough import Stop
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.input.actions import Action
from wizard_game.ui.scenes.results.retry import RetryScene
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.advice import draw_note
from wizard_game.ui.table.animation.beats import takes_the_trick
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.verdicts import explanation, grade, place_of


class WalkthroughScene(TableScene):
    def __init__(self, shell: Shell, review: Review, point: Point | None) -> None:
        super().__init__(shell, review.record, review.stops[0].view)
        self._review = review
        self._face_up = False
        self._seek(next((index for index, stop in enumerate(review.stops) if stop.point == point), 0))

    @property
    def stop(self) -> Stop:
        return self._review.stops[self._index]

    @property
    def busy(self) -> bool:
        return super().busy or self._review.running

    def update(self, seconds: float) -> bool:
        return self._review.poll(self.shell.tell_of_failed_job) | super().update(seconds)

    def heading(self) -> str:
        return place_of(self.stop.view)

    def waiting_status(self) -> str:
        stop = self.stop
        if stop.move is not None:
            return tr("You chose: {move}", move=self.kit.presenter.move_label(stop.move))
        return takes_the_trick(self.tabletop.seats[stop.view.trick.winner])

    def tools(self) -> list[Choice]:
        return [
            Choice("face up", tr("All hands face up"), self._turn_hands, self._face_up, shortcuts=(Action.ALL_HANDS,)),
            Choice("back", tr("Back"), self.back),
        ]

    def draw_sides(self, table: Table) -> None:
        stops, index, here = self._review.stops, self._index, self.stop.point.round_index
        earlier = [n for n, stop in enumerate(stops) if stop.point.round_index == here - 1]
        later = [n for n, stop in enumerate(stops) if stop.point.round_index == here + 1]
        steps = (
            ("previous", tr("Previous"), index - 1, Action.LEFT),
            ("next", tr("Next"), index + 1, Action.RIGHT),
            ("previous round", tr("‹ Round"), earlier[0] if earlier else -1, Action.PAGE_UP),
            ("next round", tr("Round ›"), later[0] if later else -1, Action.PAGE_DOWN),
        )
        cells = (cell for row in table.layout.left_side.cut_bottom(94)[0].rows(2, 8) for cell in row.columns(2, 8))
        for (key, label, target, shortcut), cell in zip(steps, cells, strict=True):
            possible = 0 <= target < len(stops)
            choice = Choice(key, label, partial(self._seek, target), key == "next", possible, (shortcut,), True)
            choice_button(table.ui, cell, choice, 18)
        if (move := self.stop.move) is not None:
            self._draw_verdict(table, Moment(self.stop.point, self.stop.view, move))

    def _draw_verdict(self, table: Table, moment: Moment) -> None:
        review, zone = self._review, table.layout.right_side
        verdict = review.verdicts.get(moment.point)
        if verdict is None:
            draw_note(table, zone, tr("Coach"), tr("This decision has not been judged yet."))
        elif review.withholds(moment.point):
            room = draw_note(table, zone, tr("A mistake"), tr("Can you find a better choice?"), 96)
            retry, show = room.inset(0, 4).rows(2, 8)
            again = Choice("retry", tr("Try it again"), lambda: self.shell.open(RetryScene(self.shell, review, moment)))
            choice_button(table.ui, retry, again, 17)
            choice_button(
                table.ui, show, Choice("answer", tr("Show the answer"), partial(review.answered.add, moment.point)), 17
            )
        else:
            text = explanation(self.kit.presenter, moment.view, moment.move, verdict)
            draw_note(table, zone, grade(moment.move, verdict), text)

    def _turn_hands(self) -> None:
        self._face_up = not self._face_up
        self._seek(self._index)

    def _seek(self, index: int) -> None:
        focus, self._index = self.focus, index
        self.tabletop.settle(self.stop.open_view if self._face_up else self.stop.view)
        self.focus, self.tabletop.raised = focus, self.stop.move
