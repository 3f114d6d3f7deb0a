"""A scored round."""

from dataclasses import dataclass, field

from wizard_game.core.cards import Suit
from wizard_game.core.tricks import Trick


@dataclass(frozen=True)
class RoundResult:
    """A scored round, all of it public. Each game adds what was predicted."""

    trump: Suit | None
    trick_winners: tuple[int | None, ...]
    """None for a trick that nobody took."""
    scores: tuple[int, ...]
    perfect: tuple[bool, ...]
    """By seat: an exact bid, or no penalty."""
    tricks: tuple[Trick, ...] = field(default=(), kw_only=True)

    def leftovers(self, seat: int) -> tuple[int, ...]:
        """How many the seat was left with, of each thing that costs points."""
        return ()

    def overtricks(self, seat: int) -> int | None:
        """Tricks taken beyond the seat's prediction: negative for too few, None if it made none."""
        raise NotImplementedError
