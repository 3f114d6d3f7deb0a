"""Notices across the top of the window, one after another. Play goes on beneath them."""

from collections import deque

from wizard_game.core.errors import printable
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, INK

_MOST_WAITING = 5


class Banner:
    def __init__(self) -> None:
        self.notices: deque[str] = deque()
        self._seconds_shown = 0.0

    def tell(self, notice: str) -> None:
        if printable(notice) not in self.notices and len(self.notices) < _MOST_WAITING:
            self.notices.append(printable(notice))

    def replace(self, notice: str) -> None:
        """For the answer to a key, which must not wait its turn."""
        if self.notices:
            self._dismiss()
        self.notices.appendleft(notice)

    def update(self, seconds: float) -> bool:
        if self.notices:
            self._seconds_shown += seconds
            if self._seconds_shown > 3 + len(self.notices[0]) / 12:  # long enough to read twice
                self._dismiss()
                return True
        return False

    def draw(self, ui: Frame) -> None:
        if self.notices:
            w = min(ui.stage.w - 32, ui.text_width(self.notices[0], 18) + 44)
            box = Box(ui.stage.x + 16, ui.stage.y + 4, w, 50)
            ui.halo(box.moved(0, 3))
            ui.panel(box, GOLD, None)
            with ui.script.instead(self.notices[0], is_quiet=True):
                ui.paragraph(self.notices[0], box.inset(18, 3), 18, INK, drop=0.5)
            ui.add(
                Control(
                    "notice", box, self._dismiss, focusable=False, aside=True, label=self.notices[0], role=Role.NOTICE
                )
            )

    def _dismiss(self) -> None:
        self.notices.popleft()
        self._seconds_shown = 0
