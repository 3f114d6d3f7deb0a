"""Between the rounds of a daily deal: where the person stands among the characters."""

from collections.abc import Sequence

from wizard_game.career.daily import in_order_of, places_after
from wizard_game.core.language import tr
from wizard_game.session.record import Run, Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, GOLD, MUTED, PANEL, TEXT


def draw_standings(ui: Frame, zone: Box, person: Seat, own: Run, field: Sequence[Run]) -> None:
    panel, rounds = zone.cut_top(min(zone.h, 340))[0], len(own.scores)
    ui.panel(panel, PANEL, GOLD, 14)
    title, rest = panel.inset(8, 8).cut_top(23, 4)
    ui.text(tr("With your cards"), title.inset(4, 0), 17, GOLD, Face.BOLD)
    rows = in_order_of(places_after(rounds, [own, *field]), person, [own, *field])
    for (place, seat, run), row in zip(rows, rest.rows(len(rows)), strict=True):
        if run is own:
            ui.panel(row, BUTTON, GOLD, 8)
        number, row = row.inset(4, 1).cut_left(16, 6)
        portrait, row = row.cut_left(row.h, 8)
        total, name = row.cut_right(52, 4)
        ui.text(str(place), number, 16, MUTED, align=RIGHT)
        ui.picture(wording.portrait_of(seat), portrait)
        ui.text(seat.name, name, 17, TEXT, Face.BOLD)
        ui.text(wording.number(sum(run.scores[:rounds])), total, 18, GOLD, Face.BOLD, RIGHT)
