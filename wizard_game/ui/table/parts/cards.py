"""Draws the cards at rest: the hand, the opponents' fans, the trick and the piles."""

import math
from collections.abc import Sequence
from functools import partial

from wizard_game.core.cards import Card
from wizard_game.core.tricks import Trick
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.cards import BACK, corner_index
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import DUSK, GOLD, GOLD_LIT, PAPER, PAPER_RULE, SUIT_INKS
from wizard_game.ui.table.parts.hand import lone_card_box
from wizard_game.ui.table.parts.layout import SeatPlace
from wizard_game.ui.table.parts.picture import Table

FAN_CARD = 36, 50.4
_CORNER = 10
_PILED_CARD = 28, 39.2


def draw_held_card(table: Table, card: Card, box: Box, *, dimmed: bool = False, next_box: Box | None = None) -> None:
    ui = table.ui
    ui.halo(box.moved(-1, 3).cut_left(8)[0], spread=7, opacity=0.7, radius=4)  # the rest would lie under cards
    if next_box and next_box.y == box.y and 0 < (share := (next_box.x - box.x + _CORNER) / box.w) < 1:
        ui.card_edge(str(card), box, share)
    else:
        ui.card(str(card), box, dimmed=dimmed)
    if card.suit and card.suit == table.view.trump:
        ui.picture("symbols/trump", Box.around((box.x + 18, box.y + 80), 23), 0.6 if dimmed else 1)


def draw_hand(table: Table) -> None:
    view = table.view
    if view.hands[view.seat] is None and view.cards_held[view.seat]:
        table.ui.turned_card(BACK, lone_card_box(table.layout), 0)
    table.ui.part("hand", (table.hand.state, view.trump), partial(_draw_held_cards, table))


def _draw_held_cards(table: Table) -> None:
    cards = sorted(table.hand.held, key=lambda held: held.shift != (0, 0))
    boxes = [table.hand.box(table.layout, held) for held in cards]
    for held, box, next_box in zip(cards, boxes, (*boxes[1:], None), strict=False):
        draw_held_card(table, held.card, box, next_box=next_box)


def draw_fans(table: Table, counts: Sequence[int]) -> None:
    """The hands that the view does not show."""
    view = table.view
    for seat, (hand, count, place) in enumerate(zip(view.hands, counts, table.layout.seats, strict=True)):
        if count and hand is None and seat != view.seat:
            table.ui.part(f"fan {seat}", (place, count), partial(_draw_fan, table.ui, place, count))


def draw_open_hand(table: Table, cloth: Box, hand: Sequence[Card]) -> None:
    cloth = cloth.inset(-70 * (table.view.players == 3), 0)  # three seats may hold twenty cards each
    rows = cloth.rows(1 if cloth.w / len(hand) > 23 else 2, 1)
    chips = (chip for row in rows for chip in row.columns(math.ceil(len(hand) / len(rows)), 1, 58))
    for card, chip in zip(hand, chips, strict=False):
        draw_chip(table.ui, card, chip)


def _draw_fan(ui: Frame, place: SeatPlace, count: int) -> None:
    pitch, middle = min(13.0, 90 / count), fan_card_box(place)
    for index in range(count):
        offset = (index - (count - 1) / 2) * pitch
        ui.turned_card(BACK, middle.moved(offset, offset * offset / 300), -4 * round(offset / 10))


def fan_card_box(place: SeatPlace) -> Box:
    return Box(place.fan.centre[0] - FAN_CARD[0] / 2, place.fan.y + 2, *FAN_CARD)


def piled_trick(place: SeatPlace, index: int, count: int) -> tuple[Box, float]:
    """Where one of a seat's tricks lies, and at what angle. They lean each way in turn, so that they can be counted."""
    pile = place.pile
    pitch = min(17.0, (pile.w - _PILED_CARD[0] - 6) / max(1, count - 1))
    centre = pile.x + 3 + _PILED_CARD[0] / 2 + pitch * index, pile.centre[1] + (-1) ** index * 1.5
    return Box.around(centre, *_PILED_CARD), (-1) ** index * 12


def draw_pile(table: Table, seat: int) -> None:
    count = table.view.tricks_won[seat]
    for index in range(count):
        box, angle = piled_trick(table.layout.seats[seat], index, count)
        for depth in (2.4, 1.2, 0):
            table.ui.turned_card(BACK, box.moved(depth / 2, depth), angle)


def draw_chip(ui: Frame, card: Card, box: Box) -> None:
    """A card cut down to its index."""
    ui.panel(box, PAPER if card.suit else DUSK, PAPER_RULE if card.suit else GOLD, 4)
    inside = box.inset(box.w / 20, 0)
    if not corner_index(card):
        ui.picture(f"symbols/suit-{card}", inside.centred(min(inside.w, inside.h - 3, 26)))
        return
    index, icon = inside.cut_left(inside.w * 0.55) if box.w > 1.2 * box.h else inside.cut_top(box.h * 0.54)
    ui.text(
        corner_index(card), index, min(20, index.h), SUIT_INKS[card.suit] if card.suit else GOLD_LIT, Face.BOLD, CENTRE
    )
    ui.picture(f"symbols/suit-{card.suit or card}", icon.centred(min(icon.w, icon.h, 20)))


def draw_trick(table: Table, trick: Trick) -> None:
    for index, seat in enumerate(trick.seats):
        spot = table.layout.spots[seat]
        if seat == trick.taker:
            table.ui.halo(spot.inset(-5), GOLD, 16, 0.9)
        table.ui.turned_card(str(trick.cards[index]), spot, table.layout.angles[seat])
        draw_marks(table.ui, trick, index, spot)


def draw_marks(ui: Frame, trick: Trick, place: int, box: Box, crown: float = 34) -> None:
    """Draws, on a card of a trick: what it counts as, and whether it is winning."""
    if (face := trick.faces[place]) != trick.cards[place]:
        w = min(68.0, max(40.0, box.w * 0.74))
        draw_chip(ui, face, Box.around((box.centre[0], box.y + box.h * 0.68), w, w * 0.46))
    if trick.seats[place] == trick.taker:
        draw_crown(ui, box, crown)


def draw_crown(ui: Frame, card: Box, size: float = 34) -> None:
    """Draws a crown on the card that is winning."""
    badge = Box.around((card.right - 6, card.y + 10), size)
    ui.panel(badge, DUSK, GOLD, size / 2, 1.5)
    ui.picture("symbols/crown", badge.scaled(0.7).moved(0, -size / 34))
