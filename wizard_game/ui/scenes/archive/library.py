"""What the history and the statistics share: they fill as the worker reads the saved games."""

from wizard_game.core.language import tr
from wizard_game.storage.library import Library
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import progress_bar
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.shell.scene import Scene, Shell


class LibraryScene(Scene):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self.library = library
        self.library.refresh()

    @property
    def busy(self) -> bool:
        return self.library.busy

    def update(self, seconds: float) -> bool:
        entries, was_busy = self.library.entries, self.busy
        self.library.poll()
        return self.library.entries is not entries or self.busy != was_busy

    def draw_progress(self, ui: Frame, footer: Box) -> None:
        if self.busy:
            words, bar = footer.centred(520, footer.h).columns(2, 14)
            ui.text(tr("Reading your games…"), words, 17, MUTED, align=RIGHT)
            progress_bar(ui, bar.centred(bar.w, 12), self.library.progress)
