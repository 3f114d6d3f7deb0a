"""The one way to ask a bot for a move."""

import random
from collections.abc import Hashable, Iterable

from wizard_game.bots.by_game import position_of
from wizard_game.bots.policy.styles import STYLES
from wizard_game.bots.roster import Character, Level
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.bots.search.race import race
from wizard_game.bots.skills import SKILLS, Skill
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View

RIVALRY = 1.0
_CALL_WORK = 2
"""A call shapes the whole round, so it gets this many times the work of a card."""
_OUT_OF_THE_QUESTION = 2.0
"""A move that is rated this many stakes behind is not played out."""


_UNRATED = 0.5
"""A call that the rule of thumb passed over starts this many stakes behind the best."""


def choose_move(view: View, level: Level, character: Character | None, seed: int) -> Move:
    """The move of the view's seat, which must be the one to move. The same arguments always give the same move."""
    return Thought(view, SKILLS[level], character, seed).move()


def thinking_rng(view: View, seed: int) -> random.Random:
    """A fresh stream for each decision, from the seed and from counts that the whole table knows."""
    return random.Random(f"{seed}/{view.round_index}/{view.seat}/{len(view.log)}")


class Thought:
    """One decision. Its play-outs are kept, for whoever wants the figures behind the move."""

    def __init__(self, view: View, skill: Skill, character: Character | None, seed: int) -> None:
        self._skill, self._style = skill, STYLES[character]
        self._rng = thinking_rng(view, seed)
        self._position = position = position_of(view, skill.forgets)
        self.play_outs = PlayOuts(position, Goal(position, RIVALRY), self._rng, skill.sampling)

    def move(self) -> Move:
        position, skill = self._position, self._skill
        ratings = position.prior.ratings
        if len(ratings) == 1:
            return next(iter(ratings))
        if skill.work and not self.play_outs.goal.is_last_round and (odds := position.prior.exact_odds()):
            return max(odds, key=lambda move: odds[move].points)
        if skill.work:
            return self._searched_move()
        biases = self._biases(ratings)
        return max(ratings, key=lambda move: ratings[move] + biases[move])

    def _searched_move(self) -> Move:
        position, work = self._position, self._skill.work * self._position.tuning.work_unit
        is_call, is_last_round = position.view.decision is not Card, self.play_outs.goal.is_last_round
        floor = -_OUT_OF_THE_QUESTION * position.tuning.stake
        distinct: dict[Hashable, Move] = {}
        for move, rating in position.prior.ratings.items():
            if rating >= floor or is_last_round:
                distinct.setdefault(position.knowledge.likeness(move), move)
        ratings = {move: position.prior.ratings[move] for move in distinct.values()}
        if is_last_round:
            ratings |= dict.fromkeys(position.prior.long_shots(), min(floor, *ratings.values()))
        best = race(self.play_outs, ratings, self._biases(ratings), work * _CALL_WORK if is_call else work)
        return self._widened(best, ratings, work) if self._skill.widens else best

    def _widened(self, best: Move, ratings: dict[Move, float], work: float) -> Move:
        """Goes on for as long as a call next to the best has not been weighed."""
        position = self._position
        for _ in range(position.view.hand_size):
            if not (unweighed := [call for call in position.prior.neighbours(best) if call not in ratings]):
                break
            ratings |= dict.fromkeys(unweighed, ratings[best] - _UNRATED * position.tuning.stake)
            runners = {move: ratings[move] for move in (best, *unweighed)}
            best = race(self.play_outs, runners, self._biases(runners), work)
        return best

    def _biases(self, moves: Iterable[Move]) -> dict[Move, float]:
        position = self._position
        biases = self._skill.misjudgements(position, moves, self._rng)
        for move in biases if any(self._style) else ():
            biases[move] += position.tuning.stake * self._style.taste_for(position.prior.traits(move))
        return biases
