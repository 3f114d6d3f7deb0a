"""A list that is too long for its box, a page at a time."""

import math
from functools import partial

from wizard_game.core.language import tr
from wizard_game.ui.controls.fields import round_button
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.input.actions import Action


class Pager:
    def __init__(self, first_shown: int = 0, *, ends_full: bool = False) -> None:
        """With `ends_full`, the first page is the short one."""
        self._ends_full = ends_full
        self._anchor = first_shown
        self._count = 0
        self._page_size = 1

    def page(self, count: int, page_size: int) -> range:
        """The indexes on the current page."""
        self._count, self._page_size = count, max(1, page_size)
        first = self._index * self._page_size - (-count % self._page_size if self._ends_full else 0)
        return range(max(0, first), min(count, first + self._page_size))

    def turn(self, pages: int) -> None:
        self._anchor = min(self._pages - 1, max(0, self._index + pages)) * self._page_size

    def draw(self, ui: Frame, box: Box) -> None:
        """The wheel turns pages too, since it arrives as Page Up and Page Down."""
        if self._pages > 1:
            (back, rest), (on, _) = box.cut_left(box.h), box.cut_right(box.h)
            for key, name, cell, sign, step, shortcut in (
                ("previous page", tr("Previous"), back, "‹", -1, Action.PAGE_UP),
                ("next page", tr("Next"), on, "›", 1, Action.PAGE_DOWN),
            ):
                possible = 0 <= self._index + step < self._pages
                round_button(
                    ui, Control(key, cell, partial(self.turn, step), possible, shortcuts=(shortcut,), label=name), sign
                )
            label = tr("{n} of {total}", n=self._index + 1, total=self._pages)
            ui.text(label, rest.cut_right(box.h)[1].inset(6, 0), 16, MUTED, align=CENTRE)

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(self._count / self._page_size))

    @property
    def _index(self) -> int:
        return min(self._anchor // self._page_size, self._pages - 1)
