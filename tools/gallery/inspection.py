"""Finds what a player would mind in a frame: text that is covered, cramped or faint, and controls that collide."""

from collections.abc import Iterator
from itertools import combinations

import pygame

from wizard_game.ui.controls.frame import Role
from wizard_game.ui.drawing.canvas import Lettered
from wizard_game.ui.drawing.compositor import Compositor
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.shell.app import App
from wizard_game.ui.speech.reading import lines_of

LEAST_CONTRAST = 4.5
_LEAST_SHARE = 0.68


def faults_in(app: App) -> list[str]:
    app.compose()
    is_mute = app.frame.script.is_wanted and not lines_of(app.frame)
    return [*_text_faults(app), *_control_faults(app), *["there is nothing to hear"] * is_mute]


def contrast(first: tuple[int, ...], second: tuple[int, ...]) -> float:
    """As WCAG 2 defines it."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def overlap(first: Box, second: Box) -> bool:
    across = min(first.right, second.right) - max(first.x, second.x)
    down = min(first.bottom, second.bottom) - max(first.y, second.y)
    return min(across, down) > 0.5


def _luminance(colour: tuple[int, ...]) -> float:
    linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def _ink(text: Lettered) -> pygame.Rect:
    sprite, (x, y, _, _), _ = text.item
    assert isinstance(sprite, pygame.Surface)
    return sprite.get_bounding_rect(128).move(x, y)


def _text_faults(app: App) -> Iterator[str]:
    """Contrast is judged once the window is at rest, since sparks fly over anything."""
    frame = app.frame
    texts = [(text, _ink(text)) for text in frame.texts if text.item[2] == 255 and text.text.strip()]
    lettered, beneath = {text.item for text in frame.texts}, pygame.Surface(frame.pixels)
    Compositor().paint(beneath, [item for item in frame.items if item not in lettered])
    for text, ink in texts:
        if not beneath.get_rect().contains(ink):
            yield f"{text.text!r} leaves the window"
        elif (
            ink
            and not app.busy
            and (ratio := contrast(text.colour, tuple(pygame.transform.average_color(beneath, ink)))) < LEAST_CONTRAST
        ):
            yield f"{text.text!r} has a contrast of {ratio:.1f}"
        if text.share < _LEAST_SHARE:
            yield f"{text.text!r} is squeezed to {text.share:.0%}"
    for (first, first_ink), (second, second_ink) in combinations(texts, 2):
        if first_ink.inflate(0, -2).colliderect(second_ink):
            yield f"{first.text!r} runs into {second.text!r}"


def _control_faults(app: App) -> Iterator[str]:
    window, controls = app.frame.window, [control for control in app.frame.controls if control.focusable]
    for control in app.frame.controls:
        if not any(letter.isalnum() for letter in control.label):
            yield f"the control {control.key!r} has no label"
        if control.role in (Role.SELECTOR, Role.SWITCH, Role.SLIDER) and not control.value:
            yield f"the control {control.key!r} does not give its value"
    for control in controls:
        box = control.box
        if min(box.x, box.y, window.right - box.right, window.bottom - box.bottom) < 0:
            yield f"the control {control.key!r} leaves the window"
    for first, second in combinations(controls, 2):
        if first.key == second.key or overlap(first.box, second.box):
            yield f"the controls {first.key!r} and {second.key!r} collide"
