"""The stock with its turned card, and the tokens of a bid."""

import math

from wizard_game.games.wizard.view import WizardView
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.table.parts.layout import Layout
from wizard_game.ui.table.parts.picture import Picture

_CARDS_A_LAYER = 12
_LARGEST_TOKEN = 31


def turned_card_box(layout: Layout) -> Box:
    return Box(layout.stock.x + 36, layout.stock.y + 1, 65, 91)


def trump_words_box(layout: Layout) -> Box:
    return layout.stock.cut_left(112)[1]


def draw_stock_cards(table: Picture[WizardView], *, shows_turned: bool) -> None:
    """The stock is as thick as it has cards."""
    view, turned = table.view, turned_card_box(table.layout)
    left = len(view.rules.deck) - view.players * view.hand_size - 1
    for layer in range(math.ceil(left / _CARDS_A_LAYER)):
        table.ui.turned_card(BACK, turned.scaled(0.92).moved(-30 + layer * 0.6, 2 - layer * 1.6), 9)
    if view.turned_up and shows_turned:
        table.ui.turned_card(str(view.turned_up), turned, 0)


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
