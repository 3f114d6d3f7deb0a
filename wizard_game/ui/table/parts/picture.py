"""All that is needed to draw the table once."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wizard_game.core.view import View
from wizard_game.session.record import Seat
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.table.parts.hand import Hand
from wizard_game.ui.table.parts.layout import Layout

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Picture(Generic[V]):
    ui: Frame
    layout: Layout
    view: V
    seats: tuple[Seat, ...]
    hand: Hand
    calm: bool
    """Reduced motion: things fade where they would have moved."""


Table = Picture[Any]
