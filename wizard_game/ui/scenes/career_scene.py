"""A scene that shows the saved games or the player's progress, and follows them as they are read."""

from wizard_game.career.store import Career
from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import progress_bar
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.shell.scene import Scene, Shell


class CareerScene(Scene):
    def __init__(self, shell: Shell) -> None:
        """A subclass calls this last, since it ends in `take_stock`."""
        super().__init__(shell)
        self.career = shell.career
        self.uncovered()

    def take_stock(self) -> None:
        """Called whenever the games or the progress may have changed."""

    @property
    def busy(self) -> bool:
        return self.career.busy or self._revision != self.career.revision

    def uncovered(self) -> None:
        self.career.refresh()
        self._look()

    def update(self, seconds: float) -> bool:
        if is_outdated := self._revision != self.career.revision:
            self._look()
        return is_outdated

    def _look(self) -> None:
        self._revision = self.career.revision
        self.take_stock()


def draw_reading(ui: Frame, footer: Box, career: Career) -> None:
    if career.is_reading:
        words, bar = footer.centred(520, footer.h).columns(2, 14)
        ui.text(tr("Reading your games…"), words, 17, MUTED, align=RIGHT)
        progress_bar(ui, bar.centred(bar.w, 12), career.share_read)
