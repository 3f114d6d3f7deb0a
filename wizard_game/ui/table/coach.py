"""Hints, and the warning before a blunder. The worker does the thinking."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.session import jobs
from wizard_game.session.live import has_choice
from wizard_game.session.worker import answer_of
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.dialogs import Dialog
from wizard_game.ui.table.advice import draw_options, draw_thinking
from wizard_game.ui.table.picture import Table

if TYPE_CHECKING:
    from wizard_game.bots.advice import Option, Verdict
    from wizard_game.ui.table.live import LiveTable


class Coach:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._weighing: Future[tuple[Option, ...]] | None = None
        self._checking: tuple[Move, Future[Verdict]] | None = None
        self.hint_wanted = False

    @property
    def thinking(self) -> bool:
        return bool(self._checking) or (self.hint_wanted and not self._table.options)

    def prepare(self) -> None:
        """Weighs the moves while the player does, so that a sound one need not wait for its check."""
        if self._warns():
            self._weigh()

    def toggle_hint(self) -> None:
        self.hint_wanted, self._table.options = not self.hint_wanted, ()
        if self.hint_wanted:
            self._weigh()

    def check(self, move: Move) -> None:
        """Has the table play the move, unless the player thinks again."""
        table = self._table
        if self._checking and self._checking[0] == move:
            return
        if self._checking:  # the player has changed their mind
            self._checking[1].cancel()
        if not self._warns() or self._is_known_to_be_sound(move):
            table.play(move)
        else:
            job = partial(jobs.verdict, table.game.view, move, table.game.record.levels)
            self._checking = move, table.app.jobs.submit(job)

    def cancel(self) -> bool:
        """Returns whether the coach was showing anything."""
        was_shown = self.hint_wanted or bool(self._checking)
        for future in (self._weighing, self._checking[1] if self._checking else None):
            if future:
                future.cancel()
        self._weighing = self._checking = None
        self.hint_wanted, self._table.options = False, ()
        return was_shown

    def poll(self) -> bool:
        """Returns whether the picture has changed."""
        table, thinking = self._table, self.thinking
        if self._checking and self._checking[1].done():
            (move, verdict), self._checking = self._checking, None
            self._judge(move, answer_of(verdict, table.app.tell_of_failed_job))
        elif thinking and self.hint_wanted and self._weighing and self._weighing.done() and table.prompt:
            if options := answer_of(self._weighing, table.app.tell_of_failed_job):
                table.options = options
                table.prompt.suggest(options[0].move)
                table.game.mark_assisted()
            else:
                self._weighing, self.hint_wanted = None, False
        return thinking

    def draw(self, table: Table) -> None:
        if self.thinking:
            draw_thinking(table, self._table.app.now)
        elif self._table.options and (prompt := self._table.prompt):
            draw_options(table, prompt.view, self._table.options, tr("Hint"), fewest=0 if prompt.shows_figures else 2)

    def _warns(self) -> bool:
        game = self._table.game
        return self._table.app.settings.blunder_warning and has_choice(game.match, game.seat)

    def _weigh(self) -> None:
        if self._weighing is None:
            game = self._table.game
            self._weighing = self._table.app.jobs.submit(partial(jobs.hint, game.view, game.record.levels))

    def _is_known_to_be_sound(self, move: Move) -> bool:
        weighing = self._weighing
        options = weighing.result() if weighing and weighing.done() and not weighing.exception() else ()
        allowed = self._table.kit.blunder_cost / 2
        return any(each.move == move and abs(each.points - options[0].points) < allowed for each in options)

    def _judge(self, move: Move, verdict: Verdict | None) -> None:
        table = self._table
        if not (verdict and verdict.mistake) or verdict.loss < table.kit.blunder_cost:
            table.play(move)
            return
        table.game.mark_assisted()
        text = tr(
            "{move} gives away about {points} points against the best choice here.",
            move=table.kit.presenter.move_label(move),
            points=wording.loss(verdict.loss),
        )
        choices = [
            Choice("play anyway", tr("Play anyway"), partial(table.play, move)),
            Choice("rethink", tr("Rethink"), lambda: None, main=True),
        ]
        table.app.open(Dialog(table.app, tr("Are you sure?"), text, choices))
