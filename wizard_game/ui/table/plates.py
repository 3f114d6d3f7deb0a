"""Each seat's plate: who it is, and how its round is going."""

from typing import Any

from wizard_game.core.language import tr
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import tag
from wizard_game.ui.drawing.canvas import CENTRE, LEFT, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import EDGE, GOLD, MUTED, PANEL, TEXT
from wizard_game.ui.table.parts.layout import parts_of
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.presenter import Presenter


def draw_plates(table: Table, presenter: Presenter[Any], active: int | None) -> None:
    totals = table.view.totals
    for seat, plate in enumerate(table.layout.plates):
        _draw_plate(table, presenter, seat, plate, totals[seat], seat == active)


def _draw_plate(table: Table, presenter: Presenter[Any], seat: int, plate: Box, total: int, active: bool) -> None:
    ui, view, who = table.ui, table.view, table.seats[seat]
    parts, name = parts_of(plate), parts_of(plate).name
    if active:
        ui.halo(plate, GOLD, 12, 0.7)
    else:
        ui.halo(plate.moved(0, 3), spread=8, opacity=0.45)
    ui.panel(plate, PANEL, GOLD if active else EDGE, 14, 2.5 if active else 1)
    ui.picture(presenter.portrait(view, seat) or wording.portrait_of(who), parts.portrait)
    ui.text(wording.points(view.rules, total), parts.total, 20, GOLD, Face.TITLE, CENTRE)
    if active:
        arrow, name = name.cut_left(10, 4)
        ui.figure(arrow.centred(10, 12), '<path d="M0 0L10 6L0 12Z" fill="#e6bd5e"/>')
    ui.text(who.name, name, 19, TEXT, Face.BOLD)
    presenter.draw_progress(table, seat, parts.progress)

    words, colour = presenter.standing(view, seat)
    standing = parts.standing
    if (score := view.score_now(seat)) is not None:
        forecast, standing = standing.cut_right(66, 4)
        now = tr("now {points}", points=wording.points(view.rules, score, signed=True))
        ui.text(now, forecast, 15, MUTED, align=RIGHT)
    ui.text(words, standing, 15, colour, Face.BOLD)

    dealer, level = parts.tags.columns(2, 4)
    if seat == view.dealer:
        tag(ui, tr("Dealer"), dealer, LEFT, gold=True)
    if who.bot:
        tag(ui, who.bot.label, level, RIGHT)
