"""Asking for what the special cards demand: a declaration, a pass, a new bid and a swap."""

from functools import partial

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.special.cloud import CLOUD
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.games.wizard.view import WizardView
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import button_face, focus_ring
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, GOLD, WELL, WHITE
from wizard_game.ui.games.wizard.presenter import bid_standing
from wizard_game.ui.table.parts import bars
from wizard_game.ui.table.parts.hand import Held
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.card_prompt import CardPrompt
from wizard_game.ui.table.prompts.prompt import Prompt

_BUTTON_WIDTH = 112


class NamingPrompt(Prompt):
    """A suit or a card is named in the middle of a trick, so the buttons take no more than the status line."""

    in_panel = False

    def draw(self, table: Table) -> None:
        ui, zone, moves = table.ui, table.layout.status, self.view.legal or ()
        if self.asking.message.text:
            with ui.script.instead():
                bars.draw_status(table, self.asking.message.text, BAD, None, zone.moved(0, -zone.h - 6))
        question = self._question()
        asked = min(ui.text_width(question, 18, Face.BOLD) + 28, zone.w - len(moves) * (_BUTTON_WIDTH + 8))
        words, row = zone.centred(asked + len(moves) * (_BUTTON_WIDTH + 8), zone.h).cut_left(asked, 8)
        ui.panel(words, WELL, GOLD, words.h / 2)
        ui.text(question, words.inset(12, 2), 18, GOLD, Face.BOLD, CENTRE)
        for move, cell in zip(moves, row.columns(len(moves), 8), strict=True):
            assert isinstance(move, Declare | NameTrump)
            named = move.named if isinstance(move, Declare) else move.suit
            assert named
            control = Control(str(move), cell, partial(self.asking.offer, move), label=move.label)
            colour = button_face(ui, control, preferred=move == moves[0])
            icon, name = cell.inset(8, 2).cut_left(22, 4)
            ui.picture(f"symbols/suit-{named}", icon.centred(22))
            ui.text(named.label, name, 18, colour, Face.BOLD, CENTRE)
            self.draw_cost(table, Box(cell.x, cell.y - 22, cell.w, 20), move)

    def _question(self) -> str:
        if self.view.decision is NameTrump:
            return tr("Name the new trump")
        return tr("{card} counts as", card=self.view.trick.faces[-1].label)


class ChangeBidPrompt(Prompt):
    view: WizardView

    def draw(self, table: Table) -> None:
        view = self.view
        moves = [move for move in view.legal or () if isinstance(move, Bid)]
        note = tr("Your bid of {n} must go up or down by one.", n=view.bids[view.seat])
        room = self.draw_panel(table, tr("You took the Cloud"), note, 520, 140)
        for move, cell in zip(moves, room.columns(len(moves), 12, 190), strict=True):
            detail, _ = bid_standing(view, view.seat, move.tricks)
            self.draw_tile(table, cell, move, f"symbols/suit-{CLOUD}", move.label, detail)

    def digit(self, digit: int) -> None:
        for move in self.view.legal or ():
            if isinstance(move, Bid) and move.tricks % 10 == digit:
                self.suggest(move)


class PassPrompt(CardPrompt):
    def move_with(self, card: Card) -> Move:
        return Pass(card)

    @property
    def question(self) -> str:
        return tr("The Juggler: choose a card to pass to the left")


class SwapPrompt(CardPrompt):
    """First a card of the trick, and then one of the hand."""

    def __init__(self, view: WizardView, asking: Asking) -> None:
        super().__init__(view, asking)
        self._offered = {move.taken for move in view.legal or () if isinstance(move, Swap)}
        self._taken: Card | None = None

    def draw(self, table: Table) -> None:
        ui, trick = table.ui, self.view.tricks[-1]
        offered = [(seat, card) for seat, card in zip(trick.seats, trick.cards, strict=True) if card in self._offered]
        marked = next((seat for seat, card in offered if card == self._taken), None)
        for seat, card in offered:
            spot = table.layout.spots[seat]
            control = Control(f"played {seat}", spot, partial(self._take, card), label=card.label, role=Role.OPTION)
            control.selected = seat == marked
            ui.add(control, preferred=seat == offered[0][0])
            if control.selected or ui.is_hovered(control.key):
                ui.panel(spot.inset(-6), None, GOLD if control.selected else WHITE, 12, 4 if control.selected else 1)
            focus_ring(ui, control.key, spot.inset(-6))
        super().draw(table)

    def move_with(self, card: Card) -> Move:
        return Swap(card, self._taken) if self._taken else card

    def considered(self, ui: Frame) -> Move | None:
        return super().considered(ui) if self._taken else None

    def suggest(self, move: Move) -> None:
        assert isinstance(move, Swap)
        self._taken = move.taken
        super().suggest(move)

    def back(self) -> bool:
        if (stepped_back := super().back()) or not self._taken:
            return stepped_back
        self._take(None)
        return True

    @property
    def question(self) -> str:
        if self._taken:
            return tr("You take: {card}. Now choose the card that you give", card=self._taken.label)
        return tr("The Witch: choose a card of the trick to take")

    def offer(self, held: Held) -> None:
        if self._taken:
            super().offer(held)
        else:
            self.asking.message.refuse(tr("First choose the card of the trick that you take."))

    def _take(self, card: Card | None) -> None:
        self._taken, self.scene.focus, self.asking.message.text = card, None, ""
        self.scene.shell.play_sound("tap")
