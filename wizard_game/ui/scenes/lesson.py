"""A lesson at the real table. It is not saved."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.session.live import LiveGame
from wizard_game.ui import navigation, wording
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.dialogs import Dialog
from wizard_game.ui.games import KITS
from wizard_game.ui.games.kit import Lesson
from wizard_game.ui.table.advice import draw_note
from wizard_game.ui.table.live import LiveTable
from wizard_game.ui.table.picture import Table
from wizard_game.ui.table.summary import draw_summary

if TYPE_CHECKING:
    from wizard_game.ui.app import App


def start_lesson(app: App, game: str) -> None:
    kit = KITS[game]
    lesson = kit.lesson(wording.player_name(app.settings))
    choices = [
        Choice("skip", tr("Skip the lesson"), lambda: None),
        Choice("begin", tr("Begin"), lambda: _sit_down(app, lesson), main=True),
    ]
    app.open(Dialog(app, kit.rules.title, lesson.opening, choices))


def _sit_down(app: App, lesson: Lesson) -> None:
    app.back_to_title()
    app.open(LessonScene(app, lesson))


class LessonScene(LiveTable):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app, LiveGame(lesson.record, lambda record: None), shows_deal=True)
        self._script = [lesson.record.rules.parse_move(text) for text in lesson.script]
        self._told: int | None = None
        """The place of the note that is shown. It stays up while its move plays out."""

    @property
    def _lesson(self) -> Lesson:
        """In the language of the moment."""
        return self.kit.lesson(self.seats[self.game.seat].name)

    @property
    def _place(self) -> int:
        return sum(len(entry.moves) for entry in self.game.record.rounds)

    @property
    def _scripted(self) -> Move | None:
        return self._script[self._place] if self._place < len(self._script) else None

    def heading(self) -> str:
        return tr("Lesson: {game}", game=self.kit.rules.title)

    def house_rules_note(self) -> str:
        return ""

    def automatic_move(self) -> Move | None:
        return self._scripted or super().automatic_move()

    def needs_person(self) -> bool:
        return self.game.waits_for_person if self._scripted else super().needs_person()

    def ask(self) -> None:
        super().ask()
        self._told = self._place
        if self.prompt and self._scripted:
            self.prompt.suggest(self._scripted)

    def choose(self, move: Move) -> None:
        if self._scripted is None:
            super().choose(move)
        elif move == self._scripted:
            self.play(move)
        else:
            self.refuse(
                tr("That is allowed, but this lesson needs: {move}", move=self.kit.presenter.move_label(self._scripted))
            )

    def tools(self) -> list[Choice]:
        hint, *others = super().tools()
        return [hint._replace(enabled=hint.enabled and not self._scripted), *others]

    def more_tools(self) -> list[Choice]:
        return [Choice("skip", tr("Skip the lesson"), self.app.back_to_title)]

    def menu_choices(self) -> list[Choice]:
        return self.more_tools()

    def draw_sides(self, table: Table) -> None:
        super().draw_sides(table)
        if self._told is not None and not self.timeline.paused:
            lesson = self._lesson
            draw_note(
                table, table.layout.left_side, tr("Lesson"), lesson.notes.get(self._told, lesson.free_play), size=19
            )

    def draw_pause(self, table: Table) -> None:
        self._told = None
        draw_summary(table, [Choice("go on", tr("Go on"), self.go_on, main=True)])

    def finish(self) -> None:
        app, closing = self.app, self._lesson.closing
        app.settings.game = self.kit.rules.key
        app.close(self)
        choices = [
            Choice("title", tr("Title screen"), lambda: None),
            Choice("new game", tr("Play a real game"), partial(navigation.show_setup, app), main=True),
        ]
        app.open(Dialog(app, tr("Well done"), closing, choices))
