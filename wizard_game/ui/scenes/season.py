"""A season in words, its table, and the row of those that are over."""

from collections.abc import Sequence

from wizard_game.career.cast import CAST
from wizard_game.career.season import DAYS, Season
from wizard_game.core.language import tr, tr_n
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, EDGE, GOLD, INK, MUTED, TEXT, WELL

_PAST_SEASON_WIDTH = 78


def stage_of(season: Season) -> str:
    if season.awaits_final:
        return tr("The final awaits")
    return tr("{n} of {total} days", n=len(season.days), total=DAYS)


def standing_in(season: Season) -> str:
    """The person's standing in a season that has begun."""
    (rival, lead), place = season.rival, wording.ordinal(season.place)
    name = rival.label
    gap = tr("{n} behind {name}", n=lead, name=name) if lead > 0 else tr("{n} ahead of {name}", n=-lead, name=name)
    return "  ·  ".join((stage_of(season), place, gap if lead else tr("level with {name}", name=name)))


def draw_table(ui: Frame, box: Box, season: Season, person: Seat) -> None:
    finalists, rows = season.finalists if season.awaits_final else (), season.standings
    for place, ((entrant, points), row) in enumerate(zip(rows, box.rows(len(rows), 2), strict=True), start=1):
        seat = CAST[entrant] if entrant else person
        note = tr("finalist") if entrant in finalists else tr("your rival") if entrant == season.rival[0] else ""
        told = ", ".join(filter(None, (tr_n("{n} point", "{n} points", points), note)))
        with ui.script.instead(f"{wording.ordinal(place)} {wording.named(seat.name, told)}"):
            if entrant is None:
                ui.panel(row, BUTTON, GOLD, 8)
            number, row = row.inset(8, 1).cut_left(16, 8)
            portrait, row = row.cut_left(row.h, 10)
            total, row = row.cut_right(40, 8)
            remark, name = row.cut_right(100, 4)
            ui.text(str(place), number, 17, MUTED, align=RIGHT)
            ui.picture(wording.portrait_of(seat), portrait)
            ui.text(seat.name, name, 18, TEXT, Face.BOLD)
            ui.text(note, remark, 15, GOLD, align=RIGHT)
            ui.text(str(points), total, 20, GOLD, Face.BOLD, RIGHT)


def draw_past_seasons(ui: Frame, box: Box, seasons: Sequence[Season]) -> None:
    """Draws the latest seasons, as many as fit."""
    if not (past := [season for season in seasons if season.final]):
        text = tr("Seven daily deals and a final make a season. Your place in each will stand here.")
        ui.paragraph(text, box, 17, MUTED, drop=0.4)
    cells = box.cut_left(box.w // _PAST_SEASON_WIDTH * _PAST_SEASON_WIDTH)[0].columns(int(box.w // _PAST_SEASON_WIDTH))
    for season, cell in zip(past[-len(cells) :], cells, strict=False):
        name, place, is_title = tr("Season {n}", n=season.number), wording.ordinal(season.place), season.place == 1
        label, art = cell.cut_bottom(18, 2)
        medal = art.centred(min(art.h, 56))
        with ui.script.instead(wording.named(name, place)):
            ui.panel(medal, GOLD if is_title else WELL, GOLD if season.place <= 3 else EDGE, medal.h / 2, 2)
            ui.text(place, medal.inset(4), 21, INK if is_title else TEXT, Face.TITLE, CENTRE)
            ui.text(name, label, 13, MUTED, align=CENTRE)
