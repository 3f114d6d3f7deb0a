"""The list of keys."""

from collections.abc import Sequence

from wizard_game.core.language import tr
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.theme import BUTTON, EDGE, TEXT
from wizard_game.ui.input.actions import DIGITS, DIRECTIONS, Action
from wizard_game.ui.input.bindings import keys_for
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.shell.scene import Scene


class KeysScene(Scene):
    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Keys"))
        sections = (tr("Everywhere"), _everywhere()), (tr("At the table"), _at_the_table())
        for (heading, keys), column in zip(sections, page.body.columns(2, 16), strict=True):
            for (actions, meaning), row in zip(keys, draw_section(ui, column, heading).rows(len(keys)), strict=True):
                cap, words = row.cut_left(170, 16)
                ui.panel(cap.centred(cap.w, 34), BUTTON, EDGE, 8)
                ui.text(keys_for(*actions), cap.centred(cap.w - 12, 30), 17, TEXT, Face.BOLD, CENTRE)
                ui.paragraph(meaning, words, 18, drop=0.5)
        draw_footer(ui, page.footer, self)


def _everywhere() -> list[tuple[Sequence[Action], str]]:
    return [
        ((*DIRECTIONS, Action.NEXT, Action.PREVIOUS), tr("Move the focus")),
        ((Action.CONFIRM,), tr("Take the focused choice")),
        ((Action.BACK,), tr("Go back, or open the table’s menu")),
        ((Action.PAGE_UP, Action.PAGE_DOWN), tr("Turn the page")),
        ((Action.MUTE,), tr("Sound on or off")),
        ((Action.KEYS,), tr("This list")),
        ((Action.FULL_SCREEN,), tr("Full screen")),
        ((Action.SETTINGS,), tr("Settings")),
        ((Action.QUIT,), tr("Quit. The game is saved")),
    ]


def _at_the_table() -> list[tuple[Sequence[Action], str]]:
    return [
        (DIGITS, tr("Pick a bid. Two digits make one number")),
        (DIGITS[1:6], tr("Add a seal of that colour")),
        ((Action.HURRY,), tr("Hurry an animation")),
        ((Action.HINT,), tr("Hint")),
        ((Action.SHOW_ME,), tr("Show me: both moves on one deal")),
        ((Action.UNDO,), tr("Undo your last decision")),
        ((Action.LAST_TRICK,), tr("Last trick")),
        ((Action.LOG,), tr("Log of the round")),
        ((Action.TRACKER,), tr("Card tracker")),
        ((Action.SCORES,), tr("Score sheet")),
        ((Action.ALL_HANDS,), tr("All hands face up, in a review")),
    ]
