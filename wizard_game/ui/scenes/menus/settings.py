"""The settings. Each takes effect at once."""

from collections.abc import Callable
from functools import partial

from wizard_game.core.language import tr
from wizard_game.storage.settings import PACES, SPEECH_CHOICES
from wizard_game.ui.controls.fields import labelled, percent_slider, stepper, switch
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.input.actions import Action
from wizard_game.ui.scenes.menus.place import place_choice
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.shell.routes import Screen
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.system.languages import language_codes, language_name
from wizard_game.ui.table.arranging import order_names

_FIELD_WIDTH = 240


class SettingsScene(Scene):
    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Settings"))
        left, right = page.body.columns(2, 16)
        self._draw_play(ui, draw_section(ui, left, tr("At the table")).rows(9))
        self._draw_senses(ui, draw_section(ui, right, tr("Picture and sound")).rows(8))
        moving = Choice("moving", tr("Another computer…"), partial(self.shell.go, Screen.MOVING))
        draw_footer(ui, page.footer, self, [moving, place_choice(self.shell)])

    def _draw_play(self, ui: Frame, rows: list[Box]) -> None:
        paces = tr("Slow"), tr("Normal"), tr("Fast"), tr("Very fast"), tr("Instant")
        self._stepper(ui, rows[0], "pace", tr("Pace"), dict(zip(PACES, paces, strict=True)))
        self._stepper(ui, rows[1], "hand_order", tr("Sort the hand"), order_names())
        self._switch(ui, rows[2], "confirm_play", tr("Confirm each card"), tr("Choose a card twice to play it."))
        self._switch(
            ui, rows[3], "play_forced_cards", tr("Play forced cards"), tr("Your only legal card plays itself.")
        )
        self._switch(
            ui, rows[4], "blunder_warning", tr("Warn of blunders"), tr("A warning marks the game as assisted.")
        )
        self._switch(ui, rows[5], "tracker", tr("Card tracker"), tr("Shows the cards still out, and who lacks a suit."))
        self._switch(ui, rows[6], "table_talk", tr("Table talk"), tr("The opponents remark on the game now and then."))
        makes = {"auto": tr("As the controller"), "xbox": "Xbox", "playstation": "PlayStation", "nintendo": "Nintendo"}
        self._stepper(ui, rows[7], "button_names", tr("Button names"), makes)
        names, label = self.shell.pad._replace(is_swapped=False).names, tr("The button that confirms")
        buttons, settings = {False: names[Action.CONFIRM], True: names[Action.BACK]}, self.shell.settings
        field, change = labelled(ui, rows[8], label, "", _FIELD_WIDTH), partial(setattr, settings, "swap_confirm")
        stepper(ui, "swap_confirm", label, field, buttons, settings.swap_confirm, change)

    def _draw_senses(self, ui: Frame, rows: list[Box]) -> None:
        settings = self.shell.settings
        languages = {"": tr("As the system"), **{code.lower(): language_name(code) for code in language_codes()}}
        field, language = labelled(ui, rows[0], tr("Language"), "", _FIELD_WIDTH), settings.language
        change = partial(setattr, settings, "language")
        stepper(ui, "language", tr("Language"), field, languages, language if language in languages else "", change)
        self._switch(ui, rows[1], "full_screen", tr("Full screen"), "")
        self._switch(ui, rows[2], "large_text", tr("Larger text"), "")
        self._switch(ui, rows[3], "reduced_motion", tr("Reduced motion"), tr("Cards fade in place instead of flying."))
        self._slider(ui, rows[4], "volume", tr("Sound volume"), self._set_volume)
        self._slider(ui, rows[5], "music_volume", tr("Music volume"), partial(setattr, settings, "music_volume"))
        self._switch(ui, rows[6], "muted", tr("Mute"), "")
        speech = tr("With a screen reader"), tr("On"), tr("Off")
        self._stepper(ui, rows[7], "speech", tr("Speech"), dict(zip(SPEECH_CHOICES, speech, strict=True)))

    def _slider(self, ui: Frame, row: Box, name: str, label: str, change: Callable[[int], object]) -> None:
        field = labelled(ui, row, label, "", _FIELD_WIDTH)
        percent_slider(ui, name, label, field, getattr(self.shell.settings, name), change)

    def _stepper(self, ui: Frame, row: Box, name: str, label: str, labels: dict[str, str]) -> None:
        settings, field = self.shell.settings, labelled(ui, row, label, "", _FIELD_WIDTH)
        stepper(ui, name, label, field, labels, getattr(settings, name), partial(setattr, settings, name))

    def _switch(self, ui: Frame, row: Box, name: str, label: str, explanation: str) -> None:
        settings, field = self.shell.settings, labelled(ui, row, label, explanation, 110)
        switch(ui, name, label, field, getattr(settings, name), partial(setattr, settings, name))

    def _set_volume(self, volume: int) -> None:
        if volume != self.shell.settings.volume:
            self.shell.settings.volume = volume
            self.shell.play_sound("bid")
