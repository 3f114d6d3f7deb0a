"""A saved game, being played."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from wizard_game.core.language import tr
from wizard_game.session.live import LiveGame
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.dialogs import confirm
from wizard_game.ui.scenes.export import export
from wizard_game.ui.scenes.ranking import RankingScene
from wizard_game.ui.scenes.review import ReviewScene
from wizard_game.ui.scenes.score_sheet import SCORES_KEY, ScoreSheetScene
from wizard_game.ui.table.live import LiveTable
from wizard_game.ui.table.picture import Table
from wizard_game.ui.table.summary import draw_summary
from wizard_game.ui.table.tracker import draw_tracker

if TYPE_CHECKING:
    from wizard_game.ui.app import App

_SPECTATOR_PAUSE_SECONDS = 4


class PlayScene(LiveTable):
    def __init__(self, app: App, saved: SavedGame, record: Record, *, shows_deal: bool) -> None:
        super().__init__(app, LiveGame(record, saved.save), shows_deal=shows_deal)
        self.saved = saved
        self._seconds_paused = 0.0
        saved.save(record)
        app.settings.last_game = saved.name

    @property
    def busy(self) -> bool:
        return super().busy or not self.game.record.people

    def update(self, seconds: float) -> bool:
        self._seconds_paused = self._seconds_paused + seconds if self.timeline.paused else 0.0
        if not self.game.record.people and self._seconds_paused > _SPECTATOR_PAUSE_SECONDS:
            self.timeline.dismiss_pause()
        return super().update(seconds)

    def finish(self) -> None:
        app, record = self.app, self.game.record
        app.settings.has_played |= bool(record.people) and self.match.finished
        app.close(self)
        app.open(RankingScene(app, record, celebrates=True))

    def closed(self) -> None:
        super().closed()
        self.saved.close(for_good=self.game.over)

    def house_rules_note(self) -> str:
        origins: dict[str | None, str] = {
            Origin.DAILY: tr("Daily deal"),
            Origin.REPLAYED: tr("Practice: does not count"),
        }
        return "  ·  ".join(filter(None, (origins.get(self.game.record.origin), super().house_rules_note())))

    def more_tools(self) -> list[Choice]:
        settings = self.app.settings
        toggle_tracker = partial(setattr, settings, "tracker", not settings.tracker)
        return [
            Choice("undo", tr("Undo"), self.undo, enabled=self.game.can_undo, shortcuts=(pygame.K_u,)),
            Choice("tracker", tr("Tracker"), toggle_tracker, settings.tracker, shortcuts=(pygame.K_t,)),
            Choice("scores", tr("Scores"), self._show_scores, shortcuts=(SCORES_KEY,)),
        ]

    def menu_choices(self) -> list[Choice]:
        app, game = self.app, self.game
        plays = bool(game.record.people) and not game.over
        in_this_round = len(self.shown.results) == len(self.match.results) and not self.timeline.paused
        return [
            Choice("stand in", tr("Play this round out for me"), self.stand_in, enabled=plays and in_this_round),
            Choice("export", tr("Export this game"), lambda: export(app, game.record, self._mark_as_helped)),
            Choice("give up", tr("Give up"), self._ask_to_give_up, enabled=plays),
            Choice("leave", tr("Save and leave"), app.back_to_title),
        ]

    def draw_sides(self, table: Table) -> None:
        super().draw_sides(table)
        if self.app.settings.tracker:
            draw_tracker(table)

    def draw_pause(self, table: Table) -> None:
        label = tr("Final ranking") if table.view.finished else tr("Next round")
        choices = [
            Choice("review", tr("Review"), partial(self._review_round, table.view.round_index)),
            Choice("sheet", tr("Score sheet"), self._show_scores),
            Choice("go on", label, self.go_on, main=True),
        ]
        draw_summary(table, choices)

    def _review_round(self, index: int) -> None:
        self.app.open(ReviewScene(self.app, self.game.record, range(index, index + 1)))

    def _show_scores(self) -> None:
        self.app.open(ScoreSheetScene(self.app, self.game.record, self.shown.results))

    def _mark_as_helped(self) -> Record:
        self.game.mark_assisted()
        return self.game.record

    def _ask_to_give_up(self) -> None:
        text = tr("It stays in your history, and counts as lost.")
        confirm(self.app, tr("Give this game up?"), text, tr("Give up"), self._give_up)

    def _give_up(self) -> None:
        self.game.give_up()
        self.finish()
