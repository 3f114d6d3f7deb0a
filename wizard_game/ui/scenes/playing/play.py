"""A saved game, being played."""

from collections.abc import Callable
from functools import partial

from wizard_game.career.season import Season
from wizard_game.career.summary import Summary
from wizard_game.characters.talk import TableTalk
from wizard_game.core.language import tr
from wizard_game.session.live import LiveGame
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.input.actions import Action
from wizard_game.ui.input.bindings import keys_for
from wizard_game.ui.scenes.playing.fixture import Fixture
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.dialogs import confirmation
from wizard_game.ui.shell.routes import ToExport, ToRanking, ToReview, ToScoreSheet
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.live import LivePlay
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.tracker import tracker_in_words
from wizard_game.ui.table.summary import draw_summary

_SPECTATOR_PAUSE_SECONDS = 4


class PlayScene(TableScene):
    fades_in = False

    def __init__(
        self,
        shell: Shell,
        saved: SavedGame,
        record: Record,
        earlier: list[Summary],
        season: Season,
        *,
        shows_deal: bool,
    ) -> None:
        """The opponents may remember the `earlier` games, and speak of the season."""
        self.game, self.saved = LiveGame(record, self._save), saved
        super().__init__(shell, record, self.game.view)
        self.live = LivePlay(
            shell, self.tabletop, self.game, finish=self._finish, menu=self._menu, is_saving=saved.is_saving
        )
        self.tabletop.characters.talk = TableTalk(self.game, earlier, season)
        if shows_deal:
            self.live.show_deal()
        self._seconds_paused = 0.0
        self._note: tuple[object, str] = None, ""
        self._fixture = Fixture(shell, self.game)
        self._save(record)
        shell.settings.last_game = saved.name

    @property
    def busy(self) -> bool:
        return super().busy or self.live.busy or not self.game.record.people

    def update(self, seconds: float) -> bool:
        self._seconds_paused = self._seconds_paused + seconds if self.tabletop.timeline.paused else 0.0
        if not self.game.record.people and self._seconds_paused > _SPECTATOR_PAUSE_SECONDS:
            self.tabletop.timeline.dismiss_pause()
        has_news = self.tabletop.timeline.paused and self._fixture.has_news()
        return super().update(seconds) | self.live.turns.update(seconds) | has_news

    def back(self) -> None:
        self.live.back()

    def waiting_status(self, ui: Frame) -> str:
        key = keys_for(Action.BACK, pad=ui.pad)
        return tr("The Master is playing for you. {key} takes over.", key=key) if self.live.turns.standing_in else ""

    def _save(self, record: Record) -> None:
        self.saved.save(record)
        self.shell.settings.has_unfinished = not self.game.over
        if record.people:
            self.shell.progress_tracker.follow(record, self.saved.name)

    def _finish(self) -> None:
        shell, record = self.shell, self.game.record
        shell.settings.has_played |= bool(record.people) and self.game.match.finished
        shell.close(self)
        shell.go(ToRanking(record, celebrates=True))

    def closed(self) -> None:
        self.live.turns.stop()
        self.saved.close()
        self.shell.career.refresh()

    def note(self) -> str:
        """The top bar's note. It is kept, since every frame asks for it and it is slow to work out."""
        view, record = self.tabletop.shown, self.game.record
        if (asked := (view, record.assisted, self.shell.settings.language)) != self._note[0]:
            self._note = asked, self._fixture.note(self.tabletop.stakes_in(view) or super().note())
        return self._note[1]

    def tools(self) -> list[Choice]:
        settings = self.shell.settings
        tools = self.live.tools(
            Choice("undo", tr("Undo"), self.live.turns.undo, enabled=self.game.can_undo, shortcuts=(Action.UNDO,)),
            Choice("tracker", tr("Tracker"), self._toggle_tracker, settings.tracker, shortcuts=(Action.TRACKER,)),
            Choice("scores", tr("Scores"), self._show_scores, shortcuts=(Action.SCORES,)),
        )
        return [self._fixture.guarded(each) if each.key in ("hint", "undo") else each for each in tools]

    def _toggle_tracker(self) -> None:
        settings = self.shell.settings
        settings.tracker = not settings.tracker
        lines = tracker_in_words(self.tabletop.shown, self.tabletop.seats) if settings.tracker else ()
        for line in (wording.named(tr("Unseen cards"), tr("On") if settings.tracker else tr("Off")), *lines):
            self.shell.announce(line)

    def _menu(self) -> list[Choice]:
        shell, game = self.shell, self.game
        plays = bool(game.record.people) and not game.over
        in_this_round = (
            len(self.tabletop.shown.results) == len(game.match.results) and not self.tabletop.timeline.paused
        )
        stand_in = Choice("stand in", tr("Play this round out for me"), self.live.turns.stand_in)
        return [
            self._fixture.guarded(stand_in._replace(enabled=plays and in_this_round)),
            Choice("export", tr("Export this game"), lambda: shell.go(ToExport(game.record, self._mark_as_helped))),
            Choice("give up", tr("Give up"), self._ask_to_give_up, enabled=plays),
            Choice("leave", tr("Save and leave"), shell.back_to_title),
        ]

    def draw_sides(self, table: Table) -> list[Box]:
        tracks, layout = self.shell.settings.tracker, table.layout
        if self.live.draw_coach(table, shows_tracker=tracks):
            return []
        self._fixture.draw_task(table)
        if self.tabletop.timeline.paused and self._fixture.draw_between_rounds(table):
            return [] if tracks else [layout.right_side]
        return [layout.left_side] if tracks else [layout.left_side, layout.right_side]

    def draw_pause(self, table: Table) -> None:
        last = tr("Your stars") if self.game.record.origin == Origin.ACADEMY else tr("Final ranking")
        label = last if table.view.finished else tr("Next round")
        choices = [
            Choice("review", tr("Review"), partial(self._review_round, table.view.round_index)),
            Choice("sheet", tr("Score sheet"), self._show_scores),
            Choice("go on", label, self.go_on, main=True),
        ]
        draw_summary(table, self.game_ui.presenter, choices)

    def _review_round(self, index: int) -> None:
        self.shell.go(ToReview(self.game.record, range(index, index + 1)))

    def _show_scores(self) -> None:
        self.shell.go(ToScoreSheet(self.game.record, self.tabletop.shown.results))

    def _mark_as_helped(self) -> Callable[[], Record]:
        self.game.note_cards_seen()
        marked = self.game.record
        return lambda: marked

    def _ask_to_give_up(self) -> None:
        text = tr("It stays in your history, and counts as lost.")
        self.shell.open(confirmation(self.shell, tr("Give this game up?"), text, tr("Give up"), self._give_up))

    def _give_up(self) -> None:
        self.game.give_up()
        self._finish()
