"""A scene that shows the saved games or the player's progress, and follows them as the workers get on."""

from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import progress_bar
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.shell.scene import Scene, Shell


class LibraryScene(Scene):
    def __init__(self, shell: Shell) -> None:
        """A subclass calls this last, since it ends in `take_stock`."""
        super().__init__(shell)
        self.library = shell.library
        self.uncovered()

    def take_stock(self) -> None:
        """The games or the progress may have changed."""

    @property
    def busy(self) -> bool:
        return self.library.busy or self._is_outdated

    def uncovered(self) -> None:
        self.library.refresh()
        self._look()

    def update(self, seconds: float) -> bool:
        if is_outdated := self._is_outdated:
            self._look()
        return is_outdated

    def draw_progress(self, ui: Frame, footer: Box) -> None:
        if self.library.busy and not self.library.listing:
            words, bar = footer.centred(520, footer.h).columns(2, 14)
            ui.text(tr("Reading your games…"), words, 17, MUTED, align=RIGHT)
            progress_bar(ui, bar.centred(bar.w, 12), self.library.progress)

    @property
    def _state(self) -> tuple[bool, int]:
        return self.library.busy, self.shell.chronicle.revision

    @property
    def _is_outdated(self) -> bool:
        return self._entries_seen is not self.library.entries or self._state_seen != self._state

    def _look(self) -> None:
        self._entries_seen, self._state_seen = self.library.entries, self._state
        self.take_stock()
