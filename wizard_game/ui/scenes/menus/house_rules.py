"""Choosing house rules, and a schedule of one's own."""

from functools import partial
from itertools import zip_longest

from wizard_game.core.language import tr, tr_n
from wizard_game.core.options import MOST_ROUNDS
from wizard_game.ui.controls.fields import labelled, round_button, segments, stepper
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import INK, MUTED, PAPER, WELL
from wizard_game.ui.games.house_rules import OWN_LIST, HouseRule
from wizard_game.ui.input.actions import Action
from wizard_game.ui.scenes.menus.next_game import NextGame
from wizard_game.ui.scenes.menus.special_cards import SpecialCardsScene
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.shell.scene import Scene, Shell

_MOST_SEGMENTS = 4
_ACROSS = 20


class HouseRulesScene(Scene):
    def draw(self, ui: Frame) -> None:
        page, next_game = draw_page(ui, tr("House rules")), NextGame(self.shell.settings)
        presets = page.header.cut_right(170 * len(next_game.preset_names))[0]
        segments(ui, "preset", tr("Rules"), presets, next_game.preset_names, next_game.preset, next_game.take_preset)
        house_rules, choices = next_game.game_ui.house_rules(), []
        rows = draw_section(ui, page.body, next_game.rules.title).rows(len(house_rules))
        for rule, row in zip(house_rules, rows, strict=True):
            self._draw_rule(ui, row, rule, next_game)
            if rule.value_in(next_game.rules) == OWN_LIST:
                choices.append(list_editor(self.shell, rule.option))
        draw_footer(ui, page.footer, self, choices)

    def _draw_rule(self, ui: Frame, row: Box, rule: HouseRule, next_game: NextGame) -> None:
        def change(value: object) -> None:
            self.shell.tell(
                next_game.change(rule.option, rule.first_list(next_game.rules) if value == OWN_LIST else value)
            )

        value = rule.value_in(next_game.rules)
        labels = {each: words.label for each, words in rule.values.items()}
        ui.rule(row.cut_top(1)[0])
        field = labelled(ui, row, rule.name, rule.values[value].explanation, 480)
        (segments if len(labels) <= _MOST_SEGMENTS else stepper)(
            ui, rule.option, rule.name, field, labels, value, change
        )


def list_editor(shell: Shell, option: str) -> Choice:
    """Leads to where the player puts the option's list together."""
    label, scene = {
        "schedule": (tr("Choose the hand sizes…"), ScheduleScene),
        "special_cards": (tr("Special cards…"), SpecialCardsScene),
    }[option]
    return Choice(f"edit {option}", label, lambda: shell.open(scene(shell)))


class ScheduleScene(Scene):
    """Edits the list of hand sizes. While it is empty, the last list that had a round stays in force."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._next_game = NextGame(shell.settings)
        self._sizes = self._next_game.rules.hand_sizes

    def draw(self, ui: Frame) -> None:
        page, rules, sizes = draw_page(ui, tr("Hand sizes")), self._next_game.rules, self._sizes
        adding, listing = page.body.cut_bottom(116, 16)
        rows = draw_section(ui, listing, tr_n("{n} round", "{n} rounds", len(sizes))).rows(MOST_ROUNDS // _ACROSS, 6)
        for size, cell in zip_longest(sizes, (cell for row in rows for cell in row.columns(_ACROSS, 6))):
            ui.panel(cell, PAPER if size else WELL, None, 6)
            ui.text(str(size or ""), cell, 24, INK, Face.TITLE, CENTRE)
        if not sizes:
            ui.text(tr("A game needs at least one round."), page.header, 19, MUTED, align=CENTRE)
        cells = (
            draw_section(ui, adding, tr("Add a round with this many cards"))
            .inset(0, 5)
            .columns(rules.largest_hand, 6, 72)
        )
        for size, cell in enumerate(cells, start=1):
            add = partial(self._change, (*sizes, size))
            round_button(ui, Control(f"add {size}", cell, add, len(sizes) < MOST_ROUNDS), str(size))
        remove = partial(self._change, sizes[:-1])
        choices = [
            Choice("clear", tr("Clear"), partial(self._change, ()), enabled=bool(sizes)),
            Choice(
                "remove", tr("Remove the last"), remove, enabled=bool(sizes), shortcuts=(Action.ERASE,), repeatable=True
            ),
        ]
        draw_footer(ui, page.footer, self, choices)

    def _change(self, sizes: tuple[int, ...]) -> None:
        self._sizes = sizes
        if sizes:
            self._next_game.change("schedule", sizes)
