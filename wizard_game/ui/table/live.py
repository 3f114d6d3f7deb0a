"""Joins the turn controller to the tabletop: the front end of a game that goes on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import LiveGame, between_moves
from wizard_game.session.turns import Turns
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Callback
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.input.actions import Action
from wizard_game.ui.shell.dialogs import Dialog, Menu
from wizard_game.ui.shell.routes import Screen, ToRules
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.advice import draw_options, draw_thinking
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.peeks import LastTrick, RoundLog
from wizard_game.ui.table.tabletop import Tabletop

if TYPE_CHECKING:
    from wizard_game.bots.advice import Verdict


class LivePlay:
    def __init__(
        self,
        shell: Shell,
        tabletop: Tabletop,
        game: LiveGame,
        *,
        finish: Callback,
        menu: Callable[[], list[Choice]],
        is_saving: Callable[[], bool] = lambda: False,
        script: Sequence[Move] = (),
    ) -> None:
        """`menu` gives the choices that follow those that every table has."""
        self._shell, self._tabletop, self._finish, self._own_menu = shell, tabletop, finish, menu
        self.turns = Turns(game, self, shell.jobs, shell.settings, is_saving, script)

    @property
    def match(self) -> Match:
        return self.turns.game.match

    @property
    def busy(self) -> bool:
        return self.turns.assistant.thinking or not (self.turns.asking or self._tabletop.timeline.paused)

    @property
    def is_showing(self) -> bool:
        return bool(self._tabletop.timeline.beat)

    def show(self, steps: Sequence[View], view: View) -> None:
        self._tabletop.animate(steps, view)

    def show_deal(self) -> None:
        self.show([between_moves(self.turns.game.view)], self.turns.game.view)

    def jump_to(self, view: View) -> None:
        self._tabletop.settle(view)

    def ask(self) -> None:
        self._tabletop.ask(self)
        if scripted := self.turns.scripted:
            self.suggest(scripted)
        self._shell.play_sound("turn")

    def withdraw_question(self) -> None:
        self._tabletop.prompt = None

    def suggest(self, move: Move) -> None:
        if prompt := self._tabletop.prompt:
            prompt.suggest(move)

    def warn(self, move: Move, verdict: Verdict) -> None:
        text = tr(
            "{move} gives away about {points} points against the best choice here.",
            move=self._tabletop.presenter.move_label(move),
            points=wording.loss(verdict.loss),
        )
        choices = [
            Choice("play anyway", tr("Play anyway"), partial(self.turns.play, move)),
            Choice("rethink", tr("Rethink"), lambda: None, main=True),
        ]
        self._shell.open(Dialog(self._shell, tr("Are you sure?"), text, choices))

    def tell_of_failure(self) -> None:
        self._shell.tell_of_failed_job()

    def finish(self) -> None:
        self._finish()

    def choose(self, move: Move) -> None:
        if (scripted := self.turns.scripted) and move != scripted:
            needed = self._tabletop.presenter.move_label(scripted)
            self._tabletop.message.refuse(tr("That is allowed, but this lesson needs: {move}", move=needed))
        else:
            self.turns.choose(move)

    def back(self) -> None:
        prompt = self._tabletop.prompt
        if self.turns.standing_in:
            self.turns.take_over()
        elif not (prompt and prompt.back()) and not self.turns.assistant.reset():
            self._open_menu()

    def tools(self, *own: Choice) -> list[Choice]:
        shell, tabletop, assistant = self._shell, self._tabletop, self.turns.assistant
        return [
            Choice(
                "hint", tr("Hint"), assistant.toggle_hint, assistant.hint_wanted, self.turns.may_hint, (Action.HINT,)
            ),
            *own,
            Choice(
                "last trick",
                tr("Last trick"),
                lambda: shell.open(LastTrick(shell, tabletop)),
                enabled=bool(tabletop.shown.tricks),
                shortcuts=(Action.LAST_TRICK,),
            ),
            Choice("log", tr("Log"), lambda: shell.open(RoundLog(shell, tabletop)), shortcuts=(Action.LOG,)),
            Choice("menu", tr("Menu"), self._open_menu),
        ]

    def draw_coach(self, table: Table) -> None:
        """Comes before the prompt, which shows the figures too."""
        assistant, prompt = self.turns.assistant, self._tabletop.prompt
        if prompt:
            prompt.asking.options = assistant.hint
        if assistant.thinking:
            draw_thinking(table, self._shell.now)
        elif assistant.hint and prompt:
            fewest = 0 if prompt.shows_figures else 2
            draw_options(table, self._tabletop.presenter, prompt.view, assistant.hint, tr("Hint"), fewest=fewest)

    def _open_menu(self) -> None:
        self._shell.open(Menu(self._shell, self._menu))

    def _menu(self) -> list[Choice]:
        go = self._shell.go
        return [
            Choice("resume", tr("Back to the table"), lambda: None, main=True),
            Choice("rules", tr("Rules"), partial(go, ToRules(self.match.rules.key, offers_lesson=False))),
            Choice("settings", tr("Settings"), partial(go, Screen.SETTINGS)),
            Choice("keys", tr("Keys"), partial(go, Screen.KEYS)),
            *self._own_menu(),
        ]
