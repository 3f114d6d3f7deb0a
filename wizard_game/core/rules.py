"""What the core asks of a game."""

import dataclasses
from abc import abstractmethod
from typing import Self

from wizard_game.core.deal import Deal
from wizard_game.core.errors import RuleError, quoted
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.core.result import RoundResult
from wizard_game.core.round import Round
from wizard_game.core.variant import Variant

_MOST_WORDS = 100


@dataclasses.dataclass(frozen=True)
class Rules(Variant):
    """A variant that can be played: it starts its rounds, and reads their moves."""

    @abstractmethod
    def start_round(self, deal: Deal, dealer: int, earlier: tuple[RoundResult, ...]) -> Round: ...

    @abstractmethod
    def parse_call(self, word: str, arguments: list[str]) -> Call | None:
        """Reads a move other than a card from its lower-case words."""

    @abstractmethod
    def opening_with(self, hand_size: int, *, alone: bool = False) -> Self:
        """The rules for a round taken by itself.

        Unless it is `alone`, enough rounds follow that the standings play no part.
        """

    def parse_move(self, text: str) -> Move:
        word, *arguments = text.lower().split() or [""]
        if len(arguments) <= _MOST_WORDS and (call := self.parse_call(word, arguments)):
            return call
        if not arguments and (len(word) == 1 or word[1:].isdigit() or word.upper() in self.own_cards):
            return self.parse_card(text.strip())
        raise RuleError(tr("{move} is not a move in {game}", move=quoted(text), game=self.title))
