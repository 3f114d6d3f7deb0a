"""The cards that have not been seen, suit by suit, who has none of a suit left, and who is known to hold what."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.language import tr
from wizard_game.core.view import View
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import caption
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import EDGE, GOLD, MUTED, PANEL, TEXT
from wizard_game.ui.table.parts.cards import draw_chip
from wizard_game.ui.table.parts.picture import Table

_ROW = 30
_T = TypeVar("_T")


def unseen_cards(view: View) -> Counter[Card]:
    return Counter(view.rules.deck) - Counter(
        (*view.shown_cards, *(card for hand in view.hands for card in hand or ()))
    )


def runs_of(ranks: Iterable[int]) -> str:
    """From the top, as in "13–9, 7, 6, 2"."""
    falling = enumerate(sorted(ranks, reverse=True))
    runs = ([rank for _, rank in run] for _, run in groupby(falling, sum))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def draw_tracker(table: Table, zone: Box) -> None:
    ui, view, unseen = table.ui, table.view, unseen_cards(table.view)
    suitless = [card for card in (WIZARD, JESTER) if card in view.rules.deck]
    singles = [card for card in view.rules.own_cards.values() if card in view.rules.deck]
    known = [(seat, card) for seat, cards in enumerate(view.known_cards) for card in cards]
    lines = len(view.rules.suits) + sum(map(bool, (suitless, singles, known)))
    panel = zone.cut_top(min(zone.h, 40 + _ROW * lines))[0]
    ui.panel(panel, PANEL, EDGE, 14)
    title, rest = panel.inset(11, 8).cut_top(22, 2)
    legend, title = title.cut_right(84, 4)
    caption(ui, tr("Unseen cards"), title)
    if any(suits for seat, suits in enumerate(view.voids) if seat != view.seat):
        ui.text(tr("has none"), legend, 14, MUTED, align=RIGHT)
    rows = iter(rest.rows(lines))
    for suit, row in zip(view.rules.suits, rows, strict=False):
        _draw_suit(table, row, suit, [int(card.rank) for card in unseen if card.suit == suit])
    for card, cell in _spread(suitless, rows):
        ui.text(card.label, _draw_count(table, cell, str(card), unseen[card]), 15, MUTED)
    for card, cell in _spread(singles, rows):
        ui.picture(f"symbols/suit-{card}", cell.centred(21), 1 if unseen[card] else 0.2)
    for (seat, card), cell in _spread(known, rows):
        face, chip = cell.centred(min(cell.w - 2, 68), cell.h - 2).cut_left(22, 1)
        ui.picture(wording.portrait_of(table.seats[seat]), face.centred(22))
        draw_chip(ui, card, chip)


def _spread(things: Sequence[_T], rows: Iterator[Box]) -> Iterable[tuple[_T, Box]]:
    """Over the next row, which is taken only if there are any."""
    return zip(things, next(rows).columns(len(things)), strict=True) if things else ()


def _draw_suit(table: Table, row: Box, suit: Suit, ranks: list[int]) -> None:
    row = _draw_count(table, row, suit, len(ranks))
    for seat, voids in enumerate(table.view.voids):
        if suit in voids and seat != table.view.seat and ranks:
            face, row = row.cut_right(22, 1)
            table.ui.picture(wording.portrait_of(table.seats[seat]), face.centred(22))
    table.ui.text(runs_of(ranks), row, 16, TEXT)


def _draw_count(table: Table, row: Box, symbol: str, count: int) -> Box:
    """Returns the rest of the row."""
    icon, row = row.cut_left(22, 2)
    figure, row = row.cut_left(24, 8)
    table.ui.picture(f"symbols/suit-{symbol}", icon.centred(20), 1 if count else 0.4)
    table.ui.text(str(count), figure, 19, GOLD if count else MUTED, Face.BOLD, CENTRE)
    return row
