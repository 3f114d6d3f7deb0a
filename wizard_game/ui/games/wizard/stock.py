"""The stock with its turned card, and the tokens of a bid."""

import math

from wizard_game.games.wizard.view import WizardView
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.table.parts.layout import Layout
from wizard_game.ui.table.parts.picture import Picture

STOCK_ANGLE = 9
_CARDS_A_LAYER = 12
_LARGEST_TOKEN = 31


def turned_card_box(layout: Layout) -> Box:
    return Box(layout.stock.x + 36, layout.stock.y + 1, 65, 91)


def stock_box(layout: Layout) -> Box:
    return turned_card_box(layout).scaled(0.92).moved(-30, 2)


def trump_words_box(layout: Layout) -> Box:
    return layout.stock.cut_left(112)[1]


def draw_stock_cards(table: Picture[WizardView], *, shows_turned: bool) -> None:
    """The stock is as thick as it has cards. It comes here together with the turned card."""
    view = table.view
    if view.turned_up:
        for layer in range(math.ceil((len(view.rules.deck) - view.players * view.hand_size - 1) / _CARDS_A_LAYER)):
            table.ui.turned_card(BACK, stock_box(table.layout).moved(layer * 0.6, -layer * 1.6), STOCK_ANGLE)
        if shows_turned:
            table.ui.turned_card(str(view.turned_up), turned_card_box(table.layout), 0)


def draw_bid_tokens(ui: Frame, box: Box, bid: int, won: int) -> None:
    """A socket for each trick that was bid, which a coin fills once it is won. One too many is a crossed coin."""
    count = max(bid, won)
    rows = 1 if count <= 7 else 2
    across = max(1, math.ceil(count / rows))
    size = min(_LARGEST_TOKEN, box.w / across, box.h / rows)
    first = box.centred(size * across, size * rows)._replace(w=size, h=size)
    for index in range(count):
        kind = "spare" if index >= bid else "won" if index < won else "open"
        ui.picture(f"symbols/token-{kind}", first.moved(size * (index % across), size * (index // across)))
