"""The title screen."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from wizard_game import __version__
from wizard_game.core.language import tr
from wizard_game.storage.settings import GAME_KEYS
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, choice_button, two_line_button
from wizard_game.ui.drawing import backdrops
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.shell.routes import Screen, ToLearning, ToLesson, ToRules, ToSavedGame
from wizard_game.ui.shell.scene import Scene, Shell

if TYPE_CHECKING:
    from wizard_game.session.summary import Summary

_LONGEST_LOADING_SECONDS = 2


class TitleScene(Scene):
    """Continue leads to the game that was played last, or else to the newest unfinished one.

    The first frame knows only the settings. The games and the progress are read once it is up.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        settings = shell.settings
        self._unfinished: tuple[str, Summary | None] | None = (
            (settings.last_game, None) if settings.has_unfinished else None
        )
        self._has_games = bool(settings.last_game)
        self._looked = self._searching = False
        self._looked_at = 0.0
        self._words: Mapping[str, str] = {}
        self._worded_for: object = None

    @property
    def busy(self) -> bool:
        return self._searching or not self._looked or self._worded_for is None

    @property
    def loading(self) -> bool:
        """Enter must not start a new game for want of knowing that there is one to continue."""
        return not self._looked or (self._searching and self.shell.now < self._looked_at + _LONGEST_LOADING_SECONDS)

    def uncovered(self) -> None:
        self._looked, self._worded_for = False, None

    def back(self) -> None:
        self.focus = "quit"

    def update(self, seconds: float) -> bool:
        if not self.shell.now:
            return False
        library, before = self.shell.library, (self._unfinished, self._has_games)
        if not self._looked:
            self._look_for_last_game()
        elif self._searching and not library.listing:
            newest = next((each for each in library.entries if not each.summary.over), None)
            self._unfinished = (newest.stamp.name, newest.summary) if newest else None
            self._searching = library.busy and not newest
        if has_changed := (self._unfinished, self._has_games) != before:
            self.focus = None
        if not self._searching:
            self.shell.settings.has_unfinished = bool(self._unfinished)
        return self._word_standing() or has_changed

    def draw(self, ui: Frame) -> None:
        column = Box(ui.stage.x + ui.stage.w * 0.085, ui.stage.centre[1] - 330, 480, 660)
        logo, rest = column.cut_top(156, 18)
        ui.picture("scenery/logo", logo)
        ui.script.tell("Wizard")
        rest = rest.inset(40, 0)
        for choice in self._main_choices():
            row, rest = rest.cut_top(60, 9)
            two_line_button(ui, row, choice, self._words.get(choice.key, ""))
        small, rest = rest.cut_top(6)[1].cut_top(84, 8)
        cells = (cell for row in small.rows(2, 9) for cell in row.columns(3, 9))
        for choice, cell in zip(self._small_choices(), cells, strict=True):
            choice_button(ui, cell, choice, 16)
        ui.text(tr("Version {n}", n=__version__), rest.cut_top(24)[0], 14, MUTED, align=CENTRE)
        ui.backdrop(backdrops.scenery, "title")  # last, since at the launch it is still being painted

    def _look_for_last_game(self) -> None:
        name, library = self.shell.settings.last_game, self.shell.library
        summary = library.summary_of(name) if name else None
        self._unfinished = (name, summary) if summary and not summary.over else None
        self._has_games = library.has_games
        self._looked, self._searching = True, self._has_games and not self._unfinished
        self._looked_at = self.shell.now
        if self._searching:
            library.refresh()

    def _word_standing(self) -> bool:
        shell = self.shell
        if self._worded_for == (state := (shell.chronicle.revision, date.today(), self._unfinished)):
            return False
        from wizard_game.ui.scenes.menus.standing import words_on_standing

        unfinished, self._worded_for = self._unfinished and self._unfinished[1], state
        self._words = words_on_standing(shell.chronicle, shell.settings.game, date.today(), unfinished)
        return True

    def _main_choices(self) -> list[Choice]:
        go, first = self.shell.go, []
        if self._unfinished:
            first = [Choice("continue", tr("Continue"), partial(go, ToSavedGame(self._unfinished[0])), main=True)]
        elif not (self._has_games or self.shell.settings.has_played):
            first = [Choice("lesson", tr("Learn to play"), partial(go, ToLesson(GAME_KEYS[0])), main=True)]
        return [
            *first,
            Choice("new game", tr("Play"), partial(go, Screen.SETUP), not first and self._has_games),
            Choice("academy", tr("Academy"), partial(go, Screen.ACADEMY), not first and not self._has_games),
            Choice("daily", tr("Daily deal"), partial(go, Screen.DAILY)),
            Choice("puzzles", tr("Puzzles"), partial(go, Screen.PUZZLES)),
        ]

    def _small_choices(self) -> list[Choice]:
        go, game = self.shell.go, self.shell.settings.game
        return [
            Choice("profile", tr("Your page"), partial(go, Screen.PROFILE)),
            Choice("history", tr("History"), partial(go, Screen.HISTORY)),
            Choice("learn", tr("Learn"), partial(go, ToLearning(game))),
            Choice("rules", tr("Rules"), partial(go, ToRules(game, offers_lesson=True))),
            Choice("settings", tr("Settings"), partial(go, Screen.SETTINGS)),
            Choice("quit", tr("Quit"), partial(go, Screen.EXIT)),
        ]
