"""A rival's face, with what the rival says."""

from wizard_game.bots.roster import Character
from wizard_game.career.cast import CAST
from wizard_game.characters.moods import Mood
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import INK, PAPER


def draw_rival_saying(ui: Frame, box: Box, rival: Character, text: str, mood: Mood) -> None:
    portrait, bubble = box.cut_left(min(box.h, 116, box.w / 4), 12)
    ui.picture(wording.portrait_of(CAST[rival], mood), portrait.centred(portrait.w))
    ui.panel(bubble, PAPER, None, 14)
    ui.paragraph(text, bubble.inset(16, 6), 19, INK, drop=0.5)
