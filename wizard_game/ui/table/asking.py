"""A table at which the person is asked for moves."""

from abc import abstractmethod

from wizard_game.core.cards import Card
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.ui import wording
from wizard_game.ui.table.card_prompt import CardPrompt
from wizard_game.ui.table.scene import TableScene


class AskingTable(TableScene):
    @property
    @abstractmethod
    def match(self) -> Match:
        """Asked only why a move is refused. What is drawn comes from views."""

    @abstractmethod
    def choose(self, move: Move) -> None:
        """The prompt's answer, which is legal."""

    def ask(self) -> None:
        view = self.shown
        self.hand.show(view, self.app.settings.hand_order)
        self.prompt = CardPrompt(view, self) if view.decision is Card else self.kit.presenter.prompt(view, self)
        self.focus, self.message = None, ""

    def refusal(self, move: Move) -> str:
        try:
            self.match.round.check(move)
        except IllegalMoveError as error:
            return wording.sentence(error)
        return ""

    def offer(self, move: Move) -> None:
        if refusal := self.refusal(move):
            self.refuse(refusal)
        else:
            self.choose(move)
