"""Where everything lies on the table. The zones never overlap, so nothing covers the hand or a seat."""

import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

from wizard_game.ui.drawing.cards import CARD_HEIGHT, CARD_WIDTH
from wizard_game.ui.drawing.geometry import Box

LIFT = 20
_MARGIN = 16
_PLATE = 240, 104
_CLOTH_HEIGHT = 40
_SIDE_WIDTH = 252
_STOCK_HEIGHT = 92
_ARC = 22
"""How much nearer the outermost opponents sit."""
_SPARE_WIDTH = 80
# Where each played card lies, as shares of the trick's reach, from the viewer's seat round to the left.
_TRICK_SPOTS = {
    3: ((0, 0.8), (-0.55, -0.6), (0.55, -0.6)),
    4: ((0, 1), (-0.62, 0), (0, -1), (0.62, 0)),
    5: ((0, 1), (-0.8, 0.4), (-0.32, -1), (0.32, -1), (0.8, 0.4)),
    6: ((0, 1), (-1.1, 0.5), (-0.56, -0.8), (0, -1), (0.56, -0.8), (1.1, 0.5)),
}


class SeatPlace(NamedTuple):
    plate: Box
    """The portrait, and beside it the fan above the plaque."""
    portrait: Box
    total: Box
    fan: Box
    plaque: Box
    name: Box
    figure: Box
    cloth: Box
    """In front of the seat: the pile of tricks, and the tokens."""
    pile: Box
    tokens: Box


@dataclass(frozen=True)
class Layout:
    """Whatever differs by seat is listed by seat."""

    top_bar: Box
    seats: tuple[SeatPlace, ...]
    stock: Box
    """What belongs to no seat: trump, and the stock or the pool."""
    hand: Box
    left_side: Box
    right_side: Box
    middle: Box
    """The trick and the status line, or a prompt in their place."""
    status: Box
    spots: tuple[Box, ...]
    angles: tuple[float, ...]
    deck: Box

    @property
    def wide_left_side(self) -> Box:
        """The left side with the middle's edge, which is free while the middle holds a trick and no prompt."""
        side = self.left_side
        return side._replace(w=min(side.w + _SPARE_WIDTH, min(spot.x for spot in self.spots) - 20 - side.x))


def crown_box(place: SeatPlace) -> Box:
    """Where the leader's crown goes."""
    return Box.around((place.total.x - 3, place.total.y + 4), 32)


def felt_of(stage: Box) -> Box:
    """The felt's box. The opponents sit along its far edge, and the near one is out of sight."""
    return Box(stage.x - 290, stage.y + 134, stage.w + 580, stage.h + 60)


@functools.lru_cache(maxsize=4)
def lay_out(stage: Box, players: int, viewer: int) -> Layout:
    top_bar, room = stage.inset(_MARGIN, 6).cut_top(40, 6)
    bottom, upper = room.cut_bottom(4)[1].cut_bottom(CARD_HEIGHT + LIFT, 6)
    hand = bottom.cut_left(_SIDE_WIDTH, 14)[1]
    own = _seat_place(Box(room.x, bottom.bottom - _PLATE[1], *_PLATE), is_own=True)
    others = [_seat_place(plate, is_mirrored=plate.right > room.right - 1) for plate in _far_plates(upper, players - 1)]
    sides_top = max(each.cloth.bottom for each in others) + 4
    stock, right_side = Box(room.right - _SIDE_WIDTH, sides_top, _SIDE_WIDTH, upper.bottom - sides_top).cut_bottom(
        _STOCK_HEIGHT, 6
    )

    middle = upper.cut_top(_PLATE[1] + _CLOTH_HEIGHT + 8)[1].inset(_SIDE_WIDTH + 14, 0)
    status, cloth = middle.cut_bottom(34, 2)
    card_h = min(CARD_HEIGHT, cloth.h / 2 - 8)
    card = Box.around(cloth.centre, card_h * CARD_WIDTH / CARD_HEIGHT, card_h)
    reach = card.w * 2.15, card_h / 2 + 4
    shares = [_TRICK_SPOTS[players][(seat - viewer) % players] for seat in range(players)]
    return Layout(
        top_bar=top_bar,
        seats=tuple([own, *others][(seat - viewer) % players] for seat in range(players)),
        stock=stock,
        hand=hand,
        left_side=Box(room.x, sides_top, _SIDE_WIDTH, own.cloth.y - 6 - sides_top),
        right_side=right_side,
        middle=middle,
        status=status,
        spots=tuple(card.moved(x * reach[0], y * reach[1]) for x, y in shares),
        angles=tuple(_lean(x, y) for x, y in shares),
        deck=card.scaled(0.8),
    )


def _far_plates(room: Box, count: int) -> list[Box]:
    """The opponents' plates, from the left. The outermost stand over the side zones, and the others over the middle."""
    reach = (room.w - _PLATE[0]) / 2
    shares = [-0.48, 0.48] if count == 2 else [2 * index / (count - 1) - 1 for index in range(count)]
    first = Box(room.centre[0] - _PLATE[0] / 2, room.y, *_PLATE)
    return [first.moved(reach * share, _ARC * share**2) for share in shares]


def _seat_place(plate: Box, *, is_mirrored: bool = False, is_own: bool = False) -> SeatPlace:
    def split(box: Box, outer: float, gap: float) -> tuple[Box, Box]:
        return box.cut_right(outer, gap) if is_mirrored else box.cut_left(outer, gap)

    portrait, beside = split(plate, plate.h, 4)
    fan, words = beside.cut_top(32, 2)
    name, figure = words.inset(4, 2).cut_top(32)
    cloth = Box(plate.x, plate.y - _CLOTH_HEIGHT - 8 if is_own else plate.bottom + 2, plate.w, _CLOTH_HEIGHT)
    total = Box.around((portrait.centre[0], portrait.bottom - 11), 62, 24)
    plaque = split(plate, plate.h / 2, 0)[1].cut_bottom(words.h)[0]
    pile, tokens = split(cloth, 84, 4)
    if is_own:  # it has no fan
        pile, tokens = pile._replace(w=cloth.w), Box(fan.x, fan.y - 4, fan.w, fan.h + 4)
    return SeatPlace(plate, portrait, total, fan, plaque, name, figure, cloth, pile, tokens)


def _lean(x: float, y: float) -> float:
    """A card leans a little toward its owner, and stays easy to read."""
    return round(math.copysign(6, x) * (1 if y >= 0 else -1) * min(1.0, abs(x) * 1.6))
