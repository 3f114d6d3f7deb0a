"""The cards that have not been seen, a row a suit; and at each seat, what is known of its hand."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wizard_game.core.cards import JESTER, WIZARD, Card, Suit, in_order
from wizard_game.core.language import tr
from wizard_game.core.view import View
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import caption
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, BUTTON, EDGE, MUTED, PANEL, PAPER, SUIT_INKS, WELL, hex_code
from wizard_game.ui.table.parts.cards import draw_chip
from wizard_game.ui.table.parts.picture import Table

_ROW = 27
_STRUCK_OUT = f'<path d="M4 22L22 4" stroke="{hex_code(BAD)}" stroke-width="2.5" stroke-linecap="round"/>'


def unseen_cards(view: View) -> Counter[Card]:
    return Counter(view.rules.deck) - Counter(
        (*view.shown_cards, *(card for hand in view.hands for card in hand or ()))
    )


def draw_tracker(table: Table, zone: Box) -> None:
    with table.ui.script.instead(tr("Unseen cards"), is_quiet=True):
        table.ui.part("tracker", (table.view, zone), lambda: _draw_tracker(table, zone))
    if table.ui.script.is_wanted:
        for line in tracker_in_words(table.view, table.seats):
            table.ui.script.tell(line, is_quiet=True)


def tracker_in_words(view: View, seats: Sequence[Seat]) -> Iterator[str]:
    unseen = in_order(unseen_cards(view).elements())
    for suit in view.rules.suits:
        yield wording.named(suit.label, ", ".join(card.number for card in unseen if card.suit == suit) or tr("none"))
    yield ", ".join(f"{count} × {card.label}" for card, count in Counter(unseen).items() if not card.suit)
    for seat, who in enumerate(seats):
        if view.hands[seat] is None and view.voids[seat]:
            suits = ", ".join(suit.label for suit in view.rules.suits if suit in view.voids[seat])
            yield tr("{name} has no {suits}.", name=who.name, suits=suits)
        if view.hands[seat] is None and view.known_cards[seat]:
            yield wording.holding(who, view.known_cards[seat])


def _draw_tracker(table: Table, zone: Box) -> None:
    ui, view, unseen = table.ui, table.view, unseen_cards(table.view)
    deck = view.rules.deck
    suitless = [card for card in deck if card == WIZARD] + [card for card in deck if card == JESTER]
    singles = [card for card in view.rules.own_cards.values() if card in deck]
    picture_rows = [row for row in (suitless, singles) if row]
    lines = len(view.rules.suits) + len(picture_rows)
    panel = zone.cut_top(min(zone.h, 36 + _ROW * lines))[0]
    ui.panel(panel, PANEL, EDGE, 14)
    title, rest = panel.inset(7, 6).cut_top(22)
    caption(ui, tr("Unseen cards"), title, CENTRE)
    rows = iter(rest.rows(lines))
    for suit in view.rules.suits:
        _draw_suit(ui, next(rows), suit, [card for card in deck if card.suit == suit], unseen)
    for cards, row in zip(picture_rows, rows, strict=True):
        for index, (card, cell) in enumerate(zip(cards, row.columns(len(cards), 0, 28), strict=True)):
            is_out = cards[:index].count(card) < unseen[card]
            ui.picture(f"symbols/suit-{card}", cell.centred(22), 1 if is_out else 0.15)
    for seat in range(view.players):
        if view.hands[seat] is None:
            _draw_known(table, seat, [suit for suit in view.rules.suits if suit in view.voids[seat]])


def _draw_suit(ui: Frame, row: Box, suit: Suit, cards: list[Card], unseen: Counter[Card]) -> None:
    """Each card keeps its place, and leaves a gap once it has been seen."""
    icon, row = row.cut_left(18, 2)
    ui.picture(f"symbols/suit-{suit}", icon.centred(18))
    shares = [1 + 0.6 * (card.rank > 9) for card in cards]
    unit = (row.w + 1) / sum(shares)
    for card, share in zip(cards, shares, strict=True):
        cell, row = row.cut_left(unit * share - 1, 1)
        cell = cell.inset(0, 2)
        if unseen[card]:
            ui.panel(cell, PAPER, None, 3)
            ui.text(card.number, cell, 14, SUIT_INKS[suit], Face.BOLD, CENTRE)
        else:
            ui.panel(cell.centred(4), BUTTON, None, 2)


def _draw_known(table: Table, seat: int, voids: list[Suit]) -> None:
    """Over its fan: the suits that it lacks, struck out, and the cards that it is known to hold."""
    ui, known = table.ui, table.view.known_cards[seat]
    cells = table.layout.seats[seat].fan.columns(len(voids) + len(known), 2, 28)
    for suit, cell in zip(voids, cells, strict=False):
        ui.panel(cell.centred(26), WELL, MUTED, 13)
        ui.picture(f"symbols/suit-{suit}", cell.centred(18))
        ui.figure(cell.centred(26), _STRUCK_OUT)
    for card, cell in zip(known, cells[len(voids) :], strict=True):
        draw_chip(ui, card, cell.inset(0, -2))
