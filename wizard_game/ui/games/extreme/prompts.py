"""Asking for a prediction, and for the seal to return."""

from functools import partial

from wizard_game.core.language import tr, tr_n
from wizard_game.core.moves import Move
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import COLOURED, Claim, Seal, SealTable
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import round_button
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import BUTTON_HEIGHT, Choice, button_row, picture_button
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT, WELL
from wizard_game.ui.games.extreme.seals import seal_picture
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt


class PredictPrompt(Prompt):
    """The prediction is put together here, and made as one move."""

    view: ExtremeView

    def __init__(self, view: ExtremeView, asking: Asking) -> None:
        super().__init__(view, asking)
        self._draft = Predict()
        self._to_rob: Seal | None = None

    def draw(self, table: Table) -> None:
        if self._to_rob:
            self._draw_victims(table, self._to_rob)
            return
        room = self.draw_panel(table, tr("Which tricks will you take?"), self._note(table), 690, 212)
        buttons, columns = room.cut_bottom(BUTTON_HEIGHT, 14)
        for seal, column in zip(COLOURED, columns.columns(len(COLOURED), 8), strict=True):
            with table.ui.script.instead():
                self._draw_colour(table, seal, column)
        count = len(self._draft.claims)
        label = tr_n("Take {n} seal", "Take {n} seals", count) if count else tr("Take no seals")
        is_black = self.scene.focus == "black"
        choices = [Choice("predict", label, partial(self.asking.offer, self._draft), main=not is_black)]
        if not self.asking.refusal(TakeBlackWizard()):
            choices.append(
                Choice("black", tr("Be the Black Wizard"), partial(self.asking.offer, TakeBlackWizard()), is_black)
            )
        table.ui.explain_next(self._draft.label if count else "")
        button_row(table.ui, buttons, choices)

    def suggest(self, move: Move) -> None:
        self._to_rob = None
        if isinstance(move, Predict):
            self._draft = move
        self.scene.focus = "predict" if isinstance(move, Predict) else "black"

    def considered(self, ui: Frame) -> Move | None:
        move = TakeBlackWizard() if "black" in (ui.hovered, ui.focus) else self._draft
        return None if self.asking.refusal(move) else move

    def digit(self, digit: int) -> None:
        if 1 <= digit <= len(COLOURED) and not self._to_rob:
            self._add(COLOURED[digit - 1])

    def back(self) -> bool:
        robbing, self._to_rob = self._to_rob, None
        return robbing is not None

    @property
    def _table_after(self) -> SealTable:
        return self.view.seals.after_claims(self.view.seat, self._draft.claims)

    def _note(self, table: Table) -> str:
        if "black" in (table.ui.hovered, table.ui.focus):
            base = self.view.black_wizard_price(self.view.seat)
            return tr(
                "The Black Wizard pays for no trick, and loses {n} points less 1 for each black seal taken.", n=base
            )
        if self.view.is_barred(self.view.seat) and self.view.black_wizard is None and not self._draft.claims:
            return tr("You are too far ahead to be the Black Wizard in the last round.")
        robbed = [
            tr("{colour} from {name}", colour=seal.label, name=table.seats[victim].name)
            for seal, victim in self._draft.claims
            if victim is not None
        ]
        return ", ".join(robbed) or tr("Take one seal for each trick that you expect in its colour.")

    def _draw_colour(self, table: Table, seal: Seal, column: Box) -> None:
        ui, after = table.ui, self._table_after
        count, left = after.held[self.view.seat].count(seal), after.pool.count(seal)
        ui.panel(column, WELL, GOLD if count else None, 12)
        art, rest = column.inset(8).cut_top(52, 2)
        name, rest = rest.cut_top(20)
        supply, row = rest.cut_top(20, 4)
        ui.picture(seal_picture(seal), art.centred(52))
        ui.text(seal.label, name, 17, TEXT, Face.BOLD, CENTRE)
        ui.text(tr("{n} in the pool", n=left), supply, 14, MUTED, align=CENTRE)
        less, figure, more = row.columns(3)
        round_button(
            ui,
            Control(
                f"less {seal}",
                less,
                partial(self._remove, seal),
                count > 0,
                label=tr("One fewer: {colour}", colour=seal.label),
                value=str(count),
            ),
            "−",
        )
        ui.text(str(count), figure, 26, GOLD if count else MUTED, Face.TITLE, CENTRE)
        round_button(
            ui,
            Control(
                f"more {seal}",
                more,
                partial(self._add, seal),
                label=tr("One more: {colour}", colour=seal.label),
                about=tr("{n} in the pool", n=left),
                value=str(count),
            ),
            "+",
        )

    def _draw_victims(self, table: Table, seal: Seal) -> None:
        after = self._table_after
        victims = after.victims(self.view.seat, seal)
        note = tr("The pool has no more {colour}. Your opponent gets a white seal for it.", colour=seal.label)
        room = self.draw_panel(table, tr("Take it from whom?"), note, 690, 200)
        buttons, tiles = room.cut_bottom(BUTTON_HEIGHT, 14)
        for victim, tile in zip(victims, tiles.columns(len(victims), 12, 170), strict=True):
            control = Control(f"rob {victim}", tile, partial(self._claim, Claim(seal, victim)))
            seat, detail = table.seats[victim], tr("holds {n}", n=after.held[victim].count(seal))
            picture_button(
                table.ui, control, wording.portrait_of(seat), seat.name, detail, preferred=victim == victims[0]
            )
        button_row(table.ui, buttons, [Choice("cancel", tr("Cancel"), self.back)])

    def _add(self, seal: Seal) -> None:
        victims = self._table_after.victims(self.view.seat, seal)
        if refusal := self.asking.refusal(Predict((*self._draft.claims, Claim(seal, victims[0] if victims else None)))):
            self.asking.message.refuse(refusal)
        elif victims:
            self._to_rob, self.asking.message.text = seal, ""
        else:
            self._claim(Claim(seal))

    def _claim(self, claim: Claim) -> None:
        self._change(Predict((*self._draft.claims, claim)))

    def _remove(self, seal: Seal) -> None:
        """Drops the last such seal that was claimed, so that a robbery is undone before the pool fills again."""
        claims = list(self._draft.claims)
        claims.remove(next(claim for claim in reversed(claims) if claim.seal is seal))
        self._change(Predict(tuple(claims)))

    def _change(self, draft: Predict) -> None:
        self._draft, self._to_rob, self.asking.message.text = draft, None, ""
        self.scene.shell.play_sound("tap")


class PayPrompt(Prompt):
    view: ExtremeView

    def draw(self, table: Table) -> None:
        view, trick = self.view, self.view.tricks[-1]
        moves = [move for move in view.legal or () if isinstance(move, Pay)]
        note = tr(
            "{led} was led, and your {card} took the trick.", led=trick.cards[0].label, card=trick.winning_card.label
        )
        room = self.draw_panel(table, tr("Which seal do you return?"), note, 580, 140)
        for move, cell in zip(moves, room.columns(len(moves), 12, 172), strict=True):
            detail = tr("costs {n} if kept", n=view.rules.price(move.seal))
            self.draw_tile(table, cell, move, seal_picture(move.seal), move.seal.label, detail)
