"""A table at which a game goes on: the bots move, the person is asked, and the coach stands by."""

from __future__ import annotations

from abc import abstractmethod
from functools import partial
from typing import TYPE_CHECKING

import pygame

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.session.bot_turns import BotTurns
from wizard_game.session.live import LiveGame, between_moves, has_choice
from wizard_game.ui import navigation
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.dialogs import Menu
from wizard_game.ui.table.asking import AskingTable
from wizard_game.ui.table.coach import Coach
from wizard_game.ui.table.peeks import LAST_TRICK_KEY, LOG_KEY, LastTrick, RoundLog
from wizard_game.ui.table.picture import Table

if TYPE_CHECKING:
    from wizard_game.ui.app import App

_LONGEST_WAIT_FOR_DISK = 1.0


class LiveTable(AskingTable):
    fades_in = False

    def __init__(self, app: App, game: LiveGame, *, shows_deal: bool) -> None:
        super().__init__(app, game.record, game.view)
        self.game = game
        self.coach = Coach(self)
        self._bots = BotTurns(game, app.jobs)
        self._stand_in_round: int | None = None
        self._seconds_idle = 0.0
        if shows_deal:
            self.animate([between_moves(game.view)], game.view)

    @abstractmethod
    def finish(self) -> None:
        """The game is over, and all of it has been shown."""

    @abstractmethod
    def menu_choices(self) -> list[Choice]:
        """Those that follow the ones that every table has."""

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def busy(self) -> bool:
        return super().busy or self.coach.thinking or not (self.prompt or self.timeline.paused)

    @property
    def standing_in(self) -> bool:
        """Whether the Master is playing the rest of this round for the person."""
        return self._stand_in_round == len(self.match.results)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if not self.prompt:
            changed |= self._advance(seconds)
        return self.coach.poll() or changed

    def choose(self, move: Move) -> None:
        self.coach.check(move)

    def play(self, move: Move) -> None:
        self.coach.cancel()
        self.animate(self.game.play(move, for_person=self.standing_in), self.game.view)

    def automatic_move(self) -> Move | None:
        """None while a bot thinks."""
        return self._bots.next_move()

    def go_on(self) -> None:
        """From the summary of a round."""
        self.timeline.dismiss_pause()
        self.focus = None

    def stand_in(self) -> None:
        self.coach.cancel()
        self.game.mark_assisted()
        self._stand_in_round, self.prompt = len(self.match.results), None

    def undo(self) -> None:
        self.coach.cancel()
        self._bots.cancel()
        self._stand_in_round = None
        self.game.undo()
        self.settle(self.game.view)

    def back(self) -> None:
        if self.standing_in:
            self._stand_in_round = None
        elif not (self.prompt and self.prompt.back()) and not self.coach.cancel():
            self._open_menu()

    def closed(self) -> None:
        self.coach.cancel()
        self._bots.cancel()

    def tools(self) -> list[Choice]:
        coach, app = self.coach, self.app
        may_hint = bool(self.prompt) and has_choice(self.match, self.game.seat)
        return [
            Choice("hint", tr("Hint"), coach.toggle_hint, coach.hint_wanted, may_hint, (pygame.K_h,)),
            *self.more_tools(),
            Choice(
                "last trick",
                tr("Last trick"),
                lambda: app.open(LastTrick(self)),
                enabled=bool(self.shown.tricks),
                shortcuts=(LAST_TRICK_KEY,),
            ),
            Choice("log", tr("Log"), lambda: app.open(RoundLog(self)), shortcuts=(LOG_KEY,)),
            Choice("menu", tr("Menu"), self._open_menu),
        ]

    def more_tools(self) -> list[Choice]:
        return []

    def draw_sides(self, table: Table) -> None:
        self.coach.draw(table)

    def waiting_status(self) -> str:
        return tr("The Master is playing for you. Esc takes over.") if self.standing_in else ""

    def _open_menu(self) -> None:
        self.app.open(Menu(self.app, self._menu))

    def _menu(self) -> list[Choice]:
        app = self.app
        return [
            Choice("resume", tr("Back to the table"), lambda: None, main=True),
            Choice("rules", tr("Rules"), partial(navigation.show_rules, app, self.kit.rules.key)),
            Choice("settings", tr("Settings"), partial(navigation.show_settings, app)),
            Choice("keys", tr("Keys"), partial(navigation.show_keys, app)),
            *self.menu_choices(),
        ]

    def _advance(self, seconds: float) -> bool:
        """A bot is asked at once, so that it thinks while the last move is still being shown."""
        asks = self.needs_person()
        move = None if asks or self.game.over else self.automatic_move()
        if self.timeline.beat:
            self._seconds_idle = 0.0
            return False
        self._seconds_idle += seconds
        if self.app.folder.disk.busy and self._seconds_idle < _LONGEST_WAIT_FOR_DISK:
            return False  # the screen never gets more than a move ahead of the file
        if self.game.over:
            self.finish()
        elif asks:
            self.ask()
            self.coach.prepare()
            self.app.audio.play("turn")
        elif move is None:
            return False
        else:
            self.play(move)
        return True

    def needs_person(self) -> bool:
        if not self.game.waits_for_person or self.standing_in:
            return False
        is_forced_card = self.game.view.decision is Card and not has_choice(self.match, self.game.seat)
        return not (is_forced_card and self.app.settings.play_forced_cards)
