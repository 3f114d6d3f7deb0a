"""A frame in words: its lines, and what its focused control is."""

import re
from collections.abc import Iterator

from wizard_game.core.errors import printable
from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.script import Phrase


def speakable(text: str) -> str:
    """The text on one line, with words or pauses for the signs that are only meant to be seen."""
    text = re.sub(r"(?:(?<!\d)\.)?\s+[·›]\s+", ", ", text.replace("✓", tr("achieved")))
    return printable(" ".join(re.sub(r"(?<=\w)\s*\n", ". ", text).split()))


def lines_of(frame: Frame) -> list[Phrase]:
    """Words on a control are left for when it has the focus. Words that stand side by side make one line."""
    lines: list[Phrase] = []
    for phrase in _beside_controls(frame):
        if lines and phrase.box and (last := lines[-1]).box and _are_in_a_row(last.box, phrase.box):
            first, second = sorted((last, phrase), key=lambda each: each.box.x if each.box else 0)
            lines[-1] = Phrase(f"{first.text}, {second.text}", phrase.box)
        else:
            lines.append(phrase)
    return [line._replace(text=text) for line in lines if (text := speakable(line.text))]


def described(control: Control) -> str:
    kinds = {
        Role.SELECTOR: tr("choice"),
        Role.SWITCH: tr("switch"),
        Role.SLIDER: tr("slider"),
        Role.TEXT_FIELD: tr("text field"),
    }
    return ", ".join(filter(None, (control.label, state_of(control), kinds.get(control.role), control.about)))


def state_of(control: Control) -> str:
    is_marked = control.selected and control.role is not Role.SWITCH
    return ", ".join(filter(None, (control.value, tr("selected") * is_marked)))


def _beside_controls(frame: Frame) -> Iterator[Phrase]:
    boxes = [control.box for control in frame.controls if control.role is not Role.NOTICE]
    for phrase in frame.script.phrases:
        if not (phrase.box and any(box.contains(phrase.box.centre) for box in boxes)):
            yield phrase


def _are_in_a_row(first: Box, second: Box) -> bool:
    return abs(first.centre[1] - second.centre[1]) < 4 and max(first.h, second.h) < 90
