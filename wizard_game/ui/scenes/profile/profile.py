"""The page about the player. While it is open, saved games that have never been reviewed are taken in."""

from functools import partial
from typing import Protocol

from wizard_game.core.language import tr, tr_n
from wizard_game.ui.controls.fields import segments
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.scenes.career_scene import CareerScene, draw_reading
from wizard_game.ui.scenes.page import draw_footer, draw_page, game_titles
from wizard_game.ui.scenes.profile.games import GamesTab
from wizard_game.ui.scenes.profile.medals import MedalsTab
from wizard_game.ui.scenes.profile.skill import SkillTab
from wizard_game.ui.shell.scene import Shell


class _Tab(Protocol):
    @property
    def footnote(self) -> str: ...

    def draw(self, ui: Frame, body: Box) -> None: ...


class ProfileScene(CareerScene):
    def __init__(self, shell: Shell) -> None:
        latest = next((each.summary.game for each in shell.career.games.entries), shell.settings.game)
        self._game, self._shown, self._games_waiting, self.games_tab = latest, "skill", 0, GamesTab(shell)
        shell.progress_tracker.rates_all_games = True
        super().__init__(shell)

    def closed(self) -> None:
        self.shell.progress_tracker.rates_all_games = False

    def update(self, seconds: float) -> bool:
        before, self._games_waiting = self._games_waiting, self.shell.progress_tracker.games_waiting
        return super().update(seconds) or before != self._games_waiting

    def take_stock(self) -> None:
        shell, game = self.shell, self._game
        self.tab: _Tab
        match self._shown:
            case "skill":
                self.tab = SkillTab(shell, game)
            case "games":
                self.tab = self.games_tab.showing(game)
            case _:
                self.tab = MedalsTab(self.career.honours)

    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Your page"))
        games, tabs = page.header.cut_right(320, 14)
        names = {"skill": tr("Progress"), "games": tr("Your games"), "medals": tr("Achievements")}
        tabs = tabs.cut_right(min(tabs.w, 580))[0]
        segments(ui, "tab", tr("Your page"), tabs, names, self._shown, partial(self._choose, "_shown"))
        if self._shown != "medals":
            segments(ui, "game", tr("Game"), games, game_titles(), self._game, partial(self._choose, "_game"))
        self.tab.draw(ui, page.body)
        beside = page.footer.cut_left(150, 20)[1]
        if self._shown == "games":
            self.games_tab.draw_pager(ui, beside)
        if self.career.is_reading:
            draw_reading(ui, page.footer, self.career)
        elif self._shown == "skill" and (waiting := self._games_waiting):
            text = tr_n(
                "The coach is going through {n} saved game…", "The coach is going through {n} saved games…", waiting
            )
            ui.text(text, beside, 17, MUTED, align=RIGHT)
        else:
            ui.paragraph(self.tab.footnote, beside, 17, MUTED, align=RIGHT, drop=0.5)
        draw_footer(ui, page.footer, self)

    def _choose(self, name: str, value: str) -> None:
        setattr(self, name, value)
        self.take_stock()
