"""A list that is too long for its box, a page at a time."""

import math
from functools import partial

from wizard_game.core.language import tr
from wizard_game.ui.controls.fields import draw_slider, round_button
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.input.actions import Action

_FEW_PAGES = 3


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
        """Draws the buttons that turn the pages.

        The wheel works them too, since it arrives as Page Up and Page Down.
        """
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

    def draw_rail(self, ui: Frame, box: Box) -> None:
        """A rail for many pages: drag along it, or go a twentieth by Left and Right, and to an end by Home and End."""
        pages = self._pages
        if pages <= _FEW_PAGES:
            return
        (first, rest), (last, _) = box.cut_left(box.h, 14), box.cut_right(box.h)
        rail, leap = rest.cut_right(box.h, 14)[1], math.ceil(pages / 20)
        start = Control(
            "first page", first, partial(self.turn, -pages), shortcuts=(Action.HOME,), label=tr("First page")
        )
        round_button(ui, start, "«")
        control = Control("pages", rail, partial(self.turn, leap), repeatable=True, label=tr("Page"), role=Role.SLIDER)
        control.value = tr("{n} of {total}", n=self._index + 1, total=pages)
        control.adjust = lambda direction: self.turn(direction * leap)
        control.slide = lambda share: self.turn(round(share * (pages - 1)) - self._index)
        draw_slider(ui, control, self._index / (pages - 1))
        end = Control("last page", last, partial(self.turn, pages), shortcuts=(Action.END,), label=tr("Last page"))
        round_button(ui, end, "»")

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(self._count / self._page_size))

    @property
    def _index(self) -> int:
        return min(self._anchor // self._page_size, self._pages - 1)
