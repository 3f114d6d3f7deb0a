"""What search asks of an engine."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple, Protocol

from wizard_game.core.moves import Move

Scores = list[tuple[int, ...]]
"""By world and seat."""


class World(NamedTuple):
    """One way that all that is hidden from a seat might be."""

    deal: bytes
    """By unseen card: which of the hidden seats holds it, or one more for the stock."""
    is_casual: bytes
    """By hidden seat: 255 if it plays casually, and 0 if sharply."""
    whims: bytes
    """By hidden seat: 0, or for a Novice the number that decides its slips."""


class Simulator(Protocol):
    """Plays on from one seat's view."""

    card_cost: ClassVar[float]
    """What playing one card in one world costs, where the packed engine's is 1."""

    def play_out(self, moves: Sequence[Move], worlds: Sequence[World]) -> list[Scores]:
        """By move: how the round ends in each world, if everyone plays on by the policy."""
        ...
