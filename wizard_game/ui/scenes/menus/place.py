"""Choosing the player's portrait, the card backs and the table. The screen itself is the preview."""

from collections.abc import Callable, Mapping
from functools import partial

from wizard_game.core.language import tr
from wizard_game.session.record import Seat
from wizard_game.storage.settings import CARD_BACKS, PORTRAITS, TABLES
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import pictured_choice
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing import tables
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.cards import BACK, CARD_HEIGHT, CARD_WIDTH
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, TEXT
from wizard_game.ui.scenes.page import draw_footer, draw_section, page_parts
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.parts.layout import felt_of


def place_choice(shell: Shell) -> Choice:
    return Choice("place", tr("Your place…"), lambda: shell.open(PlaceScene(shell)))


class PlaceScene(Scene):
    def draw(self, ui: Frame) -> None:
        ui.backdrop(tables.table, felt_of(ui.stage), ui.scale, self.shell.settings.table)
        page = page_parts(ui, tr("Your place"))
        choices, preview = page.body.cut_bottom(page.body.h - 84)[0].cut_left(660, 20)
        portraits = tr("Apprentice"), tr("Ranger"), tr("Knight"), tr("Bard"), tr("Herbalist"), tr("Goblin")
        backs = tr("Astrolabe"), tr("Harlequin"), tr("Tide"), tr("Ivy"), tr("Honeycomb"), tr("Maze")
        rooms = tr("Observatory"), tr("Tavern"), tr("Library"), tr("Grotto")
        first, second, third = choices.rows(3, 10)
        self._choose(
            ui, first, "portrait", tr("Portrait"), dict(zip(PORTRAITS, portraits, strict=True)), _draw_portrait
        )
        self._choose(ui, second, "card_back", tr("Card back"), dict(zip(CARD_BACKS, backs, strict=True)), _draw_back)
        self._choose(ui, third, "table", tr("Table"), dict(zip(TABLES, rooms, strict=True)), _draw_swatch)
        self._draw_preview(ui, preview)
        draw_footer(ui, page.footer, self)

    def _choose(
        self,
        ui: Frame,
        box: Box,
        setting: str,
        label: str,
        names: Mapping[str, str],
        draw: Callable[[Frame, Box, str], None],
    ) -> None:
        settings, room = self.shell.settings, draw_section(ui, box, label)
        value = getattr(settings, setting)
        ui.text(names[value], room.cut_top(24)[0].moved(0, -29), 18, TEXT, Face.BOLD, RIGHT)
        for choice, cell in pictured_choice(
            ui, setting, label, room, names, value, partial(setattr, settings, setting)
        ):
            draw(ui, cell, choice)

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
    ui.card(wording.back_file(choice), box.centred(box.h * CARD_WIDTH / CARD_HEIGHT, box.h))


def _draw_swatch(ui: Frame, box: Box, choice: str) -> None:
    finish = tables.FINISHES[choice]
    room, felt = box.cut_top(box.w / 4)
    ui.picture(f"scenery/{choice}", room)
    ui.rule(felt, finish.felt)
    ui.rule(felt.cut_top(6)[0], finish.inlay)
    ui.rule(felt.cut_top(5)[0], finish.rim)
