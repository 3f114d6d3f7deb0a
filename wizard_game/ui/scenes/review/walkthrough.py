"""Stepping through a review's decisions and tricks, at the table."""

from functools import partial

from wizard_game.core.language import tr
from wizard_game.session.coaching.review import Judged
from wizard_game.session.coaching.walkthrough import Stop, stops_of
from wizard_game.session.record import Point
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import Choice, button
from wizard_game.ui.input.actions import Action
from wizard_game.ui.scenes.playing.watching import ReferenceBotScene
from wizard_game.ui.scenes.review.retry import RetryScene
from wizard_game.ui.scenes.review.telling import Telling
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.routes import ToPlayingOn
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.animation.beats import takes_the_trick
from wizard_game.ui.table.coach.commentary import Commentary, place_of, verdict
from wizard_game.ui.table.coach.note import draw_note
from wizard_game.ui.table.parts.picture import Table


class WalkthroughScene(TableScene):
    def __init__(self, shell: Shell, telling: Telling, point: Point | None) -> None:
        self.stops = stops_of(telling.record, telling.story.rounds)
        super().__init__(shell, telling.record, self.stops[0].view)
        self._telling = telling
        self._face_up = False
        self._commentary: Commentary | None = None
        self._seek(next((index for index, stop in enumerate(self.stops) if stop.point == point), 0))

    @property
    def stop(self) -> Stop:
        return self.stops[self._index]

    @property
    def _judged(self) -> Judged | None:
        stop = self.stop
        return next(
            (each for each in self._telling.story.judged if stop.move and each.moment.point == stop.point), None
        )

    @property
    def busy(self) -> bool:
        return super().busy or self._telling.busy

    def update(self, seconds: float) -> bool:
        return self._telling.update() | super().update(seconds)

    def heading(self) -> str:
        return place_of(self.stop.view)

    def note(self) -> str:
        return ""

    def waiting_status(self, ui: Frame) -> str:
        stop = self.stop
        if stop.move is None:
            return takes_the_trick(stop.view.trick, self.tabletop.seats)
        if judged := self._judged:
            return verdict(judged.analysis, stop.move)
        return tr("You chose: {move}", move=stop.move.label)

    def tools(self) -> list[Choice]:
        record, stop = self._telling.record, self.stop
        play_on = partial(self.shell.go, ToPlayingOn(record, stop.point))
        watch = partial(ReferenceBotScene, self.shell, record, stop.point.round_index)
        has_all_hands = not record.has_unknown_hands
        return [
            Choice(
                "watch",
                tr("Watch the Master"),
                lambda: self.shell.open(watch()),
                enabled=has_all_hands and bool(record.people),
            ),
            Choice("play on", tr("Play on from here"), play_on, enabled=bool(stop.move and record.people)),
            Choice(
                "face up",
                tr("All hands face up"),
                self._turn_hands,
                self._face_up,
                has_all_hands,
                shortcuts=(Action.ALL_HANDS,),
            ),
            Choice("back", tr("Back"), self.back),
        ]

    def draw_sides(self, table: Table) -> None:
        self._draw_steps(table)
        zone, telling, judged = table.layout.left_side, self._telling, self._judged
        if judged and telling.story.withholds(judged):
            review = telling.story.review
            choices = [
                Choice("retry", tr("Try it again"), lambda: self.shell.open(RetryScene(self.shell, review, judged))),
                Choice("answer", tr("Show the answer"), partial(review.answered.add, self.stop.point)),
            ]
            draw_note(table, zone, tr("A mistake"), tr("Can you find a better choice?"), choices)
        elif judged:
            (point, _, move, _), self.tabletop.analysis = judged
            self._commentary = self._commentary or Commentary(self.shell, telling.record, point, judged.analysis, move)
            self._commentary.draw(table, self.game_ui.presenter)
        elif self.stop.move:
            draw_note(table, zone, tr("Coach"), tr("This decision has not been judged yet."))

    def _draw_steps(self, table: Table) -> None:
        index, here, bar = self._index, self.stop.point.round_index, table.layout.status
        firsts = {stop.point.round_index: n for n, stop in reversed(list(enumerate(self.stops)))}
        steps = (
            ("previous round", tr("Previous round"), "«", firsts.get(here - 1, -1), Action.PAGE_UP),
            ("previous", tr("Previous"), "‹", index - 1, Action.LEFT),
            ("next", tr("Next"), "›", index + 1, Action.RIGHT),
            ("next round", tr("Next round"), "»", firsts.get(here + 1, -1), Action.PAGE_DOWN),
        )
        cells = bar.cut_right(176)[0].columns(len(steps), 6)
        for (key, label, sign, target, shortcut), cell in zip(steps, cells, strict=True):
            control = Control(key, cell, partial(self._seek, target), 0 <= target < len(self.stops), label=label)
            control.shortcuts, control.repeatable = (shortcut,), True
            button(table.ui, control, sign, gold=key == "next", preferred=key == "next", size=26)

    def _turn_hands(self) -> None:
        self._face_up = not self._face_up
        self._seek(self._index)

    def _seek(self, index: int) -> None:
        focus, self._index = self.focus, index
        self._commentary = None
        self.tabletop.settle(self.stop.open_view if self._face_up else self.stop.view)
        self.focus, self.tabletop.raised = focus, self.stop.move
