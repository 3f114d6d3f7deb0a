"""The viewer's cards: their order, and where each one is just now."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wizard_game.core.cards import Card, Suit, in_order
from wizard_game.core.moves import Move, card_given_up
from wizard_game.core.view import View
from wizard_game.ui.drawing.cards import CARD_HEIGHT, CARD_WIDTH
from wizard_game.ui.drawing.easing import approach
from wizard_game.ui.drawing.geometry import Box, Vector
from wizard_game.ui.table.parts.layout import LIFT, Layout

_WIDEST_PITCH = CARD_WIDTH * 0.86


def sorted_hand(cards: Sequence[Card], order: str, trump: Suit | None) -> tuple[Card, ...]:
    """The orders are those of `settings.HAND_ORDERS`."""
    rising = in_order(cards)
    keys: dict[str, Callable[[Card], float]] = {
        "trump_last": lambda card: -1 if card.is_low else 2 if card.suit is None else card.suit == trump,
        "ranks": lambda card: card.rank,
    }
    return rising[::-1] if order == "suits_falling" else tuple(sorted(rising, key=keys.get(order, lambda card: 0)))


@dataclass(eq=False)
class Held:
    card: Card
    key: str
    slot: int
    place: float
    """On its way to the slot."""
    lift: float = 0.0
    shift: Vector = (0.0, 0.0)
    """How far it has been dragged."""


class Hand:
    """A played card leaves a gap, which closes only once it has landed and the pointer is out of the way."""

    def __init__(self) -> None:
        self.held: list[Held] = []
        self.chosen: Held | None = None
        """Of two equal cards, the one that the player picked."""
        self.departed: Held | None = None
        self._cards: tuple[Card, ...] = ()
        self._shown: object = None
        self._slots = 0
        self._spread = 0.0

    def show(self, view: View, order: str) -> None:
        if (view.hand, order, view.trump) == self._shown:
            return
        self._shown = view.hand, order, view.trump
        cards = sorted_hand(view.hand, order, view.trump)
        gone = Counter(self._cards) - Counter(cards)
        if Counter(cards) - Counter(self._cards) or gone.total() > 1:
            self.held = [Held(card, f"card:{slot}", slot, slot) for slot, card in enumerate(cards)]
            self._spread = self._slots = len(cards)
            self.departed = None
        elif gone:
            equals = [each for each in self.held if each.card in gone]
            self.departed = self.chosen if self.chosen in equals else equals[0]
            self.held.remove(self.departed)
        self._cards = cards
        if tuple(each.card for each in self.held) != cards:
            self.held.sort(key=lambda each: cards.index(each.card))
            self.close_gaps()

    def key_of(self, move: Move | None) -> str | None:
        """Of the card that the move parts with."""
        card = card_given_up(move) if move else None
        return next((each.key for each in self.held if each.card == card), None)

    def close_gaps(self) -> None:
        self._slots = len(self.held)
        for slot, each in enumerate(self.held):
            each.slot = slot

    def update(self, seconds: float, raised: set[str | None], dragged: str | None) -> bool:
        """Returns whether anything moved."""
        before = self.state
        self._spread = approach(self._spread, self._slots, seconds)
        for each in self.held:
            if (each.place, each.lift, each.shift) == (each.slot, each.key in raised, (0, 0)):
                continue
            each.place = approach(each.place, each.slot, seconds)
            each.lift = approach(each.lift, float(each.key in raised), seconds)
            if each.key != dragged:
                each.shift = approach(each.shift[0], 0, seconds), approach(each.shift[1], 0, seconds)
        return self.state != before

    def resting_box(self, layout: Layout, held: Held) -> Box:
        return self._box_at(layout, held.place)

    def span(self, layout: Layout) -> Box:
        """The cards, their gaps, and the room that they lift into."""
        left, right = self._box_at(layout, 0).x, self._box_at(layout, self._slots - 1).right
        return Box(left, layout.hand.y, right - left, layout.hand.h)

    def _box_at(self, layout: Layout, place: float) -> Box:
        area, gaps = layout.hand, max(1.0, self._spread) - 1
        pitch = min(_WIDEST_PITCH, (area.w - CARD_WIDTH) / gaps) if gaps else 0
        left = max(area.x, layout.middle.centre[0] - (CARD_WIDTH + pitch * gaps) / 2)
        return Box(min(left + pitch * place, area.right - CARD_WIDTH), area.y + LIFT, CARD_WIDTH, CARD_HEIGHT)

    def box(self, layout: Layout, held: Held) -> Box:
        return self.resting_box(layout, held).moved(held.shift[0], held.shift[1] - LIFT * held.lift)

    def strips(self, layout: Layout) -> list[Box]:
        """The part of each card that the next one leaves in view, with the room that it lifts into."""
        lefts = [self.resting_box(layout, each).x for each in self.held]
        widths = [max(0.0, min(CARD_WIDTH, b - a)) for a, b in pairwise(lefts)] + [CARD_WIDTH]
        return [Box(x, layout.hand.y, w, layout.hand.h) for x, w in zip(lefts, widths, strict=False)]

    @property
    def state(self) -> object:
        """Changes whenever the hand looks different."""
        return self._spread, [(each, each.place, each.lift, each.shift) for each in self.held]


def lone_card_box(layout: Layout) -> Box:
    """Where a card lies that its holder may not see."""
    return Box(layout.middle.centre[0] - CARD_WIDTH / 2, layout.hand.y + LIFT, CARD_WIDTH, CARD_HEIGHT)
