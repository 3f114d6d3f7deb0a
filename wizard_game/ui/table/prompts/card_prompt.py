"""Choosing a card from the hand: by click, by drag, or by the keys."""

from functools import partial

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.drawing.geometry import Box, Vector
from wizard_game.ui.drawing.theme import GOLD_LIT, WHITE, hex_code
from wizard_game.ui.table.parts.cards import draw_held_card
from wizard_game.ui.table.parts.hand import Held
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt

_POINTER = f'<path d="M0 0H20L10 12Z" fill="{hex_code(WHITE)}"/>'


class CardPrompt(Prompt):
    in_panel = False

    def __init__(self, view: View, asking: Asking) -> None:
        super().__init__(view, asking)
        self._awaits_confirming: Held | None = None
        self._suggested: str | None = None

    def draw(self, table: Table) -> None:
        ui, hand = table.ui, table.hand
        legal = [held.card for held in hand.held if self.move_with(held.card) in (self.view.legal or ())]
        first_legal = next((held for held in hand.held if held.card in legal), None)
        pieces = list(zip(hand.held, hand.strips(table.layout), strict=True))
        for held, strip in pieces:
            control = Control(
                held.key,
                strip,
                partial(self._pick, held),
                held.card in legal,
                label=held.card.label,
                role=Role.CARD,
                selected=held is self._awaits_confirming,
            )
            control.refuse = partial(self.offer, held)
            control.drop = partial(self._drop, held, table.layout.hand.y)
            control.repeatable = self._needs_confirming(held)
            ui.add(control, preferred=held is first_legal)
        for held, strip in sorted(pieces, key=lambda piece: piece[0].shift != (0, 0)):
            box = hand.box(table.layout, held)
            if held is self._awaits_confirming:
                ui.halo(box.inset(-3), GOLD_LIT, 14, 1)
            if ui.has_focus(held.key):
                ui.panel(box.inset(-5), None, WHITE, 12, 3)
                if not held.lift:
                    ui.figure(Box.around((strip.centre[0], box.y - 13), 20, 12), _POINTER)
            draw_held_card(table, held.card, box, dimmed=bool(legal) and held.card not in legal)

    def move_with(self, card: Card) -> Move:
        """What choosing the card means."""
        return card

    def considered(self, ui: Frame) -> Move | None:
        return next((self.move_with(held.card) for held in self.asking.hand.held if held.key == ui.focus), None)

    def suggest(self, move: Move) -> None:
        self.scene.focus = self._suggested = self.asking.hand.key_of(move)

    def back(self) -> bool:
        waiting, self._awaits_confirming = self._awaits_confirming, None
        return waiting is not None

    def raised_card(self) -> str | None:
        return self._awaits_confirming.key if self._awaits_confirming else self._suggested

    @property
    def status(self) -> str:
        if self._awaits_confirming:
            return tr("Choose {card} again to confirm", card=self._awaits_confirming.card.label)
        return self.asking.question or self.question

    @property
    def question(self) -> str:
        trick = self.view.trick
        if not trick.cards:
            return tr("Your lead: play any card")
        if trick.suit is None:
            return tr("Your turn: there is no suit to follow")
        if any(card.suit == trick.suit for card in self.view.hand):
            return tr("Your turn: follow {suit}", suit=trick.suit.label)
        return tr("Your turn: you have no {suit}, so play any card", suit=trick.suit.label)

    def _needs_confirming(self, held: Held) -> bool:
        return self.scene.shell.settings.confirm_play and held is not self._awaits_confirming

    def _pick(self, held: Held) -> None:
        if self._needs_confirming(held):
            self._awaits_confirming = held
        else:
            self.offer(held)

    def _drop(self, held: Held, hand_top: float, point: Vector) -> None:
        """Let go over the table, the card is played. Barely moved, it was a click by a hurried hand."""
        hand = self.asking.hand
        if point[1] < hand_top:
            self.offer(held)
        elif max(map(abs, held.shift)) >= 24 or held.slot != hand.held.index(held):
            hand.drop()
        elif self.move_with(held.card) in (self.view.legal or ()):
            self._pick(held)

    def offer(self, held: Held) -> None:
        self.asking.hand.chosen = held
        self.asking.offer(self.move_with(held.card))
