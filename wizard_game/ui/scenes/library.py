"""What the history and the statistics share: they fill as the worker reads the saved games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import progress_bar
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.geometry import Box
from wizard_game.ui.scene import Scene
from wizard_game.ui.theme import MUTED

if TYPE_CHECKING:
    from wizard_game.ui.app import App


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.library.refresh()

    @property
    def busy(self) -> bool:
        return self.app.library.busy

    def update(self, seconds: float) -> bool:
        entries, was_busy = self.app.library.entries, self.busy
        self.app.library.poll()
        return self.app.library.entries is not entries or self.busy != was_busy

    def draw_progress(self, ui: Frame, footer: Box) -> None:
        if self.busy:
            words, bar = footer.centred(520, footer.h).columns(2, 14)
            ui.text(tr("Reading your games…"), words, 17, MUTED, align=RIGHT)
            progress_bar(ui, bar.centred(bar.w, 12), self.app.library.progress)
