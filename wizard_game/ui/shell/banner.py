"""Notices, one after another. Play goes on beneath them."""

from collections import deque
from collections.abc import Iterator

from wizard_game.core.errors import printable
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, INK

_MOST_WAITING = 5
_NARROWEST = 360


class Banner:
    def __init__(self) -> None:
        self.notices: deque[str] = deque()
        self._seconds_shown = 0.0

    def tell(self, notice: str) -> None:
        if printable(notice) not in self.notices and len(self.notices) < _MOST_WAITING:
            self.notices.append(printable(notice))

    def replace(self, notice: str) -> None:
        """Shows a notice at once. That is for the answer to a key, which must not wait its turn."""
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
            w = ui.text_width(self.notices[0], 18) + 44
            gaps = list(_gaps(ui))
            room = next((each for each in gaps if each.w >= w), max(gaps, key=lambda each: each.w))
            w = min(w, max(room.w, _NARROWEST))
            h = max(46, ui.paragraph_height(self.notices[0], w - 36, 18) + 8)
            box = Box(room.x, room.y if room.y < ui.stage.centre[1] else room.bottom - h, w, h)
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


def _gaps(ui: Frame) -> Iterator[Box]:
    """The room for a notice between the controls, which it would otherwise keep from being clicked."""
    for room in ui.rooms_for_notice or (ui.stage.inset(16, 4).cut_top(50)[0].cut_right(ui.stage.w * 0.52)[0],):
        boxes = (each.box for each in ui.controls if room.contains(each.box.centre))
        left = room.x
        for start, end in (*sorted((box.x - 10, box.right + 10) for box in boxes), (room.right, room.right)):
            yield Box(left, room.y, max(0, start - left), room.h)
            left = max(left, end)
