"""What a prompt has to work with: the focus, the hand, the coach's figures, and someone to answer to."""

from dataclasses import dataclass
from typing import Protocol

from wizard_game.coach.findings import Analysis
from wizard_game.core.errors import IllegalMoveError, StockNeededError
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.ui import wording
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.parts.hand import Hand

_MESSAGE_SECONDS = 4


class Asker(Protocol):
    @property
    def match(self) -> Match:
        """Asked only why a move is refused. What is drawn comes from views."""
        ...

    def choose(self, move: Move) -> None:
        """The prompt's answer, which is legal."""


class Message:
    """Why something was refused, for as long as it takes to read."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._seconds = shell, 0.0
        self.text = ""

    def refuse(self, reason: str) -> None:
        self.text, self._seconds = reason, _MESSAGE_SECONDS + len(reason) / 30
        self._shell.play_sound("refuse")
        self._shell.announce(reason)

    def update(self, seconds: float) -> bool:
        """Returns whether it has just gone."""
        self._seconds -= seconds
        if has_gone := bool(self.text) and self._seconds <= 0:
            self.text = ""
        return has_gone


@dataclass
class Asking:
    scene: Scene
    hand: Hand
    message: Message
    asker: Asker
    analysis: Analysis | None = None
    """The coach's figures for the moves, while they are asked for."""
    question: str = ""
    """In the place of the prompt's own, where a lesson names the card or another seat's move is asked for."""

    def refusal(self, move: Move) -> str:
        try:
            self.asker.match.round.check(move)
        except StockNeededError:  # whoever takes the move asks for that card
            return ""
        except IllegalMoveError as error:
            return wording.sentence(error)
        return ""

    def offer(self, move: Move) -> None:
        if refusal := self.refusal(move):
            self.message.refuse(refusal)
        else:
            self.asker.choose(move)
