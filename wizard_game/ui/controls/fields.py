"""Controls that hold a value. Each is one stop for the focus, and Left and Right change it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import button, button_face, focus_ring, progress_bar
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, BUTTON_LIT, EDGE, GOLD, INK, MUTED, TEXT, WELL

_T = TypeVar("_T")


def labelled(ui: Frame, box: Box, label: str, explanation: str, field_width: float) -> Box:
    """A row of a form. Returns the box that is left for its field."""
    field, words = box.cut_right(field_width, 14)
    with ui.script.instead():
        if explanation:
            name, line = words.centred(words.w, min(words.h, 50)).rows(2)
            ui.text(label, name, 19, TEXT, Face.BOLD)
            ui.text(explanation, line, 15, MUTED)
        else:
            ui.text(label, words, 19, TEXT, Face.BOLD)
    ui.explain_next(explanation)
    return field.centred(field.w, min(box.h, 38))


def segments(
    ui: Frame, key: str, label: str, box: Box, labels: Mapping[_T, str], value: _T, change: Callable[[_T], object]
) -> None:
    """All the values side by side."""
    for each, cell in pictured_choice(ui, key, label, box, labels, value, change, margin=3):
        ui.text(labels[each], cell.inset(4, 0), 17, INK if each == value else TEXT, Face.BOLD, CENTRE)


def pictured_choice(
    ui: Frame,
    key: str,
    label: str,
    box: Box,
    labels: Mapping[_T, str],
    value: _T,
    change: Callable[[_T], object],
    margin: float = 9,
) -> Iterator[tuple[_T, Box]]:
    """Yields the room in which the caller is to show each value."""
    step = partial(_step, labels, value, change)
    ui.add(_selector(key, label, box, labels.get(value, ""), step))
    focus_ring(ui, key, box)
    ui.panel(box, WELL, EDGE, 10)
    for (each, name), cell in zip(labels.items(), box.columns(len(labels)), strict=True):
        part = f"{key}:{each}"
        ui.add(
            Control(
                part,
                cell,
                partial(change, each),
                repeatable=True,
                focusable=False,
                label=name,
                role=Role.OPTION,
                selected=each == value,
            )
        )
        if each == value or ui.is_hovered(part):
            ui.panel(cell.inset(3), GOLD if each == value else BUTTON, None, 8)
        yield each, cell.inset(margin)


def stepper(
    ui: Frame, key: str, label: str, box: Box, labels: Mapping[_T, str], value: _T, change: Callable[[_T], object]
) -> None:
    """One value at a time, between two arrows."""
    step = partial(_step, labels, value, change)
    colour = button_face(ui, _selector(key, label, box, labels.get(value, ""), step))
    (less, rest), (more, _) = box.cut_left(32), box.cut_right(32)
    for part, cell, arrow, direction in ((f"{key}:less", less, "‹", -1), (f"{key}:more", more, "›", 1)):
        ui.add(
            Control(
                part,
                cell,
                partial(step, direction),
                repeatable=True,
                focusable=False,
                label=tr("Next") if direction > 0 else tr("Previous"),
            )
        )
        if ui.is_hovered(part):
            ui.panel(cell.inset(3), BUTTON_LIT, None, 8)
        ui.text(arrow, cell.moved(0, -2), 26, GOLD, Face.BOLD, CENTRE)
    ui.text(labels.get(value, ""), rest.cut_right(32)[1], 18, colour, Face.BOLD, CENTRE)


def switch(ui: Frame, key: str, label: str, box: Box, value: bool, change: Callable[[bool], object]) -> None:
    track, word = box.centred(box.w, 30).cut_right(58, 10)
    control = Control(
        key, box, partial(change, not value), repeatable=True, label=label, role=Role.SWITCH, selected=value
    )
    control.value, control.adjust = tr("On") if value else tr("Off"), lambda direction: change(direction > 0)
    ui.add(control)
    focus_ring(ui, key, track, 15)
    ui.panel(track, GOLD if value else WELL, GOLD if value or ui.is_hovered(key) else EDGE, 15)
    ui.panel(Box(track.x + (32 if value else 4), track.y + 4, 22, 22), INK if value else MUTED, None, 11)
    ui.text(control.value, word, 17, TEXT if value else MUTED, Face.BOLD, RIGHT)


def percent_slider(ui: Frame, key: str, label: str, box: Box, value: int, change: Callable[[int], object]) -> None:
    number, rail = box.cut_right(56, 14)
    control = Control(
        key,
        rail,
        lambda: change(value + 10 if value <= 90 else 0),
        repeatable=True,
        adjust=lambda direction: change(min(100, max(0, value + 5 * direction))),
        slide=lambda share: change(5 * round(share * 20)),
        label=label,
        role=Role.SLIDER,
        value=tr("{n}%", n=value),
    )
    draw_slider(ui, control, value / 100)
    with ui.script.instead():
        ui.text(control.value, number, 17, TEXT, Face.BOLD, RIGHT)


def draw_slider(ui: Frame, control: Control, share: float) -> None:
    ui.add(control)
    rail = control.box
    knob = Box.around((rail.x + 11 + (rail.w - 22) * share, rail.centre[1]), 22)
    progress_bar(ui, rail.centred(rail.w, 8), share)
    focus_ring(ui, control.key, knob, 11)
    ui.panel(knob, TEXT, None, 11)


def round_button(ui: Frame, control: Control, sign: str) -> None:
    control.repeatable = True
    button(ui, control, sign, size=22)


def _selector(key: str, label: str, box: Box, value: str, step: Callable[[int], None]) -> Control:
    return Control(
        key, box, partial(step, 1), repeatable=True, adjust=step, label=label, role=Role.SELECTOR, value=value
    )


def _step(labels: Mapping[_T, str], value: _T, change: Callable[[_T], object], direction: int) -> None:
    values = list(labels)
    change(values[(values.index(value) + direction) % len(values)] if value in labels else values[0])
