"""A table before the deal: its twist, who sits at it, and what its stars are for."""

from functools import partial

from wizard_game.career.academy.curriculum import hall_and_table
from wizard_game.career.academy.stars import Star
from wizard_game.career.cast import CAST
from wizard_game.characters.moods import Mood
from wizard_game.core.language import tr, tr_n
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.academy.parts import condition_of, star_picture, unfinished_attempts
from wizard_game.ui.scenes.career_scene import CareerScene
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.rival import draw_rival_saying
from wizard_game.ui.shell.routes import ToAttempt, ToLesson, ToRules, ToSavedGame
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.preparing import prepare_table


class BriefingScene(CareerScene):
    def __init__(self, shell: Shell, table_key: str) -> None:
        self._key = table_key
        super().__init__(shell)

    @property
    def loading(self) -> bool:
        return not self.career.is_current

    def take_stock(self) -> None:
        self._hall, self._table = hall_and_table(self._key)
        self._rules, self._won = self._table.rules, self.career.honours.standing.stars_at(self._table)
        self._unfinished = unfinished_attempts(self.career.games).get(self._key)

    def draw(self, ui: Frame) -> None:
        page, hall = draw_page(ui, self._table.title), self._hall
        ui.text(hall.name, page.header, 22, MUTED, Face.TITLE, RIGHT)
        stars, left = page.body.cut_right(420, 16)
        seats, twist = left.cut_bottom(210, 14)
        self._draw_twist(ui, draw_section(ui, twist, tr("The twist")))
        if self._key == hall.exam.key:
            rival, seats = seats.cut_left(seats.w * 0.62, 14)
            draw_rival_saying(
                ui, draw_section(ui, rival, tr("Your rival")), hall.rival, hall.lines.before, Mood.PLEASED
            )
        self._draw_opponents(ui, draw_section(ui, seats, tr("Opponents")))
        self._draw_stars(ui, draw_section(ui, stars, tr("Stars")))
        prepare_table(ui, self.shell.settings)
        draw_footer(ui, page.footer, self, self._choices())

    def _choices(self) -> list[Choice]:
        go, edition = self.shell.go, self._rules.edition
        choices = [Choice("rules", tr("Rules"), partial(go, ToRules(edition, offers_lesson=False)))]
        if self._rules.key != WizardRules.key or self._rules.options.get("special_cards") == tuple(SPECIAL_CARDS):
            choices.append(Choice("lesson", tr("Play the lesson"), partial(go, ToLesson(edition, self._key))))
        if self._unfinished:
            return [*choices, Choice("deal", tr("Continue"), partial(go, ToSavedGame(self._unfinished)), main=True)]
        return [*choices, Choice("deal", tr("Deal"), partial(go, ToAttempt(self._key)), main=True)]

    def _draw_twist(self, ui: Frame, box: Box) -> None:
        table, rules = self._table, self._rules
        art, words = box.cut_left(250, 16)
        cards = (str(table.dealt),) if table.dealt else GAME_UIS[rules.edition].showcase
        for index, card in enumerate(cards):
            place = index - (len(cards) - 1) / 2
            ui.turned_card(
                card,
                art.centred(*((150, 210) if table.dealt else (110, 154))).moved(54 * place, 6 * abs(place)),
                -11 * place,
            )
        facts, words = words.cut_bottom(50, 6)
        ui.paragraph(table.twist, words, 27, TEXT, Face.TITLE, drop=0.5)
        sizes = rules.hand_sizes
        lines = [
            f"{rules.title}  ·  {tr_n('{n} round', '{n} rounds', len(sizes))}  ·  "
            + tr("Cards: {sizes}", sizes=", ".join(map(str, sizes)))
        ]
        if table.dealt:
            lines.append(tr("In every round you are dealt this card: {card}.", card=table.dealt.label))
        ui.paragraph("\n".join(lines), facts, 17, MUTED, drop=1)

    def _draw_opponents(self, ui: Frame, box: Box) -> None:
        opponents = self._table.opponents
        for character, cell in zip(opponents, box.columns(len(opponents), 6, 150), strict=True):
            words, art = cell.cut_bottom(46, 2)
            name, level = words.rows(2)
            seat = CAST[character]
            ui.picture(wording.portrait_of(seat), art.centred(min(art.w, art.h)))
            ui.text(seat.name, name, 19, TEXT, Face.BOLD, CENTRE)
            ui.text(seat.bot.label if seat.bot else "", level, 15, MUTED, align=CENTRE)

    def _draw_stars(self, ui: Frame, box: Box) -> None:
        note, box = box.cut_bottom(84, 4)
        for star, row in zip(Star, box.rows(len(Star), 6), strict=True):
            picture, words = row.cut_left(64, 16)
            name, text = words.centred(words.w, min(words.h, 104)).cut_top(30)
            ui.picture(star_picture(star in self._won), picture.centred(64))
            ui.text(f"{star.label}  ✓" if star in self._won else star.label, name, 23, GOLD, Face.TITLE)
            ui.paragraph(condition_of(star, self._hall, self._table), text, 18)
        lines = [tr("A star that you have won stays yours. An attempt with help earns none.")]
        if self._key == self._hall.exam.key:
            lines.insert(0, tr("All three in one attempt pass the hall."))
        ui.paragraph(" ".join(lines), note, 16, MUTED, drop=1)
