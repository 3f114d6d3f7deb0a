"""The list of keys."""

from collections.abc import Sequence

from wizard_game.core.language import tr
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.theme import BUTTON, EDGE, TEXT
from wizard_game.ui.input.actions import DIGITS, DIRECTIONS, QUESTIONS, REREADING, Action, meanings
from wizard_game.ui.input.bindings import keys_for, note_on_f_keys
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.shell.scene import Scene

_MOST_ROWS = 13
_Rows = list[tuple[Sequence[Action], str]]


class KeysScene(Scene):
    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Buttons") if ui.pad else tr("Keys"))
        if not ui.pad and (note := note_on_f_keys()):
            ui.text(note, page.header, align=RIGHT)
        columns = sections(bool(ui.pad))
        for (heading, keys), column in zip(columns.items(), page.body.columns(len(columns), 14), strict=True):
            for (actions, meaning), row in zip(keys, draw_section(ui, column, heading).rows(_MOST_ROWS), strict=False):
                (cap, words), name = row.cut_left(124, 12), keys_for(*actions, pad=ui.pad)
                with ui.script.instead(wording.named(name, meaning)):
                    ui.panel(cap.centred(cap.w, 34), BUTTON, EDGE, 8)
                    ui.paragraph(name, cap.centred(cap.w - 10, 33), 16, TEXT, Face.BOLD, CENTRE, 0.5)
                    ui.paragraph(meaning, words, 17, drop=0.5)
        draw_footer(ui, page.footer, self)


def sections(by_pad: bool) -> dict[str, _Rows]:
    return {
        tr("Everywhere"): _everywhere(by_pad),
        tr("At the table"): _at_the_table(by_pad),
        tr("With speech"): _meant(Action.SPEECH, *REREADING, *QUESTIONS),
    }


def _meant(*actions: Action) -> _Rows:
    return [((action,), meanings()[action]) for action in actions]


def _everywhere(by_pad: bool) -> _Rows:
    return [
        (tuple(DIRECTIONS), tr("Move the focus")),
        ((Action.PREVIOUS, Action.NEXT), tr("Go through all the controls")),
        ((Action.CONFIRM,), tr("Take the focused choice")),
        ((Action.BACK,), tr("Go back, or open the table’s menu")),
        ((Action.PAGE_UP, Action.PAGE_DOWN), tr("Turn the page")),
        *([((Action.MORE,), tr("List all other actions"))] if by_pad else []),
        *_meant(Action.MUTE, Action.KEYS, Action.FULL_SCREEN, Action.SETTINGS, Action.QUIT),
    ]


def _at_the_table(by_pad: bool) -> _Rows:
    digits: _Rows = [
        (DIGITS, tr("Pick a bid. Two digits make one number")),
        (DIGITS[1:6], tr("Add a seal of that colour")),
    ]
    return [
        *([] if by_pad else digits),
        ((Action.HURRY,), tr("Hurry an animation")),
        ((Action.HINT,), tr("Hint")),
        ((Action.SHOW_ME,), tr("Show me: both moves on one deal")),
        ((Action.UNDO,), tr("Undo your last decision")),
        ((Action.SORT,), tr("Sort the hand another way")),
        ((Action.CARD_LEFT, Action.CARD_RIGHT), tr("Move a card, as by dragging")),
        ((Action.LAST_TRICK,), tr("Last trick")),
        ((Action.LOG,), tr("Log of the round")),
        ((Action.TRACKER,), tr("Card tracker")),
        ((Action.SCORES,), tr("Score sheet")),
        ((Action.ALL_HANDS,), tr("All hands face up, in a review")),
    ]
