"""Flights and sparks. Each is a pure function of how far it has got, from 0 to 1."""

import math
import random

from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.easing import arc, ease_out, phase
from wizard_game.ui.drawing.geometry import Box, Vector
from wizard_game.ui.table.parts.picture import Table


def fly_card(table: Table, name: str, start: Box, end: Box, angle: float, share: float, *, face_down: bool) -> None:
    """A card that starts face down turns over on the way."""
    if table.calm or share >= 1:
        table.ui.turned_card(name, end, angle, opacity=share)
        return
    eased = ease_out(share)
    box = start.towards(end, eased).moved(0, -14 * arc(eased)).scaled(1 + 0.08 * arc(eased))
    turn = phase(share, 0, 0.4)
    if face_down and turn < 1:
        flip_card(table.ui, name, box, turn)
    else:
        table.ui.turned_card(name, box, angle * phase(share, 0.4, 0.5), passing=True)


def flip_card(ui: Frame, name: str, box: Box, share: float) -> None:
    width = abs(math.cos(math.pi * share))
    ui.card(name if share > 0.5 else BACK, box.centred(box.w * width, box.h * (1 + 0.06 * arc(share))), passing=True)


def sparks(ui: Frame, centre: Vector, share: float, reach: float, count: int = 16, seed: int = 0) -> None:
    if not 0 < share < 1:
        return
    rng = random.Random(seed)
    for index in range(count):
        heading, distance = math.tau * (index + rng.random()) / count, reach * rng.uniform(0.55, 1) * ease_out(share)
        place = centre[0] + distance * math.cos(heading), centre[1] + distance * math.sin(heading) + 26 * share**2
        ui.picture("symbols/spark", Box.around(place, rng.choice((14, 20, 30))), min(1.0, 2.5 * (1 - share)))
