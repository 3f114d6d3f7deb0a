"""Asking what another seat did. Only what is possible is offered."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move, card_given_up
from wizard_game.core.view import View
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.ui.controls.frame import Control
from wizard_game.ui.controls.widgets import button
from wizard_game.ui.scenes.asking.spread import draw_spread
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt

_ACROSS = 11


class PickCard(Prompt):
    def __init__(
        self, view: View, asking: Asking, question: str, cards: Sequence[Card], pick: Callable[[Card], object]
    ) -> None:
        super().__init__(view, asking)
        self._question, self._cards, self._pick = question, cards, pick

    def draw(self, table: Table) -> None:
        room = self.draw_panel(table, self._question, tr("Pick the card, or type it above."), 760, 300)
        deck = list(dict.fromkeys(self.view.rules.deck))
        draw_spread(table.ui, room, deck, self._cards, lambda card, _: self._pick(card))


class PickCall(Prompt):
    def __init__(self, view: View, asking: Asking, question: str, moves: Sequence[Move]) -> None:
        super().__init__(view, asking)
        self._question, self._moves = question, moves

    def draw(self, table: Table) -> None:
        rows = [self._moves[first : first + _ACROSS] for first in range(0, len(self._moves), _ACROSS)]
        room = self.draw_panel(table, self._question, tr("Pick it, or type it above."), 700, 60 * len(rows))
        for moves, row in zip(rows, room.rows(len(rows), 8), strict=True):
            widest = 52 if isinstance(moves[0], Bid) else 150
            for move, cell in zip(moves, row.columns(len(moves), 8, widest), strict=True):
                control = Control(str(move), cell, partial(self.asking.offer, move), label=move.label)
                button(table.ui, control, str(move.tricks) if isinstance(move, Bid) else move.label, size=20)


def entry_prompt(
    view: View, asking: Asking, name: str, moves: Sequence[Move], go_on: Callable[[Prompt], object]
) -> Prompt:
    """`go_on` is given the second half of a question."""

    def card_given(question: str, among: Sequence[Move]) -> Prompt:
        by_card = {card: move for move in among if (card := card_given_up(move))}
        return PickCard(view, asking, question, list(by_card), lambda card: asking.offer(by_card[card]))

    def take(card: Card) -> None:
        swaps = [move for move in moves if isinstance(move, Swap) and move.taken == card]
        go_on(card_given(tr("Which card did {name} give for it?", name=name), swaps))

    if view.decision is Swap:
        taken = [move.taken for move in moves if isinstance(move, Swap)]
        return PickCard(view, asking, tr("Which card of the trick did {name} take?", name=name), taken, take)
    if view.decision is Pass:
        return card_given(tr("Which card did {name} pass?", name=name), moves)
    if view.decision is Card:
        return card_given(tr("What did {name} play?", name=name), moves)
    question = (
        tr("What did {name} bid?", name=name) if isinstance(moves[0], Bid) else tr("What did {name} choose?", name=name)
    )
    return PickCall(view, asking, question, moves)
