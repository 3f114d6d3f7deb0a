"""All that is needed to draw the table once."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from wizard_game.core.view import View
from wizard_game.session.record import Seat
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.table.layout import Layout

if TYPE_CHECKING:
    from wizard_game.ui.table.hand import Hand
    from wizard_game.ui.table.presenter import Presenter

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Picture(Generic[V]):
    ui: Frame
    layout: Layout
    view: V
    seats: tuple[Seat, ...]
    presenter: Presenter[Any]
    hand: Hand
    calm: bool
    """Reduced motion: things fade where they would have moved."""


Table = Picture[Any]
