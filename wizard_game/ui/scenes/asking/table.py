"""An entered round at the table: the others' moves are asked for, and each of the person's comes with the hint."""

from collections import Counter
from functools import partial

from wizard_game.core.cards import Card
from wizard_game.core.errors import RuleError, StockNeededError
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.session.coaching.consultation import Consultation
from wizard_game.session.entered_hand import EnteredHand
from wizard_game.session.live import has_choice
from wizard_game.session.record import Record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.text_field import TextField, one_line
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.theme import GOLD, TEXT
from wizard_game.ui.input.actions import Action
from wizard_game.ui.scenes.asking.entry import PickCard, entry_prompt
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.routes import ToPlayingOn, ToReview
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.announcer import trick_in_words
from wizard_game.ui.table.coach.hint import HintPanel
from wizard_game.ui.table.coach.note import draw_thinking
from wizard_game.ui.table.parts.cards import draw_chip
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.tracker import draw_tracker
from wizard_game.ui.table.peeks import peeks
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.summary import draw_summary

_LONGEST_TEXT = 400
_FIELD = "moves"


class AskingScene(TableScene):
    """The table at which a real round is entered. Nothing is animated, so that no key is spent on hurrying it."""

    fades_in = False

    def __init__(self, shell: Shell, saved: SavedGame, record: Record) -> None:
        self._saved, self.entered = saved, EnteredHand(record, saved.save)
        super().__init__(shell, record, self.entered.view)
        self._field = TextField("", _LONGEST_TEXT, one_line, str)
        self._hint = HintPanel(shell, self.tabletop)
        self._consultation: Consultation | None = None
        self._awaits_turned_card: Move | None = None
        saved.save(record)
        self._ask()

    @property
    def match(self) -> Match:
        return self.entered.match

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._consultation and self._consultation.thinking)

    def update(self, seconds: float) -> bool:
        if was_thinking := bool(self._consultation and self._consultation.thinking):
            assert self._consultation
            is_first = not self._consultation.known_about()
            self._consultation.poll(self._give_up_hint)
            if is_first and self._consultation and (analysis := self._consultation.known_about()):
                focus = self.focus
                self._hint.suggest(analysis.best)
                self.focus = focus
        return super().update(seconds) or was_thinking

    def draw(self, ui: Frame) -> None:
        """Typing always goes into the field. Elsewhere, its spaces would press buttons."""
        super().draw(ui)
        if ui.find(_FIELD) and not ui.pad:
            ui.preferred = _FIELD

    def heading(self) -> str:
        return tr("Ask the coach")

    def note(self) -> str:
        return ""

    def tools(self) -> list[Choice]:
        entered, is_on = self.entered, self.match.to_move is not None
        practise = partial(self.shell.go, ToPlayingOn(entered.record, entered.point))
        return [
            Choice("play on", tr("Play on against bots"), practise, enabled=is_on),
            Choice("undo", tr("Undo"), self._undo, enabled=entered.can_undo, shortcuts=(Action.UNDO,)),
            *peeks(self.shell, self.tabletop),
            Choice("back", tr("Back"), partial(self.shell.close, self)),
        ]

    def back(self) -> None:
        if not (self.tabletop.prompt and self.tabletop.prompt.back()):
            super().back()

    def closed(self) -> None:
        self._stop_consulting()
        self._saved.close()
        self.shell.career.refresh()

    def choose(self, move: Move, turned_up: Card | None = None) -> None:
        try:
            self.entered.enter(move, turned_up)
        except StockNeededError:
            self._ask_for_turned_card(move)
        except RuleError as error:
            self.tabletop.message.refuse(wording.sentence(error))
        else:
            self.shell.play_sound("tap")
            self._ask()

    def draw_sides(self, table: Table) -> None:
        entered, layout, consultation = self.entered, table.layout, self._consultation
        if self.match.to_move is None:
            review = partial(self.shell.go, ToReview(entered.record, range(len(self.match.results))))
            draw_summary(table, self.game_ui.presenter, [Choice("review", tr("Review"), review, main=True)])
            return
        beside = layout.top_bar.cut_left(table.ui.text_width(self.heading(), 26, Face.TITLE), 24)[1]
        box = beside.inset(0, 2).cut_left(370)[0]
        self._field.draw(table.ui, _FIELD, tr("Moves"), box, tr("Type moves, such as 2 0 r9 w"), self._enter_typed)
        if consultation is None:
            _draw_trick_beside(table)
            draw_tracker(table, layout.right_side)
        elif not (consultation.known_about() and self._hint.draw(table, consultation, entered.record, entered.point)):
            draw_thinking(table, self.shell.now)

    def _ask(self) -> None:
        record, view, seat, focus = self.entered.record, self.entered.view, self.match.to_move, self.focus
        self._stop_consulting()
        self._awaits_turned_card = None
        self.tabletop.settle(view)
        if seat == view.seat:
            self.tabletop.ask(self)
            if has_choice(self.match, view.seat):
                self._consultation = Consultation(view, record, self.shell.jobs)
                self._consultation.ask_about()
        elif seat is not None and (moves := self.match.legal()) is not None:
            go_on = partial(setattr, self.tabletop, "prompt")
            self.tabletop.prompt = entry_prompt(view, self._asking(), record.seats[seat].name, moves, go_on)
        elif seat is not None:  # a prediction is put together as the person's own is
            asking = self._asking(tr("What did {name} predict?", name=record.seats[seat].name))
            self.tabletop.prompt = self.game_ui.presenter.prompt(self.match.view(seat), asking)
        self.focus = _FIELD if focus == _FIELD and seat is not None else None

    def _asking(self, question: str = "") -> Asking:
        return Asking(self, self.tabletop.hand, self.tabletop.message, self, question=question)

    def _ask_for_turned_card(self, move: Move) -> None:
        self._stop_consulting()
        self._awaits_turned_card, view = move, self.entered.view
        self.tabletop.settle(view)
        unseen = list(Counter(view.rules.deck) - Counter((*view.hand, *view.shown_cards, VAMPIRE)))
        question = tr("Which card did the Vampire turn up?")
        self.tabletop.prompt = PickCard(view, self._asking(), question, unseen, partial(self.choose, move))

    def _enter_typed(self) -> None:
        """What cannot be entered stays in the field, with all that follows it."""
        text, entered, waiting, refusal = self._field.text, self.entered, self._awaits_turned_card, ""
        try:
            while text.strip(" ,"):
                move, rest = entered.first_typed(text)
                try:
                    entered.enter(waiting or move, move if waiting and isinstance(move, Card) else None)
                    waiting = None
                except StockNeededError:  # the next word is that card
                    waiting = move
                text = rest
        except RuleError as error:
            refusal = wording.sentence(error)
        self._field.replace(text.lstrip(" ,"))
        self._ask()
        if waiting:
            self._ask_for_turned_card(waiting)
        self.focus = None if self.match.to_move is None else _FIELD
        if refusal:
            self.tabletop.message.refuse(refusal)

    def _undo(self) -> None:
        if not self._awaits_turned_card:
            self.entered.undo()
        self._ask()

    def _give_up_hint(self) -> None:
        self._consultation = None
        self.shell.tell_of_failed_job()

    def _stop_consulting(self) -> None:
        if self._consultation:
            self._consultation.cancel()
        self._consultation = None


def _draw_trick_beside(table: Table) -> None:
    """Draws the trick at the side, since the question lies over the middle of the table."""
    ui, view = table.ui, table.view
    if not (trick := view.trick if view.trick.cards else next(reversed(view.tricks), None)):
        return
    heading = tr("This trick") if view.trick.cards else tr("Last trick")
    panel = table.layout.left_side.cut_top(min(table.layout.left_side.h, 46 + 34 * len(trick.cards)))[0]
    ui.panel(panel, radius=14)
    title, rest = panel.inset(12, 8).cut_top(24, 4)
    with ui.script.instead(wording.named(heading, trick_in_words(trick, table.seats))):
        ui.text(heading, title, 17, GOLD, Face.BOLD)
        for seat, face, row in zip(trick.seats, trick.faces, rest.rows(len(trick.cards), 4), strict=True):
            chip, name = row.cut_right(56, 8)
            ui.text(table.seats[seat].name, name, 17, GOLD if seat == trick.taker else TEXT)
            draw_chip(ui, face, chip)
