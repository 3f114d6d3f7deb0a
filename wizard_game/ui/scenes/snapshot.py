"""A decision in small: the calls and the tricks taken, the trick, and the hand below it."""

from collections.abc import Sequence

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move, card_given_up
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

_LIFT, _TALLIES = 9, 36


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
        for step, cell in enumerate(row.columns(view.players, 4, 120)):
            seat, (name, tally) = (view.seat + step) % view.players, cell.rows(2)
            ui.text(seats[seat].name if step else tr("You"), name, 13, MUTED if step else GOLD, align=CENTRE)
            presenter.draw_tally(ui, tally, view, seat)
        _draw_cards(ui, cards, view, raised)


def _draw_cards(ui: Frame, box: Box, view: View, raised: Move | None) -> None:
    upper, lower = box.rows(2, _LIFT + 3)
    corner, upper = upper.cut_left(46, 4)
    if view.trump:
        words, icon = corner.centred(corner.w, 44).cut_top(18)
        ui.text(tr("Trump"), words, 13, MUTED, align=CENTRE)
        ui.picture(f"symbols/suit-{view.trump}", icon.centred(22))
    is_about_last_trick = view.tricks and view.decision is not Card and not view.trick.cards
    trick = view.tricks[-1] if is_about_last_trick else view.trick
    places = _places(upper.cut_right(50)[1], len(trick.cards), 1.15)
    for card, place in zip(trick.cards, places, strict=True):
        ui.card(str(card), place)
    for index, place in enumerate(places):
        draw_marks(ui, trick, index, place, 18)
    if not places:
        stage = tr("Your lead") if view.decision is Card else tr("Before the first trick")
        ui.text(stage, upper.cut_right(50)[1], 15, MUTED, align=CENTRE)
    given = card_given_up(raised) if raised else None
    chosen = view.hand.index(given) if given in view.hand else None
    for index, (card, place) in enumerate(zip(view.hand, _places(lower, len(view.hand), 0.8), strict=True)):
        if index == chosen:
            ui.panel(place.moved(0, -_LIFT).inset(-3), GOLD, None, 6)
        ui.card(str(card), place.moved(0, -_LIFT * (index == chosen)))


def _places(row: Box, count: int, widest_pitch: float) -> list[Box]:
    """The pitch is in card widths."""
    w = row.h * CARD_WIDTH / CARD_HEIGHT
    pitch = min(widest_pitch * w, (row.w - w) / max(1, count - 1))
    left = row.centre[0] - (w + pitch * (count - 1)) / 2
    return [Box(left + pitch * index, row.y, w, row.h) for index in range(count)]
