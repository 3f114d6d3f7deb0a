"""The title screen."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from wizard_game import __version__
from wizard_game.core.language import tr, tr_in
from wizard_game.storage.settings import GAME_KEYS
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, choice_button, progress_bar, two_line_button
from wizard_game.ui.drawing import backdrops
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.shell.routes import Screen, ToLesson, ToSavedGame, ToTraining
from wizard_game.ui.shell.scene import Scene, Shell

_LONGEST_LOADING_SECONDS = 2


class TitleScene(Scene):
    """Continue leads to the game that was played last, or else to the newest unfinished one.

    The first frame knows only the settings. The games and the progress are read once it is up.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        settings = shell.settings
        self._unfinished = settings.last_game if settings.has_unfinished else ""
        self._has_games = bool(settings.last_game)
        self._looked_on: date | None = None
        self._looked_at, self._revision = 0.0, 0
        self._words: Mapping[str, str] = {}

    @property
    def busy(self) -> bool:
        return not self._looked_on or self.shell.career.busy or self._revision != self.shell.career.revision

    @property
    def loading(self) -> bool:
        """Enter must not start a new game for want of knowing that there is one to continue."""
        if not self._looked_on:
            return True
        is_unsure = not (self.shell.career.is_reading and self._unfinished) and self.busy
        return is_unsure and self.shell.now < self._looked_at + _LONGEST_LOADING_SECONDS

    def uncovered(self) -> None:
        self._looked_on = None

    def back(self) -> None:
        self.focus = "quit"

    def update(self, seconds: float) -> bool:
        if not self.shell.now:
            return False
        career, settings = self.shell.career, self.shell.settings
        if self._looked_on != date.today():
            self._looked_on, self._looked_at = date.today(), self.shell.now
            career.refresh()
        if self._revision == career.revision:
            return False
        from wizard_game.ui.scenes.menus.standing import words_on_standing

        last, before = career.games.find(settings.last_game), (self._unfinished, self._has_games)
        game = last if last in career.games.unfinished else next(iter(career.games.unfinished), None)
        self._unfinished, self._has_games = game.name if game else "", bool(career.games.entries)
        self._revision, settings.has_unfinished = career.revision, bool(game)
        self._words = words_on_standing(career, settings.game, game and game.summary)
        if (self._unfinished, self._has_games) != before:
            self.focus = None
        return True

    def draw(self, ui: Frame) -> None:
        column = Box(ui.stage.x + ui.stage.w * 0.085, ui.stage.centre[1] - 330, 480, 660)
        logo, rest = column.cut_top(156, 18)
        ui.picture("scenery/logo", logo)
        ui.script.tell("Wizard")
        rest = rest.inset(40, 0)
        for choice in self._main_choices():
            row, rest = rest.cut_top(66, 10)
            two_line_button(ui, row, choice, self._words.get(choice.key, ""))
        small, rest = rest.cut_top(6)[1].cut_top(44, 8)
        for choice, cell in zip(self._small_choices(), small.columns(3, 9), strict=True):
            choice_button(ui, cell, choice, 17)
        line = rest.cut_top(24)[0]
        if self._looked_on and self.shell.career.is_reading:
            words, bar = line.columns(2, 10)
            ui.text(tr("Reading your games…"), words, 14, MUTED, align=RIGHT)
            progress_bar(ui, bar.centred(bar.w, 10), self.shell.career.share_read)
        else:
            ui.text(tr("Version {n}", n=__version__), line, 14, MUTED, align=CENTRE)
        ui.backdrop(backdrops.scenery, "title")  # last, since at the launch it is still being painted
        if self._revision and not ui.unfinished:
            from wizard_game.ui.table.preparing import prepare_table

            prepare_table(ui, self.shell.settings)

    def _main_choices(self) -> list[Choice]:
        go, first = self.shell.go, []
        if self._unfinished:
            first = [Choice("continue", tr("Continue"), partial(go, ToSavedGame(self._unfinished)), main=True)]
        elif not (self._has_games or self.shell.settings.has_played):
            first = [Choice("lesson", tr("Learn to play"), partial(go, ToLesson(GAME_KEYS[0])), main=True)]
        return [
            *first,
            Choice("new game", tr("Play"), partial(go, Screen.SETUP), not first and self._has_games),
            Choice("academy", tr("Academy"), partial(go, Screen.ACADEMY), not first and not self._has_games),
            Choice("daily", tr("Daily"), partial(go, Screen.DAILY)),
            Choice("train", tr("Train"), partial(go, ToTraining(self.shell.settings.game))),
        ]

    def _small_choices(self) -> list[Choice]:
        go = self.shell.go
        return [
            Choice("profile", tr_in("the player’s page", "You"), partial(go, Screen.PROFILE)),
            Choice("settings", tr("Settings"), partial(go, Screen.SETTINGS)),
            Choice("quit", tr("Quit"), partial(go, Screen.EXIT)),
        ]
