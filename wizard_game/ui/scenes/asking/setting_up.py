"""The table and the cards of a round that the coach is to be asked about."""

from collections import Counter
from contextlib import suppress
from functools import partial

from wizard_game.core.cards import Card
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr, tr_n
from wizard_game.core.rules import Rules
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.session.entered_hand import asked_round, seat_name
from wizard_game.session.record import Record
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import labelled, segments, stepper
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.text_field import TextField, one_line
from wizard_game.ui.controls.widgets import Choice, choice_button
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, GOLD, MUTED
from wizard_game.ui.games.house_rules import summary_of
from wizard_game.ui.scenes.asking.spread import draw_spread
from wizard_game.ui.scenes.menus.house_rules import HouseRulesScene, list_editor
from wizard_game.ui.scenes.menus.next_game import NextGame
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section, game_titles
from wizard_game.ui.shell.routes import ToAsking
from wizard_game.ui.shell.scene import Scene, Shell

_LONGEST_TEXT = 160


class AskingSetupScene(Scene):
    """Sets up a round for Ask the coach. The cards are kept as typed text, and a click on a card types it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._fields = {key: TextField("", _LONGEST_TEXT, one_line, self._forget_refusal) for key in ("hand", "turned")}
        self._filling = "hand"
        """The field that a click on a card goes to."""
        self._dealer, self._werewolf, self._refusal = -1, 0, ""

    @property
    def _rules(self) -> Rules:
        return NextGame(self.shell.settings).rules

    @property
    def _has_turned_card(self) -> bool:
        rules = self._rules
        size = rules.hand_sizes[0] if rules.has_one_hand_size else len(self._words("hand"))
        return size * rules.players < len(rules.deck)

    def draw(self, ui: Frame) -> None:
        page, rules = draw_page(ui, tr("Ask the coach")), self._rules
        ui.text(tr("Enter a round from a real table, and see what the coach would do."), page.header, 18, MUTED)
        left, right = page.body.cut_left(390, 16)
        self._draw_table(ui, draw_section(ui, left, tr("The table")), NextGame(self.shell.settings))
        self._draw_cards(ui, draw_section(ui, right, tr("The cards")), rules)
        ask = Choice("ask", tr("To the table"), self._ask, main=True)
        draw_footer(ui, page.footer, self, [Choice("clear", tr("Clear"), self._clear), ask])
        ui.preferred = "hand"

    def _draw_table(self, ui: Frame, box: Box, next_game: NextGame) -> None:
        settings, rules = self.shell.settings, next_game.rules
        games, seats, dealer, words, more, lists, werewolf = box.rows(7, 8)
        games = games.centred(games.w, 44)
        segments(ui, "game", tr("Game"), games, game_titles(), settings.game, partial(setattr, settings, "game"))
        counts = {count: str(count) for count in rules.seat_counts}
        field = labelled(ui, seats, tr("Seats"), "", 220)
        segments(ui, "seats", tr("Seats"), field, counts, rules.players, next_game.change_seats)
        names = {seat: seat_name(seat) for seat in range(1, rules.players)}
        field, change = labelled(ui, dealer, tr("Dealer"), "", 220), partial(setattr, self, "_dealer")
        stepper(ui, "dealer", tr("Dealer"), field, {0: tr("You"), **names}, self._dealer % rules.players, change)
        if WEREWOLF in rules.deck:
            field, change = labelled(ui, werewolf, WEREWOLF.label, "", 220), partial(setattr, self, "_werewolf")
            stepper(
                ui,
                "werewolf",
                WEREWOLF.label,
                field,
                {0: tr("No opponent"), **names},
                self._werewolf % rules.players,
                change,
            )
        note = tr("{name} sits on your left.", name=seat_name(1))
        ui.paragraph(
            "\n".join(filter(None, (note, summary_of(next_game.game_ui.house_rules()[1:], rules)))), words, 15, MUTED
        )
        house_rules = Choice("house rules", tr("House rules…"), lambda: self.shell.open(HouseRulesScene(self.shell)))
        choice_button(ui, more.centred(more.w, 42), house_rules, 18)
        if rules.own_cards:
            choice_button(ui, lists.centred(lists.w, 42), list_editor(self.shell, "special_cards"), 18)

    def _draw_cards(self, ui: Frame, box: Box, rules: Rules) -> None:
        row, rest = box.cut_top(62, 8)
        line, deck = rest.cut_bottom(26, 8)
        self._filling = ui.focus if ui.focus in self._fields else self._filling if self._has_turned_card else "hand"
        turned, hand = row.cut_right(190, 14) if self._has_turned_card else (None, row)
        count = tr_n("Your hand: {n} card", "Your hand: {n} cards", len(self._words("hand")))
        for key, label, cell, example in (("hand", count, hand, "r9 w j"), ("turned", tr("Turned card"), turned, "")):
            if cell:
                name, field = cell.cut_top(22, 2)
                with ui.script.instead():
                    ui.text(label, name, 16, GOLD if key == self._filling else MUTED)
                self._fields[key].draw(ui, key, label, field, example, partial(self._go_on_from, key))
        elsewhere = Counter(self._cards("hand" if self._filling == "turned" else "turned"))
        draw_spread(ui, deck, rules.deck, Counter(rules.deck) - elsewhere, self._pick, self._cards(self._filling))
        asked = (
            tr("Pick the turned card, or type it.")
            if self._filling == "turned"
            else tr("Pick your cards, or type them.")
        )
        ui.text(self._refusal or asked, line, 17, BAD if self._refusal else MUTED)

    def _words(self, key: str) -> list[str]:
        return self._fields[key].text.replace(",", " ").split()

    def _cards(self, key: str) -> list[Card]:
        """The typed cards, as far as they can be read."""
        cards = []
        for word in self._words(key) if key == "hand" or self._has_turned_card else ():
            with suppress(RuleError):
                cards.append(self._rules.parse_card(word))
        return cards

    def _pick(self, card: Card, is_chosen: bool) -> None:
        words = [word.upper() for word in self._words(self._filling)]
        if is_chosen:
            words.remove(str(card))
        else:
            words = [*words, str(card)] if self._filling == "hand" else [str(card)]
        self._fields[self._filling].replace(" ".join(words))
        self.shell.play_sound("tap")

    def _clear(self) -> None:
        for field in self._fields.values():
            field.replace("")
        self.focus = "hand"

    def _forget_refusal(self, text: str) -> None:
        self._refusal = ""

    def _go_on_from(self, key: str) -> None:
        if key == "hand" and self._has_turned_card and self._words("hand"):
            self.focus = "turned"
        else:
            self._ask()

    def _ask(self) -> None:
        if self._has_turned_card and self._words("hand") and not self._words("turned") and self._filling == "hand":
            self.focus = "turned"
            return
        try:
            self.shell.go(ToAsking(self._record()))
        except RuleError as error:
            self._refusal = wording.sentence(error)
            self.shell.play_sound("refuse")

    def _record(self) -> Record:
        rules = self._rules
        hand = [rules.parse_card(word) for word in self._words("hand")]
        stock = [rules.parse_card(word) for word in self._words("turned") if self._has_turned_card]
        low, high = rules.hand_sizes[:1] * 2 if rules.has_one_hand_size else (1, rules.largest_hand)
        if low == high != len(hand):
            raise RuleError(tr("a hand has {n} cards in this game", n=low))
        if not low <= len(hand) <= high:
            raise RuleError(tr("with {seats} seats, a hand has 1 to {n} cards", seats=rules.players, n=high))
        if self._has_turned_card and len(stock) != 1:
            raise RuleError(tr("one card is turned up for trump"))
        werewolf = self._werewolf % rules.players if WEREWOLF in rules.deck else 0
        name = wording.player_name(self.shell.settings)
        return asked_round(rules, name, self._dealer % rules.players, hand, stock, werewolf)
