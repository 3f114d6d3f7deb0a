"""Seals on the table: in the pool, on a seat, and on their way."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from wizard_game.games.extreme.seals import Seal, Transfer
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.easing import arc, ease_in_out
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import TEXT
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.parts.layout import Layout
from wizard_game.ui.table.parts.picture import Table

_SIZE = 30


def seal_picture(seal: Seal) -> str:
    return f"symbols/seal-{seal}"


def pool_cells(layout: Layout) -> dict[Seal, Box]:
    return dict(zip(Seal, layout.stock.cut_top(28)[1].columns(len(Seal)), strict=True))


def draw_pool(table: Table) -> None:
    """A stack of each kind, over its count."""
    for seal, cell in pool_cells(table.layout).items():
        count, (figure, stack) = table.view.seals.pool.count(seal), cell.cut_bottom(20)
        lowest = stack.cut_bottom(_SIZE)[0].centred(_SIZE)
        for layer in range(max(1, count)):
            table.ui.picture(seal_picture(seal), lowest.moved(0, -2.6 * layer), 1 if count else 0.2)
        table.ui.text(str(count), figure, 19, TEXT, Face.BOLD, CENTRE)


def draw_seals(ui: Frame, box: Box, seals: Sequence[Seal]) -> None:
    """One by one while they fit, and otherwise each kind with its count."""
    size = min(_SIZE, box.h - 1)
    if len(seals) * (size + 1) <= box.w:
        for index, seal in enumerate(seals):
            ui.picture(seal_picture(seal), Box(box.x + index * (size + 1), box.centre[1] - size / 2, size, size))
        return
    counts = Counter(seals)
    digits = sum(count > 1 for count in counts.values())
    size = min(size, (box.w - 11 * digits) / len(counts))
    for seal, count in counts.items():
        icon, box = box.cut_left(size)
        ui.picture(seal_picture(seal), icon.centred(size))
        if count > 1:
            figure, box = box.cut_left(10, 1)
            ui.text(str(count), figure, 17, TEXT, Face.BOLD)


class MoveSeal(Beat):
    """While it flies, the seal lies in neither pile."""

    def __init__(self, before: ExtremeView, after: ExtremeView, transfer: Transfer) -> None:
        pool = before.seals.pool if transfer.target is None else after.seals.pool
        held = tuple(min(piles, key=len) for piles in zip(before.seals.held, after.seals.held, strict=True))
        super().__init__(replace(before, seals=before.seals._replace(pool=pool, held=held)))
        self._transfer = transfer
        is_plain_claim = bool(before.to_predict) and transfer.source is None and transfer.seal is not Seal.WHITE
        self.seconds = 0.26 if is_plain_claim else 0.55
        self.sounds = [(self.seconds * 0.8, "seal")]
        self.actor = before.to_predict[0] if before.to_predict else before.trick.leader

    def draw_over(self, table: Table, now: float) -> None:
        share, picture = now / self.seconds, seal_picture(self._transfer.seal)
        start, end = (self._place(table.layout, seat) for seat in (self._transfer.source, self._transfer.target))
        if table.calm:
            table.ui.picture(picture, end, share)
            return
        eased = ease_in_out(share)
        box = start.towards(end, eased).towards(table.layout.deck, 0.3 * arc(eased))
        table.ui.picture(picture, box.centred(2.2 * _SIZE), zoom=(1 + 1.2 * arc(eased)) / 2.2)

    def _place(self, layout: Layout, seat: int | None) -> Box:
        if seat is None:
            return pool_cells(layout)[self._transfer.seal].cut_top(32)[0].centred(_SIZE)
        assert isinstance(self.view, ExtremeView)
        row = layout.seats[seat].tokens
        along = min(row.w - _SIZE, len(self.view.seals.held[seat]) * (_SIZE + 1))
        return Box(row.x + along, row.centre[1] - _SIZE / 2, _SIZE, _SIZE)
