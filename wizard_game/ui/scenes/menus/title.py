"""The title screen."""

from datetime import date
from functools import partial

from wizard_game import __version__
from wizard_game.core.language import tr
from wizard_game.games import GAMES
from wizard_game.session.summary import Summary
from wizard_game.storage.library import Library
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.drawing import backdrops
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.shell.dialogs import Dialog
from wizard_game.ui.shell.routes import Screen, ToDailyDeal, ToLearning, ToRules, ToSavedGame
from wizard_game.ui.shell.scene import Scene, Shell

_LONGEST_LOADING_SECONDS = 2


class TitleScene(Scene):
    """Continue leads to the game that was played last, or else to the newest unfinished one."""

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self.library = library
        self._unfinished: tuple[str, Summary] | None = None
        self._looked = self._searching = False
        self._looked_at = 0.0

    @property
    def busy(self) -> bool:
        return self._searching or not self._looked

    @property
    def loading(self) -> bool:
        """Enter must not start a new game for want of knowing that there is one to continue."""
        return not self._looked or (self._searching and self.shell.now < self._looked_at + _LONGEST_LOADING_SECONDS)

    def uncovered(self) -> None:
        self._looked = False

    def back(self) -> None:
        self.focus = "quit"

    def update(self, seconds: float) -> bool:
        library, before = self.library, self._unfinished
        if not self._looked:
            self._look_for_last_game()
        elif self._searching:
            library.poll()
            newest = next((each for each in library.entries if not each.summary.over), None)
            if not library.listing:
                self._unfinished = (newest.stamp.name, newest.summary) if newest else None
                self._searching = library.busy and not newest
        if self._unfinished != before:
            self.focus = None
        return self._unfinished != before

    def draw(self, ui: Frame) -> None:
        ui.backdrop(backdrops.castle)
        column = Box(ui.stage.x + ui.stage.w * 0.085, ui.stage.centre[1] - 310, 480, 620)
        logo, rest = column.cut_top(156, 26)
        ui.picture("scenery/logo", logo)
        rest = rest.inset(50, 0)
        for line in self._menu():
            row, rest = rest.cut_top(54 if len(line) == 1 else 46, 10)
            for choice, cell in zip(line, row.columns(len(line), 10), strict=True):
                choice_button(ui, cell, choice, 22 if len(line) == 1 else 19)
        ui.text(tr("Version {n}", n=__version__), rest.cut_top(24)[0], 14, MUTED, align=CENTRE)

    def _look_for_last_game(self) -> None:
        name = self.shell.settings.last_game
        summary = self.library.summary_of(name) if name else None
        self._unfinished = (name, summary) if summary and not summary.over else None
        self._looked, self._searching = True, not self._unfinished and self.library.has_games
        self._looked_at = self.shell.now
        if self._searching:
            self.library.refresh()

    def _menu(self) -> list[list[Choice]]:
        shell, lines = self.shell, []
        if self._unfinished:
            name, summary = self._unfinished
            label = tr("Continue  ·  round {n} of {total}", n=len(summary.perfect) + 1, total=summary.rounds)
            lines.append([Choice("continue", label, partial(shell.go, ToSavedGame(name)), main=True)])
        lines.append([Choice("new game", tr("New game"), partial(shell.go, Screen.SETUP), not self._unfinished)])
        learn = partial(shell.go, ToLearning(shell.settings.game))
        return [
            *lines,
            [
                Choice("learn", tr("Learn") if shell.settings.has_played else tr("Learn to play"), learn),
                Choice("puzzles", tr("Puzzles"), partial(shell.go, Screen.PUZZLES)),
            ],
            [
                Choice("daily", tr("Daily deal"), self._offer_daily_deals),
                Choice("rules", tr("Rules"), partial(shell.go, ToRules(shell.settings.game, offers_lesson=True))),
            ],
            [
                Choice("history", tr("History"), partial(shell.go, Screen.HISTORY)),
                Choice("statistics", tr("Statistics"), partial(shell.go, Screen.STATISTICS)),
            ],
            [
                Choice("settings", tr("Settings"), partial(shell.go, Screen.SETTINGS)),
                Choice("quit", tr("Quit"), partial(shell.go, Screen.EXIT)),
            ],
        ]

    def _offer_daily_deals(self) -> None:
        text = tr("A full game. Today, everyone gets the same cards against the same three Experts.")
        shell = self.shell
        games = [
            Choice(key, game.title, partial(shell.go, ToDailyDeal(key, date.today())), key == shell.settings.game)
            for key, game in GAMES.items()
        ]
        shell.open(Dialog(shell, tr("Daily deal"), text, [*games, Choice("cancel", tr("Cancel"), lambda: None)]))
