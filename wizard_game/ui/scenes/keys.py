"""The list of keys."""

import sys

from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.scene import Scene
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.theme import BUTTON, EDGE, TEXT


class KeysScene(Scene):
    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Keys"))
        sections = (tr("Everywhere"), _everywhere()), (tr("At the table"), _at_the_table())
        for (heading, keys), column in zip(sections, page.body.columns(2, 16), strict=True):
            for (key, meaning), row in zip(keys, draw_section(ui, column, heading).rows(len(keys)), strict=True):
                cap, words = row.cut_left(170, 16)
                ui.panel(cap.centred(cap.w, 34), BUTTON, EDGE, 8)
                ui.text(key, cap.centred(cap.w - 12, 30), 17, TEXT, Face.BOLD, CENTRE)
                ui.paragraph(meaning, words, 18, drop=0.5)
        draw_footer(ui, page.footer, self)


def _everywhere() -> list[tuple[str, str]]:
    command = "Cmd" if sys.platform == "darwin" else tr("Ctrl")
    return [
        (tr("Arrows, Tab"), tr("Move the focus")),
        (tr("Enter, Space"), tr("Take the focused choice")),
        ("Esc", tr("Go back, or open the table’s menu")),
        (tr("Page Up, Down"), tr("Turn the page")),
        ("M", tr("Sound on or off")),
        ("F1", tr("This list")),
        ("Ctrl + Cmd + F" if sys.platform == "darwin" else "F11", tr("Full screen")),
        (f"{command} + ,", tr("Settings")),
        (f"{command} + Q", tr("Quit. The game is saved")),
    ]


def _at_the_table() -> list[tuple[str, str]]:
    return [
        ("0 – 9", tr("Pick a bid. Two digits make one number")),
        ("1 – 5", tr("Add a seal of that colour")),
        (tr("Any key"), tr("Hurry an animation")),
        ("H", tr("Hint")),
        ("U", tr("Undo your last decision")),
        ("L", tr("Last trick")),
        ("G", tr("Log of the round")),
        ("T", tr("Card tracker")),
        ("S", tr("Score sheet")),
    ]
