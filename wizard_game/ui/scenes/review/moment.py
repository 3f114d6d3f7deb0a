"""A decision worth seeing, on a card of its own."""

from collections.abc import Sequence

from wizard_game.core.language import tr
from wizard_game.session.coaching.review import Judged
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, caption, choice_button
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, GOLD, GOOD, MUTED
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.snapshot import draw_snapshot
from wizard_game.ui.table.coach.commentary import place_of


def draw_moment(
    ui: Frame, box: Box, kind: str, seats: Sequence[Seat], judged: Judged, points: float, choice: Choice
) -> None:
    _, view, move, _ = judged.moment
    ui.panel(box, radius=16)
    title, rest = box.inset(12, 10).cut_top(22)
    place, rest = rest.cut_top(22, 4)
    button, rest = rest.cut_bottom(32, 4)
    chosen, picture = rest.cut_bottom(24, 4)
    figure, title = title.cut_right(110, 4)
    caption(ui, kind, title, colour=GOLD)
    sign = "−" if points < 0 else "+"
    ui.text(
        tr("{points} points", points=sign + wording.loss(abs(points))),
        figure,
        17,
        BAD if points < 0 else GOOD,
        Face.BOLD,
        RIGHT,
    )
    ui.text(place_of(view), place, 16, MUTED)
    draw_snapshot(ui, picture, view, seats, move)
    with ui.script.instead(tr("You chose: {move}", move=move.label)):
        words, chosen = chosen.cut_left(ui.text_width(tr("You chose"), 15), 8)
        ui.text(tr("You chose"), words, 15, MUTED)
        GAME_UIS[view.rules.edition].presenter.draw_move(ui, chosen, move, seats)
    ui.explain_next(f"{kind}, {place_of(view)}")
    choice_button(ui, button.cut_right(min(button.w, 280))[0], choice, 17)
