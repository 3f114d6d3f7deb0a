"""A decision in small: the calls and the tricks taken, the trick, and the hand below it."""

from collections.abc import Mapping, Sequence

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move, card_given_up
from wizard_game.core.tricks import Trick
from wizard_game.core.view import View
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.cards import CARD_HEIGHT, CARD_WIDTH
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import FELT_RIM, GOLD, MUTED
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.table.parts.cards import draw_marks

_LIFT, _TALLIES, _CAPTION, _TALLEST_CARD = 9, 36, 20, 104
_NUMBER_SHARE = 0.33
"""Of a card's width."""


def draw_snapshot(ui: Frame, box: Box, view: View, seats: Sequence[Seat], raised: Move | None = None) -> None:
    presenter = GAME_UIS[view.rules.edition].presenter
    parts = {
        tr("Trump"): view.trump and view.trump.label,
        tr("Trick"): ", ".join(card.label for card in view.trick.cards),
    }
    tallies = ((seat.name, presenter.figure_in_words(view, number)) for number, seat in enumerate(seats))
    told = [f"{wording.named(name, value)}." for name, value in (*tallies, *parts.items()) if value]
    with ui.script.instead(" ".join((*told, tr("Your hand: {cards}.", cards=wording.listed(view.hand))))):
        ui.panel(box, FELT_RIM, None, 10)
        row, cards = box.inset(8, 4).cut_top(_TALLIES, 3)
        cells = {(view.seat + step) % view.players: cell for step, cell in enumerate(row.columns(view.players, 4, 120))}
        for seat, cell in cells.items():
            (name, tally), is_own = cell.rows(2), seat == view.seat
            ui.text(tr("You") if is_own else seats[seat].name, name, 13, GOLD if is_own else MUTED, align=CENTRE)
            presenter.draw_tally(ui, tally, view, seat)
        is_about_last_trick = view.tricks and view.decision is not Card and not view.trick.cards
        trick = view.tricks[-1] if is_about_last_trick else view.trick
        upper, lower = cards.rows(2, _LIFT + 3) if trick.cards else cards.cut_top(_CAPTION, _LIFT + 3)
        if trick.cards:
            _draw_trick(ui, upper, trick, cells)
        else:
            stage = tr("Your lead") if view.decision is Card else tr("Before the first trick")
            ui.text(stage, upper, 15, MUTED, align=CENTRE)
        _draw_hand(ui, lower.centred(lower.w, min(lower.h, _TALLEST_CARD)), view, raised)


def _draw_trick(ui: Frame, row: Box, trick: Trick, cells: Mapping[int, Box]) -> None:
    """Each card lies under the name of whoever played it."""
    for index, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True)):
        w = min(cells[seat].w, row.h * CARD_WIDTH / CARD_HEIGHT)
        place = Box.around((cells[seat].centre[0], row.centre[1]), w, w * CARD_HEIGHT / CARD_WIDTH)
        ui.card(str(card), place)
        draw_marks(ui, trick, index, place, 18)


def _draw_hand(ui: Frame, row: Box, view: View, raised: Move | None) -> None:
    if view.trump:
        corner, row = row.cut_left(46, 4)
        words, icon = corner.centred(corner.w, 44).cut_top(18)
        ui.text(tr("Trump"), words, 13, MUTED, align=CENTRE)
        ui.picture(f"symbols/suit-{view.trump}", icon.centred(22))
    given = card_given_up(raised) if raised else None
    chosen = view.hand.index(given) if given in view.hand else None
    for index, (card, place) in enumerate(zip(view.hand, _places(row, len(view.hand)), strict=True)):
        if index == chosen:
            ui.panel(place.moved(0, -_LIFT).inset(-3), GOLD, None, 6)
        ui.card(str(card), place.moved(0, -_LIFT * (index == chosen)))


def _places(row: Box, count: int) -> list[Box]:
    """Many cards are drawn smaller, so that their numbers show."""
    w = min(row.h * CARD_WIDTH / CARD_HEIGHT, row.w / (1 + _NUMBER_SHARE * (count - 1)))
    row, pitch = row.centred(row.w, w * CARD_HEIGHT / CARD_WIDTH), min(0.8 * w, (row.w - w) / max(1, count - 1))
    left = row.centre[0] - (w + pitch * (count - 1)) / 2
    return [Box(left + pitch * index, row.y, w, row.h) for index in range(count)]
