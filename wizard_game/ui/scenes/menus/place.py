"""Choosing the player's portrait, the card backs and the table. The screen itself is the preview."""

from collections.abc import Callable
from functools import partial

from wizard_game.career.rewards import REWARDS, Reward
from wizard_game.core.language import tr
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import pictured_choice
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing import tables
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.cards import BACK, CARD_HEIGHT, CARD_WIDTH
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, TEXT, WELL
from wizard_game.ui.scenes.page import draw_footer, draw_section, page_parts
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.parts.layout import felt_of


def place_choice(shell: Shell) -> Choice:
    return Choice("place", tr("Your look…"), lambda: shell.open(PlaceScene(shell)))


class PlaceScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        honours = shell.career.honours
        self._locked = {(each.setting, each.choice): each for each in REWARDS if not each.is_won(honours)}
        self._looked_at: Reward | None = None

    def draw(self, ui: Frame) -> None:
        ui.backdrop(tables.table, felt_of(ui.stage), ui.scale, self.shell.settings.table)
        page = page_parts(ui, tr("Your look"))
        choices, preview = page.body.cut_bottom(page.body.h - 84)[0].cut_left(840, 20)
        first, second, third = choices.rows(3, 10)
        self._choose(ui, first, "portrait", tr("Portrait"), _draw_portrait)
        self._choose(ui, second, "card_back", tr("Card back"), _draw_back)
        self._choose(ui, third, "table", tr("Table"), _draw_swatch)
        self._draw_preview(ui, preview)
        draw_footer(ui, page.footer, self)

    def _choose(self, ui: Frame, box: Box, setting: str, label: str, draw: Callable[[Frame, Box, str], None]) -> None:
        """Draws one choice of look. A locked one can be looked at, and says how it is won."""
        room, names = draw_section(ui, box, label), wording.choice_names(setting)
        names |= {
            choice: f"{names[choice]}  ·  {tr('Locked')}  ·  {reward.condition}"
            for (kind, choice), reward in self._locked.items()
            if kind == setting
        }
        looked_at = self._looked_at
        value = (
            looked_at.choice if looked_at and looked_at.setting == setting else getattr(self.shell.settings, setting)
        )
        with ui.script.instead():
            ui.text(names[value], room.cut_top(24)[0].moved(0, -29).cut_left(150)[1], 18, TEXT, Face.BOLD, RIGHT)
        for choice, cell in pictured_choice(ui, setting, label, room, names, value, partial(self._take, setting)):
            draw(ui, cell, choice)
            if (setting, choice) in self._locked:
                ui.panel(cell.inset(-5), WELL, None, 8, opacity=0.7)
                ui.picture("symbols/lock", cell.centred(30))

    def _take(self, setting: str, choice: str) -> None:
        self._looked_at = self._locked.get((setting, choice))
        if not self._looked_at:
            setattr(self.shell.settings, setting, choice)

    def _draw_preview(self, ui: Frame, box: Box) -> None:
        upper, lower = box.rows(2)
        card = upper.centred(CARD_WIDTH, CARD_HEIGHT)
        for place, name in enumerate((BACK, BACK, BACK, "W"), start=-2):
            ui.turned_card(name, card.moved(64 * (place + 0.5), 14 + 5 * (place + 0.5) ** 2), -9 * (place + 0.5))
        words, art = lower.cut_bottom(44, 4)
        portrait = art.centred(min(art.h, 170))
        ui.halo(portrait, GOLD, 18, 0.5, portrait.w / 2)
        ui.picture(wording.portrait_of(Seat("")), portrait)
        ui.text(self.shell.settings.name or tr("You"), words, 28, TEXT, Face.TITLE, CENTRE)


def _draw_portrait(ui: Frame, box: Box, choice: str) -> None:
    ui.picture(wording.portrait_file(choice), box.centred(min(box.w, box.h)))


def _draw_back(ui: Frame, box: Box, choice: str) -> None:
    h = min(box.h, box.w * CARD_HEIGHT / CARD_WIDTH)
    ui.card(wording.back_file(choice), box.centred(h * CARD_WIDTH / CARD_HEIGHT, h))


def _draw_swatch(ui: Frame, box: Box, choice: str) -> None:
    finish = tables.FINISHES[choice]
    room, felt = box.cut_top(box.w / 4)
    ui.picture(f"scenery/{choice}", room)
    ui.rule(felt, finish.felt)
    ui.rule(felt.cut_top(6)[0], finish.inlay)
    ui.rule(felt.cut_top(5)[0], finish.rim)
