"""The deck, spread out suit by suit, to pick cards from."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial

from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import focus_ring
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, GOLD_LIT, WELL
from wizard_game.ui.table.parts.cards import draw_chip


def draw_spread(
    ui: Frame,
    box: Box,
    deck: Sequence[Card],
    offered: Container[Card],
    pick: Callable[[Card, bool], object],
    chosen: Iterable[Card] = (),
) -> None:
    """`pick` is also told whether that copy of the card was among the chosen. One that is not offered leaves a gap."""
    rows: dict[object, list[Card]] = {}
    for card in sorted(deck, key=lambda card: (card.suit is None, card not in (WIZARD, JESTER), card == JESTER)):
        rows.setdefault(card.suit or card in (WIZARD, JESTER), []).append(card)
    across, unmarked, copies = max(map(len, rows.values())), Counter(chosen), Counter[Card]()
    for cards, row in zip(rows.values(), box.rows(len(rows), 5, 64), strict=True):
        for card, cell in zip(cards, row.columns(across, 5, 76), strict=False):
            copies[card] += 1
            is_chosen, key = copies[card] <= unmarked[card], f"pick {card}" + "+" * (copies[card] - 1)
            if card not in offered and not is_chosen:
                ui.panel(cell, WELL, None, 4)
                continue
            control = Control(key, cell, partial(pick, card, is_chosen), label=card.label, role=Role.CARD)
            control.selected = is_chosen
            ui.add(control)
            if is_chosen or ui.is_hovered(key):
                ui.panel(cell.inset(-2), GOLD if is_chosen else None, GOLD_LIT, 6, 2)
            with ui.script.instead():
                draw_chip(ui, card, cell.inset(4) if is_chosen else cell)
            focus_ring(ui, key, cell.inset(1), 4)
