"""Asking for a bid, and for trump."""

import math
from functools import partial

from wizard_game.core.language import tr, tr_n
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.view import WizardView, score
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Role
from wizard_game.ui.controls.widgets import BUTTON_HEIGHT, button
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.table.parts.odds import cost_label, draw_split
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt

_ACROSS = 11
_BUTTON = 44
_TYPING_SECONDS = 1.2


class BidPrompt(Prompt):
    view: WizardView

    def __init__(self, view: WizardView, asking: Asking) -> None:
        super().__init__(view, asking)
        self._legal = [move.tricks for move in view.legal or () if isinstance(move, Bid)]
        self._bid = min(self._legal, key=lambda tricks: abs(tricks - view.hand_size / view.players))
        self._typed = 0, -math.inf

    def draw(self, table: Table) -> None:
        ui, size = table.ui, self.view.hand_size
        self._bid = next((tricks for tricks in self._legal if self.scene.focus == str(Bid(tricks))), self._bid)
        row_count = 1 if size < _ACROSS else 2
        across = math.ceil((size + 1) / row_count)
        odds = 46 if self.asking.analysis else 0
        height = row_count * (_BUTTON + odds + 6) + BUTTON_HEIGHT + 10
        room = self.draw_panel(
            table, tr("How many tricks will you take?"), self._note(), max(560, across * 60 + 40), height
        )
        confirm, grid = room.cut_bottom(BUTTON_HEIGHT, 12)
        for index, row in enumerate(grid.rows(row_count, 6)):
            bids = range(index * across, min(size + 1, (index + 1) * across))
            for tricks, cell in zip(bids, row.columns(len(bids), 8, (row.w + 8) / max(across, 8) - 8), strict=True):
                self._draw_bid(table, tricks, *cell.cut_bottom(_BUTTON, 4))
        label = tr("Bid {n}  ·  {points} points if exact", n=self._bid, points=score(self._bid, self._bid))
        offer = partial(self.asking.offer, Bid(self._bid))
        button(
            ui, Control("confirm", confirm.centred(320, confirm.h), offer, focusable=False), label, gold=self._picked
        )

    @property
    def _picked(self) -> bool:
        """The bid that has the focus at first is only an even share of the tricks, and must not look like advice."""
        return self.scene.focus is not None

    def suggest(self, move: Move) -> None:
        assert isinstance(move, Bid)
        self._bid, self.scene.focus, self.asking.message.text = move.tricks, str(move), ""

    def digit(self, digit: int) -> None:
        """Two digits in quick succession make one number."""
        (last, when), now = self._typed, self.scene.shell.now
        joined = 10 * last + digit
        tricks = joined if now - when < _TYPING_SECONDS and joined <= self.view.hand_size else digit
        self._typed = tricks, now
        if refusal := self.asking.refusal(Bid(tricks)):
            self.asking.message.refuse(refusal)
        else:
            self.suggest(Bid(tricks))

    def _draw_bid(self, table: Table, tricks: int, box: Box, above: Box) -> None:
        move, chosen = Bid(tricks), tricks == self._bid
        offer = partial(self.asking.offer, move)
        control = Control(str(move), box, offer, tricks in self._legal, offer, partial(self.suggest, move))
        control.repeatable, control.adjust = True, self._step
        control.label, control.role = tr("Bid {n}", n=tricks), Role.OPTION
        button(table.ui, control, str(tricks), gold=chosen and self._picked, preferred=chosen, size=22)
        if not control.enabled:
            table.ui.rule(box.centred(26, 2), MUTED)
        analysis = self.asking.analysis
        if analysis and (option := next((each for each in analysis.options if each.move == move), None)):
            colour, (bar, figures) = GOLD if move == analysis.best else TEXT, above.cut_bottom(8)
            chance, points = figures.rows(2)
            draw_split(table.ui, bar.inset(2, 0), analysis.too_few[move], option.chance)
            with table.ui.script.instead():
                table.ui.text(wording.percent(option.chance), chance, 15, colour, Face.BOLD, CENTRE)
                table.ui.text(cost_label(analysis, move, decimals=0), points, 15, colour, align=CENTRE)

    def _step(self, direction: int) -> None:
        self.suggest(Bid(self._legal[(self._legal.index(self._bid) + direction) % len(self._legal)]))

    def _note(self) -> str:
        view = self.view
        if self.asking.analysis:
            return tr("Bids show their chance and their cost; cards, how often they win.")
        if barred := [tricks for tricks in range(view.hand_size + 1) if tricks not in self._legal]:
            return tr(
                "As dealer you may not bid {n}: the bids would add up to {size}.", n=barred[0], size=view.hand_size
            )
        if not view.hand:
            return tr("You see every card but your own.")
        if view.rules.bids != "open":
            return tr("Nobody sees the others’ bids yet.")
        if not any(view.has_bid):
            return tr("You bid first, and you will lead.")
        taken = sum(bid or 0 for bid in view.bids)
        return tr_n(
            "The others have bid {bids} so far, and there is {n} trick.",
            "The others have bid {bids} so far, and there are {n} tricks.",
            view.hand_size,
            bids=taken,
        )


class TrumpPrompt(Prompt):
    view: WizardView

    def draw(self, table: Table) -> None:
        moves = [move for move in self.view.legal or () if isinstance(move, NameTrump)]
        if NameTrump(None) in moves:
            note = tr("You had the Werewolf: the turned card is yours, and so is the choice.")
        else:
            note = tr(
                "Turned up: {card}. As dealer, you choose.", card=self.view.turned_up and self.view.turned_up.label
            )
        room = self.draw_panel(table, tr("Which suit is trump?"), note, 150 * len(moves), 140)
        for move, cell in zip(moves, room.columns(len(moves), 12), strict=True):
            if move.suit is None:
                self.draw_tile(table, cell, move, f"symbols/suit-{self.view.turned_up}", move.label, "")
                continue
            held = sum(card.suit == move.suit for card in self.view.hand)
            detail = tr("{n} in hand", n=held) if self.view.hand else ""
            self.draw_tile(table, cell, move, f"symbols/suit-{move.suit}", move.suit.label, detail)
