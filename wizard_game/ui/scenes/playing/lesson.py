"""A lesson at the usual table. It is not saved."""

from functools import partial

from wizard_game.core.language import tr
from wizard_game.session.live import LiveGame
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.games.game_ui import Lesson
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.dialogs import Dialog
from wizard_game.ui.shell.routes import Screen, ToReview, ToTable
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.coach.note import draw_note
from wizard_game.ui.table.live import LivePlay
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.summary import draw_summary


def lesson_opening(shell: Shell, edition: str, table_key: str | None) -> Dialog:
    game_ui = GAME_UIS[edition]
    lesson = game_ui.lesson(wording.player_name(shell.settings))
    choices = [
        Choice("skip", tr("Skip the lesson"), lambda: None),
        Choice("begin", tr("Begin"), lambda: _sit_down(shell, lesson, table_key), main=True),
    ]
    return Dialog(shell, game_ui.title(), lesson.opening, choices)


def _sit_down(shell: Shell, lesson: Lesson, table_key: str | None) -> None:
    shell.back_to_title()
    shell.open(LessonScene(shell, lesson, table_key))


class LessonScene(TableScene):
    fades_in = False

    def __init__(self, shell: Shell, lesson: Lesson, table_key: str | None) -> None:
        self._table_key = table_key
        self.game = LiveGame(lesson.record, lambda record: None)
        super().__init__(shell, lesson.record, self.game.view)
        script = [lesson.record.rules.parse_move(text) for text in lesson.script]
        self.live = LivePlay(shell, self.tabletop, self.game, finish=self._finish, menu=self._skipping, script=script)
        self.live.show_deal()
        self._told: int | None = None
        """The place of the note that is shown. It stays up while its move plays out."""

    @property
    def _lesson(self) -> Lesson:
        """The lesson, worded in the current language."""
        return self.game_ui.lesson(self.tabletop.seats[self.game.seat].name)

    @property
    def busy(self) -> bool:
        return super().busy or self.live.busy

    def update(self, seconds: float) -> bool:
        changed, turns = super().update(seconds) | self.live.turns.update(seconds), self.live.turns
        if turns.asking:
            self._told = turns.moves_made
        return changed

    def back(self) -> None:
        self.live.back()

    def closed(self) -> None:
        self.live.turns.stop()

    def tools(self) -> list[Choice]:
        return self.live.tools(*self._skipping())

    def heading(self) -> str:
        return tr("Lesson: {game}", game=self.game_ui.title())

    def note(self) -> str:
        return ""

    def _skipping(self) -> list[Choice]:
        return [Choice("skip", tr("Skip the lesson"), self.shell.back_to_title)]

    def draw_sides(self, table: Table) -> None:
        if self.live.draw_coach(table):
            return
        if self.tabletop.timeline.paused:
            self._draw_remark(table)
        elif self._told is not None:
            note = self._lesson.notes.get(self._told, self._lesson.free_play)
            draw_note(table, table.layout.left_side, tr("Lesson"), note, size=19)

    def _draw_remark(self, table: Table) -> None:
        """Draws a remark on the free round, if it went wrong."""
        if self._has_missed and table.view.finished:
            result = table.view.results[-1]
            choices = [Choice("review", tr("Review"), self._review)]
            draw_note(table, table.layout.left_side, tr("Lesson"), self._lesson.remark(result), choices, 18)

    @property
    def _has_missed(self) -> bool:
        return self.game.over and not self.game.match.results[-1].perfect[self.game.seat]

    def _review(self) -> None:
        last = len(self.game.match.results) - 1
        self.shell.go(ToReview(self.game.record, range(last, last + 1)))

    def draw_pause(self, table: Table) -> None:
        self._told = None
        draw_summary(table, self.game_ui.presenter, [Choice("go on", tr("Go on"), self.go_on, main=True)])

    def _finish(self) -> None:
        shell, closing = self.shell, self._lesson.closing
        shell.settings.game, shell.settings.has_played = self.game_ui.rules.key, True
        shell.close(self)
        choices = [Choice("title", tr("Title screen"), lambda: None), self._onwards()]
        shell.open(Dialog(shell, tr("The lesson is over") if self._has_missed else tr("Well done"), closing, choices))

    def _onwards(self) -> Choice:
        """A newcomer goes on to the Academy's first table."""
        go, standing = self.shell.go, self.shell.career.honours.standing
        first = standing.halls[0].tables[0]
        if self._table_key:
            return Choice("table", tr("To the table"), partial(go, ToTable(self._table_key)), main=True)
        if first.rules.edition == self.game.record.rules.edition and not standing.stars[0]:
            return Choice("table", tr("To your first table"), partial(go, ToTable(first.key)), main=True)
        return Choice("new game", tr("Play a real game"), partial(go, Screen.SETUP), main=True)
