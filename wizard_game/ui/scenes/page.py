"""The frame that every screen away from the table shares."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizard_game.core.language import tr
from wizard_game.games import GAMES
from wizard_game.ui.controls.fields import segments
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import BUTTON_HEIGHT, Choice, button_row, caption
from wizard_game.ui.drawing import backdrops
from wizard_game.ui.drawing.canvas import LEFT, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.shell.scene import Scene


class PageParts(NamedTuple):
    header: Box
    """The room beside the title."""
    body: Box
    footer: Box


def draw_page(ui: Frame, title: str) -> PageParts:
    ui.backdrop(backdrops.night)
    return page_parts(ui, title)


def page_parts(ui: Frame, title: str) -> PageParts:
    """Draws the title, over whichever backdrop."""
    header, rest = ui.stage.centred(min(ui.stage.w, 1360), min(ui.stage.h, 800)).inset(40, 22).cut_top(50, 14)
    footer, body = rest.cut_bottom(BUTTON_HEIGHT, 16)
    words, header = header.cut_left(min(header.w * 0.6, ui.text_width(title, 38, Face.TITLE) + 4), 24)
    ui.text(title, words, 38, GOLD, Face.TITLE)
    ui.rooms_for_notice = header, footer
    return PageParts(header.inset(0, 5), body, footer)


def draw_footer(ui: Frame, footer: Box, scene: Scene, choices: Sequence[Choice] = ()) -> None:
    """Drawn last, so that Tab reaches it last. Back has the focus if nothing else wants it."""
    back, rest = footer.cut_left(150, 12)
    is_main = ui.preferred is None and not any(choice.main for choice in choices)
    button_row(ui, back, [Choice("back", tr("Back"), scene.back, is_main)], LEFT)
    button_row(ui, rest, choices, RIGHT)


def draw_section(ui: Frame, box: Box, heading: str) -> Box:
    """A panel with a caption. Returns the room inside."""
    ui.panel(box, radius=16)
    title, rest = box.inset(20, 14).cut_top(22, 6)
    caption(ui, heading, title, colour=GOLD)
    return rest


def game_titles() -> dict[str, str]:
    return {key: game.title for key, game in GAMES.items()}


def draw_edition_choice(ui: Frame, header: Box, edition: str, change: Callable[[str], object]) -> None:
    titles = {key: game_ui.title() for key, game_ui in GAME_UIS.items()}
    segments(ui, "game", tr("Game"), header.cut_right(540)[0], titles, edition, change)
