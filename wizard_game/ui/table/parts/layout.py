"""Where everything lies on the table. The zones never overlap, so nothing covers the hand or a seat."""

import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

from wizard_game.ui.drawing.cards import CARD_HEIGHT, CARD_WIDTH
from wizard_game.ui.drawing.geometry import Box

LIFT = 20
_MARGIN = 16
_PLATE = 252, 88
_FAN_HEIGHT = 34
_TAG_HEIGHT = 12
_SPARE_WIDTH = 80
# Where each played card lies, as shares of the trick's reach, from the viewer's seat round to the left.
_TRICK_SPOTS = {
    3: ((0, 0.8), (-0.55, -0.6), (0.55, -0.6)),
    4: ((0, 1), (-0.62, 0), (0, -1), (0.62, 0)),
    5: ((0, 1), (-0.8, 0.4), (-0.32, -1), (0.32, -1), (0.8, 0.4)),
    6: ((0, 1), (-1.1, 0.5), (-0.56, -0.8), (0, -1), (0.56, -0.8), (1.1, 0.5)),
}


@dataclass(frozen=True)
class Layout:
    """Whatever differs by seat is listed by seat."""

    top_bar: Box
    trump: Box
    round_panel: Box
    plates: tuple[Box, ...]
    fans: tuple[Box, ...]
    """Where a seat's cards are: above its plate, or the hand for the viewer."""
    hand: Box
    left_side: Box
    right_side: Box
    middle: Box
    """The trick and the status line, or a prompt in their place."""
    status: Box
    spots: tuple[Box, ...]
    angles: tuple[float, ...]
    deck: Box
    felt: Box

    @property
    def wide_left_side(self) -> Box:
        """While the middle holds a trick and no prompt, its edge is free too."""
        side = self.left_side
        return side._replace(w=min(side.w + _SPARE_WIDTH, min(spot.x for spot in self.spots) - 20 - side.x))


@functools.lru_cache(maxsize=4)
def lay_out(stage: Box, players: int, viewer: int) -> Layout:
    top_bar, room = stage.inset(_MARGIN, 8).cut_top(40, 10)
    room = room.cut_bottom(6)[1]
    bottom, upper = room.cut_bottom(CARD_HEIGHT + LIFT, 6)
    own_plate = Box(room.x, bottom.bottom - _PLATE[1] - _TAG_HEIGHT, *_PLATE)
    hand = bottom.cut_left(_PLATE[0], 14)[1]
    corner = upper.cut_top(104)[0]
    trump, round_panel = corner.cut_left(216)[0], corner.cut_right(216)[0]

    top_count = players - 1 if players == 3 else players - 3
    top_row = Box(room.x, upper.y + _FAN_HEIGHT, room.w, _PLATE[1]).inset(228, 0)
    gap = {1: 0, 2: 140, 3: (top_row.w - 3 * _PLATE[0]) / 3}[top_count]
    others = top_row.columns(top_count, gap, _PLATE[0])
    sides_top = corner.bottom + 12
    if players > 3:
        side_y = sides_top + 6 + _FAN_HEIGHT + max(0.0, upper.h - 466) * 0.3
        others = [Box(room.x, side_y, *_PLATE), *others, Box(room.right - _PLATE[0], side_y, *_PLATE)]
        sides_top = side_y + _PLATE[1] + _TAG_HEIGHT + 8
    overhang = 56 if players == 3 else 0  # three seats may hold twenty cards each
    fans = [hand, *(Box(each.x, each.y - _FAN_HEIGHT, each.w, _FAN_HEIGHT).inset(-overhang, 0) for each in others)]

    middle_top = top_row.bottom + _TAG_HEIGHT + 4
    middle = Box(room.x, middle_top, room.w, upper.bottom - middle_top).inset(_PLATE[0] + 14, 0)
    status, cloth = middle.cut_bottom(34, 2)
    card_h = min(CARD_HEIGHT, cloth.h / 2 - 8)
    card = Box.around(cloth.centre, card_h * CARD_WIDTH / CARD_HEIGHT, card_h)
    reach = card.w * 2.15, card_h / 2 + 4
    shares = _TRICK_SPOTS[players]

    def by_seat(from_viewer: list[Box]) -> tuple[Box, ...]:
        return tuple(from_viewer[(seat - viewer) % players] for seat in range(players))

    return Layout(
        top_bar=top_bar,
        trump=trump,
        round_panel=round_panel,
        plates=by_seat([own_plate, *others]),
        fans=by_seat(fans),
        hand=hand,
        left_side=Box(room.x, sides_top, _PLATE[0], own_plate.y - 12 - sides_top),
        right_side=Box(room.right - _PLATE[0], sides_top, _PLATE[0], upper.bottom - sides_top),
        middle=middle,
        status=status,
        spots=by_seat([card.moved(x * reach[0], y * reach[1]) for x, y in shares]),
        angles=tuple(_lean(*shares[(seat - viewer) % players]) for seat in range(players)),
        deck=card.scaled(0.8),
        felt=Box(stage.x + 120, top_row.y + 46, stage.w - 240, hand.y + 84 - top_row.y - 46),
    )


def _lean(x: float, y: float) -> float:
    """A card leans a little toward its owner, and stays easy to read."""
    return round(math.copysign(6, x) * (1 if y >= 0 else -1) * min(1.0, abs(x) * 1.6))


class PlateParts(NamedTuple):
    portrait: Box
    total: Box
    name: Box
    progress: Box
    standing: Box
    tags: Box


def parts_of(plate: Box) -> PlateParts:
    left, right = plate.inset(6, 4).cut_left(60, 8)
    portrait, total = left.cut_top(57)
    name, right = right.cut_right(4)[1].cut_top(24)
    progress, standing = right.cut_top(29)
    tags = Box(right.x, plate.bottom - 7, right.w, 18)
    return PlateParts(portrait.centred(55), total, name, progress, standing.cut_top(21)[0], tags)
