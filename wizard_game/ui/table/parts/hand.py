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


def _as_arranged(cards: Sequence[Card], arrangement: Sequence[Card]) -> tuple[Card, ...]:
    """Cards that have come since go on the right."""
    rest = list(cards)
    return (*(rest.pop(rest.index(card)) for card in arrangement if card in rest), *rest)


@dataclass(eq=False)
class Held:
    card: Card
    key: str
    slot: int
    place: float
    """Where the card is, on its way to the slot."""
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
        self._arrangement: tuple[Card, ...] = ()
        self._arranged_for: object = None
        self._aim: tuple[Held, int] | None = None
        """The card that is being dragged, and where it would go."""
        self._slots = 0
        self._spread = 0.0

    def show(self, view: View, order: str) -> None:
        if (view.hand, order, view.trump) == self._shown:
            return
        if (view.round_index, order) != self._arranged_for:
            self._arranged_for, self._arrangement = (view.round_index, order), ()
        self._shown = view.hand, order, view.trump
        cards = _as_arranged(sorted_hand(view.hand, order, view.trump), self._arrangement)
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
        if not self._arrangement and tuple(each.card for each in self.held) != cards:
            self.held.sort(key=lambda each: cards.index(each.card))
            self.close_gaps()

    def find(self, key: str | None) -> Held | None:
        return next((each for each in self.held if each.key == key), None)

    def drag(self, layout: Layout, key: str | None, shift: Vector) -> None:
        """While the card stays in the row, the others make room for it."""
        if held := self.find(key):
            held.shift, aim = shift, held.place + shift[0] / (self._pitch(layout) or CARD_WIDTH)
            self._aim = held, round(aim) if shift[1] > -CARD_HEIGHT / 2 else self.held.index(held)
            self.close_gaps()

    def drop(self) -> None:
        """Puts the dragged card down where it is in the row."""
        if self._aim:
            self.put(*self._aim)

    def put(self, held: Held, index: int) -> None:
        """Moves the card to that place in the row. The player's own order lasts for the round."""
        if held in self.held and (row := self._with(held, index)) != self.held:
            self.held, self._arrangement = row, tuple(each.card for each in row)
            self.close_gaps()

    def _with(self, held: Held, index: int) -> list[Held]:
        row = [each for each in self.held if each is not held]
        row.insert(max(0, index), held)
        return row

    def key_of(self, move: Move | None) -> str | None:
        """The key of the card that the move parts with."""
        card = card_given_up(move) if move else None
        return next((each.key for each in self.held if each.card == card), None)

    def close_gaps(self) -> None:
        self._slots = len(self.held)
        for slot, each in enumerate(self._with(*self._aim) if self._aim else self.held):
            each.slot = slot

    def update(self, seconds: float, raised: set[str | None], dragged: str | None) -> bool:
        """Returns whether anything moved."""
        before = self.state
        if self._aim and not (self._aim[0].key == dragged and self._aim[0] in self.held):
            self._aim = None
            self.close_gaps()
        self._spread = approach(self._spread, self._slots, seconds)
        for each in self.held:
            if (each.place, each.lift, each.shift) == (each.slot, each.key in raised, (0, 0)):
                continue
            each.lift = approach(each.lift, float(each.key in raised), seconds)
            if each.key != dragged:
                each.place = approach(each.place, each.slot, seconds)
                each.shift = approach(each.shift[0], 0, seconds), approach(each.shift[1], 0, seconds)
        return self.state != before

    def resting_box(self, layout: Layout, held: Held) -> Box:
        return self._box_at(layout, held.place)

    def span(self, layout: Layout) -> Box:
        """The cards, their gaps, and the room that they lift into."""
        left, right = self._box_at(layout, 0).x, self._box_at(layout, self._slots - 1).right
        return Box(left, layout.hand.y, right - left, layout.hand.h)

    def _pitch(self, layout: Layout) -> float:
        return min(_WIDEST_PITCH, (layout.hand.w - CARD_WIDTH) / (self._spread - 1)) if self._spread > 1 else 0

    def _box_at(self, layout: Layout, place: float) -> Box:
        area, gaps, pitch = layout.hand, max(1.0, self._spread) - 1, self._pitch(layout)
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
