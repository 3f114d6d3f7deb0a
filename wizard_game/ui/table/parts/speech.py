"""Words in a bubble, whose tail points at whoever says them."""

from wizard_game.characters.talk import Remark
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.easing import overshoot, phase
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import INK, PAPER, hex_code
from wizard_game.ui.table.parts.picture import Table

_TAIL = 20, 11
_REMARK_SIZE = 18


def draw_call(table: Table, seat: int, text: str, share: float) -> None:
    """A few words for a moment, on the cloth in front of the seat. Cards that lie face up there stay clear."""
    if seat != table.view.seat and table.view.hands[seat]:
        return
    ui, place = table.ui, table.layout.seats[seat]
    w, speaker = min(place.cloth.w, max(110, ui.text_width(text, 24, Face.TITLE) + 36)), place.portrait
    box = place.cloth.cut_left(w)[0] if speaker.x == place.plate.x else place.cloth.cut_right(w)[0]
    box = box.moved(0, 8 * (speaker.y < box.y))
    if not table.calm:
        box = box.moved(0, 10 * (1 - overshoot(phase(share, 0, 0.3))) * (1 if speaker.y > box.y else -1))
    opacity = min(phase(share, 0, 0.12), 1 - phase(share, 0.88, 0.12))
    _draw_bubble(ui, box, speaker, opacity)
    ui.text(text, box.inset(14, 2), 24, INK, Face.TITLE, CENTRE, opacity)


def draw_remark_below(table: Table, remark: Remark, side: Box) -> None:
    ui = table.ui
    w = min(side.w, ui.text_width(remark.text, _REMARK_SIZE) + 30)
    box = Box(side.x if side.x < table.layout.middle.x else side.right - w, side.y + 6, w, 0)
    box = box._replace(h=ui.paragraph_height(remark.text, w - 24, _REMARK_SIZE) + 16)
    _draw_bubble(ui, box, table.layout.seats[remark.seat].portrait)
    ui.paragraph(remark.text, box.inset(12, 8), _REMARK_SIZE, INK, align=CENTRE)


def draw_remark_above(table: Table, remark: Remark, band: Box) -> None:
    """Draws a remark in the top bar. A speaker who does not sit beneath it is shown in the bubble."""
    ui, speaker = table.ui, table.layout.seats[remark.seat].portrait
    is_beneath = band.x + 24 < speaker.centre[0] < band.right - 24
    w = min(band.w, ui.text_width(remark.text, _REMARK_SIZE) + (30 if is_beneath else 66))
    box = Box(min(max(band.x, speaker.centre[0] - w / 3), band.right - w), band.y, w, band.h - 4)
    _draw_bubble(ui, box, speaker)
    words = box.inset(12, 0)
    if not is_beneath:
        face, words = words.moved(-8, 0).cut_left(32, 8)
        ui.picture(wording.portrait_of(table.seats[remark.seat]), face.centred(32))
    ui.text(remark.text, words, _REMARK_SIZE, INK, align=CENTRE)


def _draw_bubble(ui: Frame, box: Box, speaker: Box, opacity: float = 1) -> None:
    ui.halo(box.moved(0, 4), opacity=0.55 * opacity, radius=16)
    ui.panel(box, PAPER, None, 16, opacity=opacity)
    if opacity > 0.8 and box.x + 20 < speaker.centre[0] < box.right - 20:
        (w, h), points_down = _TAIL, speaker.y > box.y
        tail = Box(speaker.centre[0] - w / 2, box.bottom - 1 if points_down else box.y - h + 1, w, h)
        shape = f"M0 0H{w}L{w / 2} {h}Z" if points_down else f"M0 {h}H{w}L{w / 2} 0Z"
        ui.figure(tail, f'<path d="{shape}" fill="{hex_code(PAPER)}"/>')
