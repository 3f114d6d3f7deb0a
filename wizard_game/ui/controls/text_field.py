"""A line of text that the player can edit."""

from collections.abc import Callable

from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import focus_ring
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import EDGE, GOLD, MUTED, TEXT, WELL
from wizard_game.ui.input.actions import Action

_SIZE = 19


def one_line(typed: str) -> str:
    return "".join(letter for letter in typed if letter.isprintable())


class TextField:
    def __init__(self, text: str, longest: int, tidy: Callable[[str], str], change: Callable[[str], object]) -> None:
        """`tidy` gives typed text the form in which it may stand in the field."""
        self._text, self._caret = text, len(text)
        self._longest, self._tidy, self._change = longest, tidy, change

    @property
    def text(self) -> str:
        return self._text

    def replace(self, text: str) -> None:
        self._set(text[: self._longest], "")

    def draw(self, ui: Frame, key: str, label: str, box: Box, placeholder: str, done: Callable[[], None]) -> None:
        inside, text = box.inset(12, 4), self._text

        def x_of(caret: int) -> float:
            squeeze = min(1.0, inside.w / max(1.0, ui.text_width(text, _SIZE)))
            return inside.x + squeeze * ui.text_width(text[:caret], _SIZE)

        def point_at(share: float) -> None:
            self._caret = min(range(len(text) + 1), key=lambda caret: abs(x_of(caret) - box.x - share * box.w))

        ui.add(
            Control(
                key,
                box,
                done,
                repeatable=True,
                slide=point_at,
                write=self._write,
                read=lambda: self._text,
                edit=self._edit,
                label=label,
                role=Role.TEXT_FIELD,
                value=text or placeholder,
            )
        )
        focus_ring(ui, key, box)
        ui.panel(box, WELL, GOLD if ui.is_hovered(key) else EDGE, 10)
        ui.text(text or placeholder, inside if text else inside.cut_left(4)[1], _SIZE, TEXT if text else MUTED)
        if ui.has_focus(key):
            ui.rule(Box(x_of(self._caret), inside.y + 4, 2, inside.h - 8), GOLD)

    def _write(self, typed: str) -> None:
        before, after = self._text[: self._caret], self._text[self._caret :]
        self._set(self._tidy(before + typed)[: self._longest - len(after)], after)

    def _edit(self, action: Action) -> str:
        text, caret = self._text, self._caret
        places = {Action.LEFT: caret - 1, Action.RIGHT: caret + 1, Action.HOME: 0, Action.END: len(text)}
        if action in places:
            self._caret = min(len(text), max(0, places[action]))
            return text[self._caret : self._caret + 1]
        if action is Action.ERASE:
            self._set(text[:caret][:-1], text[caret:])
        elif action is Action.DELETE:
            self._set(text[:caret], text[caret + 1 :])
        return ""

    def _set(self, before_caret: str, after_caret: str) -> None:
        self._text, self._caret = before_caret + after_caret, len(before_caret)
        self._change(self._text)
