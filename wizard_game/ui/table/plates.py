"""Each seat: who it is, one figure for how its round is going, and what lies in front of it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from wizard_game.characters.turning_points import sole_leader
from wizard_game.coach.clauses import Explanation
from wizard_game.coach.findings import Analysis
from wizard_game.coach.sentences import told
from wizard_game.core.language import tr
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import tag
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.theme import EDGE, GOLD, GOLD_LIT, PANEL, TEXT, WELL
from wizard_game.ui.table.characters import Expression
from wizard_game.ui.table.parts.cards import draw_open_hand, draw_pile
from wizard_game.ui.table.parts.layout import SeatPlace, crown_box
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.tips import Tip
from wizard_game.ui.table.presenter import Presenter


def draw_plates(
    table: Table,
    presenter: Presenter[Any],
    active: int | None,
    expressions: Sequence[Expression],
    totals: Sequence[int],
) -> None:
    view = table.view
    for seat, (expression, total) in enumerate(zip(expressions, totals, strict=True)):
        look = table.seats[seat], presenter.role(view, seat), seat == active, seat == view.dealer, expression
        shown = table.layout.seats[seat], *look, wording.points(view.rules, total)
        table.ui.part(f"seat {seat}", shown, partial(_draw_seat, table.ui, *shown))
        table.ui.part(f"round of seat {seat}", view, partial(_draw_round, table, presenter, seat))


def draw_leaders_crown(table: Table) -> None:
    view = table.view
    if view.results and (leader := sole_leader(view.rules, view.results)) is not None:
        table.ui.picture("symbols/crown", crown_box(table.layout.seats[leader]))


def seat_tip(table: Table, presenter: Presenter[Any], seat: int, analysis: Analysis | None) -> Tip:
    """While the coach is at the table, it says what it believes of the hand."""
    view, who = table.view, table.seats[seat]
    facts = [
        who.bot.label if who.bot else "",
        tr("total {points}", points=wording.points(view.rules, view.totals[seat])),
    ]
    if len(view.results) == view.round_index:
        facts.append(presenter.standing(view, seat)[0])
        if (score := view.score_now(seat)) is not None:
            facts.append(tr("{points} if the round ended now", points=wording.points(view.rules, score, signed=True)))
    text = "  ·  ".join(filter(None, facts))
    if analysis and view.hands[seat] is None and view.cards_held[seat]:
        beliefs = told(Explanation(None, analysis.beliefs[seat]), view, [each.name for each in table.seats])
        text = beliefs or tr("Nothing that this seat has done gives its hand away yet.")
    return Tip(f"seat {seat}", table.layout.seats[seat].plate, who.name, text, wording.portrait_of(who))


def _draw_seat(
    ui: Frame, place: SeatPlace, who: Seat, role: str | None, active: bool, deals: bool, face: Expression, total: str
) -> None:
    ui.halo(place.plaque.moved(0, 4), spread=9, opacity=0.6)
    ui.panel(place.plaque, PANEL, GOLD if active else EDGE, 12, 2.5 if active else 1)
    ui.paragraph(who.name, place.name, 17, TEXT, Face.BOLD, CENTRE, 0.5)

    radius = place.portrait.w / 2
    if active:
        ui.halo(place.portrait.inset(-4), GOLD_LIT, 16, 1, radius)
    else:
        ui.halo(place.portrait.moved(0, 4), spread=9, opacity=0.7, radius=radius)
    if face.share < 1:
        ui.picture(wording.portrait_of(who, face.before, role), place.portrait)
    ui.picture(wording.portrait_of(who, face.mood, role), place.portrait, face.share)
    if active:
        ui.panel(place.portrait.inset(-2), None, GOLD_LIT, radius + 2, 4)
    ui.panel(place.total, WELL, GOLD, place.total.h / 2, 1.5)
    ui.text(total, place.total.inset(7, 0), 20, GOLD_LIT, Face.TITLE, CENTRE)
    if deals:
        tag(ui, tr("Dealer"), place.portrait.cut_top(18)[0].moved(0, -4), CENTRE, gold=True)


def _draw_round(table: Table, presenter: Presenter[Any], seat: int) -> None:
    view, place = table.view, table.layout.seats[seat]
    presenter.draw_figure(table, seat, place.figure)
    if seat != view.seat and (hand := view.hands[seat]):
        draw_open_hand(table, place.cloth, hand)
        presenter.draw_tokens(table, seat, place.fan)
    else:
        draw_pile(table, seat)
        presenter.draw_tokens(table, seat, place.tokens)
