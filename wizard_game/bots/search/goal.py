"""What a round's scores are worth to a seat that wants to win the game."""

import math
from functools import cache

from wizard_game.bots.position import Position
from wizard_game.core.result import RoundResult

_LAST_PRIZE = 100
"""What winning the game is worth in its last round, in stakes: so much that points only settle ties."""
_EARLIER_PRIZE = 10
_CLOSING_ROUNDS = 3


class Goal:
    """Points ahead of the others, and in the closing rounds the chance of winning too."""

    def __init__(self, position: Position, rivalry: float) -> None:
        """`rivalry` is how much the opponents' mean score counts against the seat's own."""
        self._position = position
        self._view = view = position.view
        self._rivalry = rivalry / (view.players - 1)
        self._totals = view.totals
        later = view.rules.hand_sizes[view.round_index + 1 :]
        self.is_last_round = not later
        places = view.rules.places(view.results)
        is_ahead = places[view.seat] == 1 and places.count(1) == 1
        self._last_prize = _LAST_PRIZE * (position.tuning.leaders_zeal if is_ahead else 1)
        self._is_closing = len(later) < _CLOSING_ROUNDS
        self._swing = math.sqrt(sum(position.tuning.swing(size, view.players) ** 2 for size in later))
        self.value = cache(self._value)

    def _value(self, scores: tuple[int, ...]) -> float:
        view, stake = self._view, self._position.tuning.stake
        own = scores[view.seat]
        value: float = view.rules.point_sign * (own - self._rivalry * (sum(scores) - own))
        if self.is_last_round:
            return value + self._last_prize * stake * self.share_of_win(scores)
        return value + _EARLIER_PRIZE * stake * self._chance_to_win(scores) if self._is_closing else value

    def share_of_win(self, scores: tuple[int, ...]) -> float:
        """If the game were to end with this round."""
        view = self._view
        merits = [view.rules.point_sign * (total + score) for total, score in zip(self._totals, scores, strict=True)]
        if merits[view.seat] < max(merits) or merits.count(max(merits)) == 1:
            return float(merits[view.seat] == max(merits))
        result = RoundResult(view.trump, (), scores, tuple(map(self._position.tuning.is_perfect, scores)))
        places: tuple[int, ...] = view.rules.places((*view.results, result))
        return 1 / places.count(1) if places[view.seat] == 1 else 0

    def _chance_to_win(self, scores: tuple[int, ...]) -> float:
        """A softmax, whose scale makes it close to the chance that normally distributed rounds to come would give."""
        scale = self._view.rules.point_sign * 1.2 / self._swing
        merits = [scale * (total + score) for total, score in zip(self._totals, scores, strict=True)]
        odds = [math.exp(merit - max(merits)) for merit in merits]
        return float(odds[self._view.seat] / sum(odds))
