"""Each seat's plate: who it is, and how its round is going."""

from typing import NamedTuple

from wizard_game.core.language import tr
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import tag
from wizard_game.ui.drawing.canvas import CENTRE, LEFT, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.geometry import Box
from wizard_game.ui.table.picture import Table
from wizard_game.ui.theme import EDGE, GOLD, MUTED, PANEL, TEXT


class PlateParts(NamedTuple):
    portrait: Box
    total: Box
    name: Box
    progress: Box
    standing: Box
    tags: Box


def parts_of(plate: Box) -> PlateParts:
    left, right = plate.inset(6, 4).cut_left(60, 8)
    portrait, total = left.cut_top(57)
    name, right = right.cut_right(4)[1].cut_top(24)
    progress, standing = right.cut_top(29)
    tags = Box(right.x, plate.bottom - 7, right.w, 18)
    return PlateParts(portrait.centred(55), total, name, progress, standing.cut_top(21)[0], tags)


def draw_plates(table: Table, active: int | None) -> None:
    totals = table.view.totals
    for seat, plate in enumerate(table.layout.plates):
        _draw_plate(table, seat, plate, totals[seat], seat == active)


def _draw_plate(table: Table, seat: int, plate: Box, total: int, active: bool) -> None:
    ui, view, presenter, who = table.ui, table.view, table.presenter, table.seats[seat]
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
