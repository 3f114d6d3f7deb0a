"""Every option's play-outs, and the verdict on each."""

from functools import cached_property

from wizard_game.bots.option import Levels
from wizard_game.bots.weighing import Weighing
from wizard_game.coach.causes.editions import COACHES
from wizard_game.coach.findings import Standing
from wizard_game.coach.scale import Scale
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View

_LEANING, _LIKELY, _CLEAR, _CLEAR_ALONE = 1.5, 2.5, 3.5, 5.5
"""In standard errors. The last is for a loss that the network, a second witness, does not see."""
_SEEN = 0.1
"""In stakes: how far behind the network must rate a move."""
TRIFLE = 0.4
"""A loss below this many stakes is no mistake, however certain."""
WORTH_A_WORD = 0.15
"""In stakes. Moves that are closer than this are too close to call."""
_TELLING = 0.15
"""A chance that not even the best move lifts above this tells the choices apart too little."""


class Study:
    def __init__(
        self,
        view: View,
        levels: Levels,
        include: Move | None = None,
        seed: int = 0,
        effort: float = 1,
        *,
        for_points: bool = False,
    ) -> None:
        self.view, self.weighing = view, Weighing(view, levels, seed, effort, for_points=for_points)
        self.play_outs, self.stake = self.weighing.play_outs, self.weighing.position.stake
        options = {option.move: option for option in self.weighing.options(include)}
        self.coach = coach = COACHES[view.rules.edition]
        self.samples = {move: coach.sample(self.play_outs, move, self.weighing.stand_in_for(move)) for move in options}
        self.scale, self._options = Scale(self.weighing), options
        ranked = sorted(options.values(), key=lambda option: -self.scale.worth(option.move))
        self.best, most_points = ranked[0], next(iter(options.values()))
        if (loss := self.scale.loss(self.best.move, most_points.move)).mean <= _LIKELY * loss.error:
            self.best = most_points  # the seat's own points are given up only for a gain beyond the noise
        self.options = sorted(ranked, key=lambda option: option is not self.best)

    def verdict_on(self, move: Move) -> tuple[Standing, float, float]:
        """The move's standing, with the loss that counts, and the loss in the seat's own score.

        A loss of a mistake's size is either clear, and a mistake, or is not counted at all.
        """
        best, weighing = self.best.move, self.weighing
        loss, own_loss = self.scale.loss(best, move), self.best.points - self._options[move].points
        is_seen = weighing.rated_gap(best, move) >= _SEEN * self.stake
        is_clear = loss.mean > (_CLEAR if is_seen else _CLEAR_ALONE) * loss.error
        is_clear = is_clear and not self._spoils_only_later(move)
        if weighing.stand_in_for(best) == weighing.stand_in_for(move):
            standing = Standing.EQUAL
        elif loss.mean >= TRIFLE * self.stake:
            standing = Standing.MISTAKE if is_clear else Standing.UNCLEAR
        elif is_clear and loss.mean >= WORTH_A_WORD * self.stake:
            standing = Standing.WORSE
        else:
            standing = Standing.CLOSE if abs(loss.mean) + 2 * loss.error < 2 * TRIFLE * self.stake else Standing.UNCLEAR
        counted = 0.0 if standing is Standing.UNCLEAR else max(0.0, loss.mean)
        return standing, counted, self.view.rules.point_sign * own_loss

    def leans_against(self, move: Move) -> bool:
        """Whether it is probably worse. That is enough for a reason to be given, and not for a loss to be counted."""
        best, loss = self.best.move, self.scale.loss(self.best.move, move)
        is_seen = self.weighing.rated_gap(best, move) >= _SEEN * self.stake and loss.mean > _LEANING * loss.error
        fails_more = self.samples[best].exceeds("made", self.samples[move], by=0.02)
        return (
            loss.mean >= WORTH_A_WORD * self.stake and bool(is_seen or fails_more) and not self._spoils_only_later(move)
        )

    def _spoils_only_later(self, move: Move) -> bool:
        """Whether the best card differs only in what the others lose through later choices that were not searched."""
        best, view = self.best.move, self.view
        if view.decision is not Card or self.play_outs.depth or len(view.hand) <= 2:
            return False
        own_loss = view.rules.point_sign * (self.best.points - self._options[move].points)
        is_same_trick = self.samples[best].trace.takers[0] == self.samples[move].trace.takers[0]
        return own_loss < WORTH_A_WORD * self.stake and bool(is_same_trick.all())

    @cached_property
    def aims(self) -> list[str]:
        """Making the call, and then each smaller loss that can come about."""
        own = (self.play_outs.goal.own(trace.scores).tolist() for trace in self.play_outs.traces.values())
        losses = sorted({-score for scores in own for score in scores})
        return ["made", *(f"within {points}" for points in losses[:-1] if points > 0)]

    @property
    def aim(self) -> str:
        """What the chances are those of: making the call, or else the best result that is still in reach."""
        best = self.samples[self.best.move]
        if self.view.decision in self.coach.before_the_cards:
            return "made"
        return next((event for event in self.aims if best.share(event) >= _TELLING), "made")
