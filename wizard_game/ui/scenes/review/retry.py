"""A costly decision, offered again before its answer is shown."""

from wizard_game.coach.findings import Analysis
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.session.coaching.playback import up_to
from wizard_game.session.coaching.review import Judged, Review
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.scenes.question import QuestionScene
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.coach.commentary import place_of


class RetryScene(QuestionScene):
    def __init__(self, shell: Shell, review: Review, judged: Judged) -> None:
        super().__init__(shell, up_to(review.record, judged.moment.point), judged.analysis)
        self._review, self._judged = review, judged

    def heading(self) -> str:
        return place_of(self.view)

    def question(self) -> tuple[str, str]:
        then = tr(
            "In the game you chose {move}, which lost {points} points on average.",
            move=self._judged.moment.move.label,
            points=wording.loss(self._judged.points_lost),
        )
        return tr("Try it again"), f"{then}\n{tr('Can you find a better choice?')}"

    def choose(self, move: Move | None) -> None:
        """Whoever asks for the answer is told what was wrong with their own move."""
        super().choose(move or self._judged.moment.move)

    def explained_after_a_good_answer(self, analysis: Analysis) -> Move:
        """It is their own mistake that the player should understand, not the one that tempts others."""
        return self._judged.moment.move

    def answered(self, move: Move | None, analysis: Analysis) -> None:
        self._review.answered.add(self._judged.moment.point)

    def onwards(self) -> Choice:
        return Choice("done", tr("Done"), self.back, main=True)
