"""The cards that have been shown, and the suits that each seat has failed to follow."""

import math
from collections import Counter

from wizard_game.core.cards import Card, in_order
from wizard_game.core.language import tr
from wizard_game.ui.controls.widgets import caption
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.cards import corner_index
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, EDGE, GOLD, MUTED, PANEL, TEXT
from wizard_game.ui.table.parts.picture import Table

_ACROSS = 8


def draw_tracker(table: Table) -> None:
    ui, view, zone = table.ui, table.view, table.layout.left_side
    deck = in_order(view.rules.deck)
    groups = [group for suit in (*view.rules.suits, None) if (group := [card for card in deck if card.suit == suit])]
    voids = [(seat, suits) for seat, suits in enumerate(view.voids) if suits and seat != view.seat]
    lines = sum(math.ceil(len(group) / _ACROSS) for group in groups) + len(voids)
    line_height = min(22.0, (zone.h - 42 - 3 * len(groups)) / lines)
    panel = zone.cut_top(42 + 3 * len(groups) + line_height * lines)[0]
    ui.panel(panel, PANEL, EDGE, 14)
    title, rest = panel.inset(12, 8).cut_top(22, 2)
    legend, title = title.cut_right(72, 4)
    caption(ui, tr("Cards"), title)
    ui.panel(legend.inset(0, 2), BUTTON, GOLD, 5)
    ui.text(tr("yours"), legend.inset(4, 2), 14, GOLD, Face.BOLD, CENTRE)
    face_up = (card for seat, hand in enumerate(view.hands) if seat != view.seat for card in hand or ())
    shown, mine = Counter((*view.shown_cards, *face_up)), Counter(view.hand)
    for group in groups:
        block, rest = rest.cut_top(line_height * math.ceil(len(group) / _ACROSS), 3)
        icon, grid = block.cut_left(22, 4)
        if suit := group[0].suit:
            ui.picture(f"symbols/suit-{suit}", icon.centred(20))
        cells = (cell for row in grid.rows(math.ceil(len(group) / _ACROSS)) for cell in row.columns(_ACROSS))
        for card, cell in zip(group, cells, strict=False):
            _draw_cell(table, card, cell, shown, mine)
    for (seat, suits), row in zip(voids, rest.rows(len(voids), tallest=line_height), strict=True):
        for suit in sorted(suits):
            icon, row = row.cut_right(line_height, 2)
            ui.picture(f"symbols/suit-{suit}", icon.centred(line_height - 3))
        ui.text(tr("{name} has no", name=table.seats[seat].name), row.cut_right(4)[1], 15, MUTED, align=RIGHT)


def _draw_cell(table: Table, card: Card, cell: Box, shown: Counter[Card], mine: Counter[Card]) -> None:
    """Uses up one copy of the card, since there are four Wizards and four Jesters."""
    ui = table.ui
    if shown[card]:
        shown[card] -= 1
        ui.rule(cell.centred(8, 1.5), EDGE)
    elif mine[card]:
        mine[card] -= 1
        ui.panel(cell.inset(1, 0.5), BUTTON, GOLD, 5)
        ui.text(corner_index(card), cell, 15, GOLD, Face.BOLD, CENTRE)
    else:
        ui.text(corner_index(card), cell, 15, TEXT, Face.PLAIN, CENTRE)
