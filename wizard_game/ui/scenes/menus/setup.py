"""Setting up a game. Every choice is a setting, so the next game starts from the same ones."""

from collections import Counter
from functools import cached_property, partial

from wizard_game.bots.roster import Character, Level
from wizard_game.career.practice.strengths import opponents_for
from wizard_game.core.language import tr, tr_n
from wizard_game.core.rules import Rules
from wizard_game.session.names import LONGEST_NAME, tidy_name
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import labelled, segments, stepper
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.text_field import TextField
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import MUTED
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.games.house_rules import summary_of
from wizard_game.ui.scenes.menus.house_rules import HouseRulesScene, list_editor
from wizard_game.ui.scenes.menus.next_game import NextGame
from wizard_game.ui.scenes.menus.place import place_choice
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section, game_titles
from wizard_game.ui.shell.routes import ToLesson, ToNewGame
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.table.preparing import prepare_table


def _name_so_far(typed: str) -> str:
    """Tidies a name that is being typed, and keeps a last space, which the setting would drop."""
    name = tidy_name(typed)
    return f"{name} " if name and typed.endswith(" ") else name


class SetupScene(Scene):
    @cached_property
    def _name(self) -> TextField:
        settings = self.shell.settings
        return TextField(settings.name, LONGEST_NAME, _name_so_far, partial(setattr, settings, "name"))

    def draw(self, ui: Frame) -> None:
        page, next_game = draw_page(ui, tr("New game")), NextGame(self.shell.settings)
        left, right = page.body.cut_left(page.body.w * 0.39, 16)
        self._draw_game(ui, draw_section(ui, left, tr("Game")), next_game)
        self._draw_opponents(ui, draw_section(ui, right, tr("Opponents")), next_game.rules)
        self._draw_suggestion(ui, right.inset(20, 8).cut_top(30)[0].cut_left(170)[1], next_game.rules)
        prepare_table(ui, self.shell.settings)
        choices = [
            place_choice(self.shell),
            Choice("lesson", tr("Play the lesson"), partial(self.shell.go, ToLesson(next_game.rules.edition))),
            Choice("start", tr("Start the game"), self._start, main=True),
        ]
        draw_footer(ui, page.footer, self, choices)

    def _draw_game(self, ui: Frame, box: Box, next_game: NextGame) -> None:
        settings, game_ui, rules = self.shell.settings, GAME_UIS[next_game.rules.edition], next_game.rules
        games, box = box.cut_top(48, 8)
        segments(ui, "game", tr("Game"), games, game_titles(), settings.game, partial(setattr, settings, "game"))
        showcase, box = box.cut_top(box.h - 262, 4)
        art, tagline = showcase.cut_left(210, 10)
        for place, card in enumerate(game_ui.showcase, start=-1):
            ui.turned_card(card, art.centred(84, 117.6).moved(52 * place, 6 * abs(place)), -12 * place)
        ui.paragraph(game_ui.tagline(), tagline, 19, drop=0.5)
        rows, box = box.cut_top(3 * 50, 4)
        name, seats, preset = rows.rows(3)
        field = labelled(ui, name, tr("Your name"), "", 250)
        self._name.draw(ui, "name", tr("Your name"), field, tr("You"), partial(setattr, self, "focus", "start"))
        counts = {count: str(count) for count in rules.seat_counts}
        field = labelled(ui, seats, tr("Seats"), "", 250)
        segments(ui, "seats", tr("Seats"), field, counts, rules.players, next_game.change_seats)
        field = labelled(ui, preset, tr("Rules"), "", 250)
        stepper(ui, "preset", tr("Rules"), field, next_game.preset_names, next_game.preset, next_game.take_preset)
        more, words = box.cut_bottom(42, 8)
        _, *others = game_ui.house_rules()
        length = tr_n("{n} round", "{n} rounds", len(rules.hand_sizes))
        ui.paragraph("  ·  ".join(filter(None, (length, summary_of(others, rules)))), words, 16, MUTED, drop=0.5)
        choices = [Choice("house rules", tr("House rules…"), lambda: self.shell.open(HouseRulesScene(self.shell)))]
        if rules.own_cards:
            choices.append(list_editor(self.shell, "special_cards"))
        for choice, cell in zip(choices, more.columns(len(choices), 10), strict=True):
            choice_button(ui, cell, choice, 18)

    def _draw_opponents(self, ui: Frame, box: Box, rules: Rules) -> None:
        legend, box = box.cut_bottom(46, 4)
        opponents = self._opponents(rules)
        names, levels = {each: each.label for each in Character}, {each: each.label for each in Level}
        for index, (seat, row) in enumerate(zip(opponents, box.rows(len(opponents), 4, 108), strict=True)):
            portrait, rest = row.cut_left(min(row.h - 6, 88), 14)
            fields, words = rest.centred(rest.w, 68).cut_top(38, 4)
            who, level = fields.cut_left(160, 12)
            ui.picture(wording.portrait_of(seat), portrait.centred(portrait.w))
            assert seat.character and seat.bot
            stepper(
                ui,
                f"character {index}",
                tr("Opponent {n}", n=index + 1),
                who,
                names,
                seat.character,
                partial(self._seat_character, index),
            )
            segments(
                ui,
                f"level {index}",
                tr("Level of {name}", name=seat.name),
                level,
                levels,
                seat.bot,
                partial(self._set_level, index),
            )
            ui.text(seat.character.description, words, 16, MUTED)
        text = tr(
            "A Novice slips up, an Adept plays well, an Expert forgets nothing, and a Master thinks ahead. "
            "None of them sees your cards."
        )
        ui.paragraph(text, legend, 15, MUTED, drop=1)

    def _draw_suggestion(self, ui: Frame, box: Box, rules: Rules) -> None:
        if not (level := self.shell.career.progress[rules.key].level):
            return
        settings, suited = self.shell.settings, opponents_for(level, rules.players - 1)
        is_taken = Counter(settings.levels[: len(suited)]) == Counter(suited)
        mix = ", ".join(f"{count} × {each.label}" for each, count in Counter(suited).items())
        label = tr("These suit your level") if is_taken else tr("Suit my level: {mix}", mix=mix)
        take = partial(setattr, settings, "levels", [*suited, *settings.levels[len(suited) :]])
        room = box.cut_right(min(box.w, ui.text_width(label, 16, Face.BOLD) + 32))[0]
        choice_button(ui, room, Choice("suit", label, take, enabled=not is_taken), 16)

    def _opponents(self, rules: Rules) -> list[Seat]:
        pairs = zip(self.shell.settings.characters, self.shell.settings.levels, strict=True)
        return [Seat(character.label, level, character) for character, level in pairs][: rules.players - 1]

    def _seat_character(self, index: int, wanted: Character) -> None:
        """Passes over those who are at the table already. One who waits for a larger table swaps places."""
        characters, everyone = list(self.shell.settings.characters), list(Character)
        seated = characters[: NextGame(self.shell.settings).rules.players - 1]
        step = everyone.index(wanted) - everyone.index(characters[index])
        while wanted in seated and wanted != characters[index]:
            wanted = everyone[(everyone.index(wanted) + step) % len(everyone)]
        if wanted in characters:
            characters[characters.index(wanted)] = characters[index]
        characters[index] = wanted
        self.shell.settings.characters = characters

    def _set_level(self, index: int, level: Level) -> None:
        levels = list(self.shell.settings.levels)
        levels[index] = level
        self.shell.settings.levels = levels

    def _start(self) -> None:
        shell, rules = self.shell, NextGame(self.shell.settings).rules
        seats = [Seat(wording.player_name(shell.settings)), *self._opponents(rules)]
        shell.go(ToNewGame(rules, seats))
