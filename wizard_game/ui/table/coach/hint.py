"""The hint beside a prompt. It follows the move that the player is pointing at."""

from wizard_game.core.moves import Move
from wizard_game.session.coaching.consultation import Consultation
from wizard_game.session.record import Point, Record
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.coach.commentary import draw_explanation
from wizard_game.ui.table.coach.figures import draw_figures
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.tabletop import Tabletop


class HintPanel:
    def __init__(self, shell: Shell, tabletop: Tabletop) -> None:
        self._shell, self._tabletop = shell, tabletop
        self._considered: Move | None = None
        """The move that the hint speaks of. It stays while the player reaches for Show me."""

    def suggest(self, move: Move) -> None:
        self._considered = move
        if prompt := self._tabletop.prompt:
            prompt.suggest(move)

    def draw(
        self, table: Table, consultation: Consultation, record: Record, point: Point, *, with_figures: bool = True
    ) -> bool:
        """Comes before the prompt, which shows the figures too. False while a call is still being weighed."""
        tabletop = self._tabletop
        if tabletop.prompt and table.ui.live:
            self._considered = tabletop.prompt.considered(table.ui) or self._considered
        consultation.ask_about(self._considered)
        if not ((analysis := consultation.known_about(self._considered)) and self._considered):
            return False
        tabletop.analysis = analysis
        draw_explanation(table, self._shell, record, point, analysis, self._considered)
        if with_figures:
            draw_figures(table, table.layout.right_side, tabletop.presenter, analysis, self._considered)
        return True
