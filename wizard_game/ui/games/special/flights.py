"""Cards that change places: passed, swapped or copied."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from wizard_game.core.cards import Card, in_order
from wizard_game.core.view import View
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.easing import arc, ease_in_out, phase
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.games.wizard.stock import turned_card_box
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.parts import cards
from wizard_game.ui.table.parts.picture import Table

Place = Callable[[Table], Box]
_V = TypeVar("_V", bound=View)
_FLIGHT_SECONDS = 0.5


class Flight(NamedTuple):
    card: Card | None
    """None flies face down."""
    start: Place
    end: Place


def spot_of(seat: int) -> Place:
    return lambda table: table.layout.spots[seat]


def corner(table: Table) -> Box:
    return turned_card_box(table.layout)


def hand_of(seat: int, card: Card | None) -> Place:
    """The place of the seat's hand. In the viewer's own, it is where the card is or has just been."""

    def place(table: Table) -> Box:
        hand = table.hand
        held = next((each for each in (hand.departed, *hand.held) if each and each.card == card), None)
        if seat == table.view.seat and held:
            return hand.box(table.layout, held)
        return cards.fan_card_box(table.layout.seats[seat])

    return place


def with_hand_changed(view: _V, seat: int, lost: Card | None, gained: Card | None = None) -> _V:
    """A moment of an exchange, which the rules make in one step."""
    hands, counts = list(view.hands), list(view.cards_held)
    counts[seat] -= gained is None
    if (hand := hands[seat]) and lost in hand:
        place = hand.index(lost)
        hands[seat] = in_order((*hand[:place], *hand[place + 1 :], *([gained] if gained else [])))
    return replace(view, hands=tuple(hands), cards_held=tuple(counts))


class Flights(Beat):
    def __init__(
        self, view: View, flights: Sequence[Flight], status: str, sound: str = "play", rest: float = 0.1
    ) -> None:
        """The cards lie still for `rest` once they have landed."""
        super().__init__(view)
        self._flights, self.status, self.sounds = flights, status, [(0.0, sound)]
        self.seconds = _FLIGHT_SECONDS + rest

    def draw_hands(self, table: Table, now: float) -> None:
        cards.draw_fans(table, self.view.cards_held)
        awaited = [flight.end(table) for flight in self._flights] if now < _FLIGHT_SECONDS else []
        for held in table.hand.held:
            if (box := table.hand.box(table.layout, held)) not in awaited:
                cards.draw_held_card(table, held.card, box)

    def draw_over(self, table: Table, now: float) -> None:
        share = ease_in_out(phase(now, 0, _FLIGHT_SECONDS))
        for card, start, end in self._flights:
            name, goal = str(card) if card else BACK, end(table)
            if share == 1 and goal.y >= table.layout.hand.y:
                continue  # the hand has it now
            if table.calm or share == 1:
                table.ui.card(name, goal, opacity=share)
            else:
                box = start(table).towards(goal, share).moved(0, -22 * arc(share)).scaled(1 + 0.1 * arc(share))
                table.ui.card(name, box, passing=True)
