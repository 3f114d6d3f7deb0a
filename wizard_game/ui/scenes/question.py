"""One decision at the table, and then what the coach makes of the answer."""

from abc import abstractmethod
from functools import partial

from wizard_game.coach.findings import Analysis
from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.session.coaching.consultation import Consultation
from wizard_game.session.record import Point, Record
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.coach.commentary import Commentary, verdict
from wizard_game.ui.table.coach.note import draw_note, draw_thinking
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.tracker import draw_tracker
from wizard_game.ui.table.peeks import peeks


class QuestionScene(TableScene):
    def __init__(self, shell: Shell, record: Record, known: Analysis | None = None) -> None:
        """The record ends at the decision."""
        self._record, self.match = record, record.replay()
        self.view = self.match.view(record.viewer)
        super().__init__(shell, record, self.view)
        self._consultation = Consultation(self.view, record, shell.jobs, known)
        self._consultation.ask_about()
        self._answer: Move | None = None
        self.commentary: Commentary | None = None
        self.tabletop.ask(self)

    @abstractmethod
    def question(self) -> tuple[str, str]:
        """A heading and a text."""

    @abstractmethod
    def answered(self, move: Move | None, analysis: Analysis) -> None:
        """The move is None if the player asked for the answer."""

    @abstractmethod
    def onwards(self) -> Choice: ...

    def explained_after_a_good_answer(self, analysis: Analysis) -> Move:
        return analysis.best

    @property
    def busy(self) -> bool:
        return super().busy or self._is_waiting

    @property
    def _is_waiting(self) -> bool:
        return not (self.tabletop.prompt or self.commentary)

    def update(self, seconds: float) -> bool:
        self._consultation.poll(self._ask_again)
        if was_waiting := self._is_waiting:
            self._consultation.ask_about(self._answer)
            if analysis := self._consultation.known_about(self._answer):
                self._explain(analysis)
        return super().update(seconds) or was_waiting

    def choose(self, move: Move | None) -> None:
        self._answer = move
        self.tabletop.settle(self.view)

    def back(self) -> None:
        if not (self.tabletop.prompt and self.tabletop.prompt.back()):
            super().back()

    def closed(self) -> None:
        self._consultation.cancel()

    def note(self) -> str:
        rules = self.view.rules
        return super().note() if rules.options.keys() - {"schedule", "rounds"} else ""

    def tools(self) -> list[Choice]:
        return [
            Choice("answer", tr("Show the answer"), partial(self.choose, None), enabled=bool(self.tabletop.prompt)),
            *peeks(self.shell, self.tabletop),
            Choice("back", tr("Back"), partial(self.shell.close, self)),
        ]

    def waiting_status(self, ui: Frame) -> str:
        analysis = self.commentary.analysis if self.commentary else None
        return verdict(analysis, self._answer or analysis.best) if analysis else ""

    def draw_sides(self, table: Table) -> None:
        if self.commentary:
            self.commentary.draw(table, self.game_ui.presenter)
            choice_button(table.ui, table.layout.status.cut_right(150)[0], self.onwards(), 17)
        elif self._is_waiting:
            draw_thinking(table, self.shell.now)
        else:
            draw_note(table, table.layout.left_side, *self.question())
            if self.view.tricks or self.view.decision is Card:
                draw_tracker(table, table.layout.right_side)

    def _explain(self, analysis: Analysis) -> None:
        index, move = self.view.round_index, self._answer or analysis.best
        point = Point(index, len(self._record.rounds[index].moves))
        explained = move if analysis.is_worse(move) else self.explained_after_a_good_answer(analysis)
        self.commentary = Commentary(self.shell, self._record, point, analysis, explained)
        self.tabletop.analysis, self.tabletop.raised = analysis, move
        self.answered(self._answer, analysis)

    def _ask_again(self) -> None:
        self.shell.tell_of_failed_job()
        if self._is_waiting:
            self.tabletop.ask(self)
