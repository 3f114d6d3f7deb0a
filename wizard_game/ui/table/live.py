"""Joins the turn controller to the tabletop: the front end of a game that goes on."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import LiveGame, between_moves
from wizard_game.session.turns import Turns
from wizard_game.ui.controls.frame import Callback
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.input.actions import Action
from wizard_game.ui.input.bindings import keys_for
from wizard_game.ui.shell.dialogs import Menu
from wizard_game.ui.shell.routes import Screen, ToRules
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.arranging import sort_anew
from wizard_game.ui.table.coach.commentary import draw_explanation, verdict
from wizard_game.ui.table.coach.hint import HintPanel
from wizard_game.ui.table.coach.note import draw_note, draw_thinking
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.tracker import draw_tracker
from wizard_game.ui.table.peeks import peeks
from wizard_game.ui.table.tabletop import Tabletop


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
        self._hint = HintPanel(shell, tabletop)

    @property
    def match(self) -> Match:
        return self.turns.game.match

    @property
    def busy(self) -> bool:
        assistant = self.turns.assistant
        is_waiting = assistant.thinking or bool(assistant.hint and assistant.consultation.thinking)
        return is_waiting or not (self.turns.asking or self._tabletop.timeline.paused)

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
        scripted = self.turns.scripted
        self._tabletop.ask(
            self, tr("Your turn: play {card}", card=scripted.label) if isinstance(scripted, Card) else ""
        )
        if scripted:
            self.suggest(scripted)
        self._shell.play_sound("turn")

    def withdraw_question(self) -> None:
        self._tabletop.prompt = None

    def suggest(self, move: Move) -> None:
        self._hint.suggest(move)

    def warn(self) -> None:
        if prompt := self._tabletop.prompt:
            prompt.scene.focus = "rethink"
        self._shell.play_sound("refuse")

    def tell_of_failure(self) -> None:
        self._shell.tell_of_failed_job()

    def finish(self) -> None:
        self._finish()

    def choose(self, move: Move) -> None:
        if (scripted := self.turns.scripted) and move != scripted:
            needed = scripted.label
            self._tabletop.message.refuse(tr("That is allowed, but this lesson needs: {move}", move=needed))
        else:
            self.turns.choose(move)

    def back(self) -> None:
        prompt = self._tabletop.prompt
        if self.turns.standing_in:
            self.turns.take_over()
        elif not (prompt and prompt.back()) and not self.turns.assistant.dismiss():
            self._open_menu()

    def tools(self, *own: Choice) -> list[Choice]:
        shell, tabletop, assistant = self._shell, self._tabletop, self.turns.assistant
        return [
            Choice(
                "hint", tr("Hint"), assistant.toggle_hint, assistant.hint_wanted, self.turns.may_hint, (Action.HINT,)
            ),
            *own,
            *peeks(shell, tabletop),
            Choice("menu", tr("Menu"), self._open_menu),
        ]

    def draw_coach(self, table: Table, *, shows_tracker: bool = False) -> bool:
        """Comes before the prompt, which shows the figures too. Returns whether the left side is taken."""
        assistant, tabletop, right = self.turns.assistant, self._tabletop, table.layout.right_side
        tabletop.analysis = assistant.hint
        if move := assistant.warned_of:
            self._draw_warning(table, move)
            return True
        game, tracks = self.turns.game, shows_tracker and table.view.decision is Card
        is_shown = bool(assistant.hint and not assistant.thinking) and self._hint.draw(
            table, assistant.consultation, game.record, game.point, with_figures=not tracks
        )
        if tracks or (shows_tracker and not is_shown):
            draw_tracker(table, right)
        if is_thinking := assistant.thinking or bool(assistant.hint and not is_shown):
            key = keys_for(Action.BACK, pad=table.ui.pad)
            draw_thinking(table, self._shell.now, tr("Thinking… {key} cancels.", key=key))
        return is_thinking or is_shown

    def _draw_warning(self, table: Table, move: Move) -> None:
        game, assistant = self.turns.game, self.turns.assistant
        if analysis := assistant.consultation.known_about(move):
            choices = [
                Choice("play anyway", tr("Play anyway"), partial(self.turns.play, move)),
                Choice("rethink", tr("Rethink"), partial(self._rethink, analysis.best), main=True),
            ]
            draw_explanation(table, self._shell, game.record, game.point, analysis, move)
            draw_note(table, table.layout.right_side, tr("Are you sure?"), f"{verdict(analysis, move)}.", choices)

    def _rethink(self, better: Move) -> None:
        self.turns.assistant.dismiss()
        self.suggest(better)

    def _open_menu(self) -> None:
        self._shell.open(Menu(self._shell, self._menu))

    def _menu(self) -> list[Choice]:
        go = self._shell.go
        return [
            Choice("resume", tr("Back to the table"), lambda: None, main=True),
            Choice("sort", tr("Sort the hand another way"), partial(sort_anew, self._shell)),
            Choice("rules", tr("Rules"), partial(go, ToRules(self.match.rules.edition, offers_lesson=False))),
            Choice("settings", tr("Settings"), partial(go, Screen.SETTINGS)),
            Choice("keys", tr("Keys"), partial(go, Screen.KEYS)),
            *self._own_menu(),
        ]
