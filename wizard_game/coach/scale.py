"""The one scale on which every move is judged: what it does for the player's game.

That is the round's points against the mean of the other seats', and near the end the chance of winning. In the last
round, for as long as the choice bears on who wins, points only settle ties. In a daily deal the others at the table
are no rivals, so the seat's own points are all that counts.
"""

from wizard_game.bots.rounds.cards import Array
from wizard_game.bots.search.estimate import Estimate
from wizard_game.bots.search.goal import TIE_BREAK
from wizard_game.bots.weighing import Weighing
from wizard_game.core.moves import Move

_BEARS_ON_THE_WIN = 0.03
"""The least difference between two moves' chances of winning."""


class Scale:
    def __init__(self, weighing: Weighing) -> None:
        """Only the usual moves decide whether the win is still open, or a review would differ from the hint."""
        self._weighing, self._goal = weighing, weighing.goal
        self.is_about_winning = False
        if self._goal.is_last_round:
            chances = [float(self._goal.shares_of_win(self._scores(move)).mean()) for move in weighing.usual]
            self.is_about_winning = max(chances) - min(chances) >= _BEARS_ON_THE_WIN

    def worth(self, move: Move) -> float:
        return Estimate.of(self._worths(move)).mean

    def loss(self, best: Move, move: Move) -> Estimate:
        return Estimate.of(self.gains(best, move))

    def gains(self, best: Move, move: Move) -> Array:
        """What the best move gains over this one, on each deal."""
        gains: Array = self._worths(best) - self._worths(move)
        return gains

    def others_gain(self, best: Move, move: Move) -> Estimate:
        """How much better the other seats do after the move, on average."""
        return Estimate.of(self._goal.others(self._scores(move)) - self._goal.others(self._scores(best)))

    def _worths(self, move: Move) -> Array:
        if self._goal.is_last_round and not self.is_about_winning:
            return self._goal.margins(self._scores(move))
        worths = self._weighing.play_outs.worths[self._weighing.stand_in_for(move)]
        return worths * TIE_BREAK if self.is_about_winning else worths

    def _scores(self, move: Move) -> Array:
        return self._weighing.play_outs.traces[self._weighing.stand_in_for(move)].scores
