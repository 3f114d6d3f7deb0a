"""The one way to ask a bot for a move."""

import random
from collections.abc import Hashable, Iterable

from wizard_game.bots.goal import Goal
from wizard_game.bots.roster import Character, Level
from wizard_game.bots.search import race
from wizard_game.bots.situations import situation_of
from wizard_game.bots.skills import SKILLS, Skill
from wizard_game.bots.styles import STYLES
from wizard_game.bots.trials import Trials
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
    """One decision. Its trials are kept, for whoever wants the figures behind the move."""

    def __init__(self, view: View, skill: Skill, character: Character | None, seed: int) -> None:
        self._skill, self._style = skill, STYLES[character]
        self._rng = thinking_rng(view, seed)
        self._situation = situation = situation_of(view, skill.forgets)
        self.trials = Trials(situation, Goal(situation, RIVALRY), self._rng, skill.care)

    def move(self) -> Move:
        situation, skill = self._situation, self._skill
        ratings = situation.ratings
        if len(ratings) == 1:
            return next(iter(ratings))
        if skill.work and not self.trials.goal.is_last_round and (odds := situation.exact_odds()):
            return max(odds, key=lambda move: odds[move].points)
        if skill.work:
            return self._searched_move()
        biases = self._biases(ratings)
        return max(ratings, key=lambda move: ratings[move] + biases[move])

    def _searched_move(self) -> Move:
        situation, work = self._situation, self._skill.work * self._situation.work_unit
        is_call, is_last_round = situation.view.decision is not Card, self.trials.goal.is_last_round
        floor = -_OUT_OF_THE_QUESTION * situation.stake
        distinct: dict[Hashable, Move] = {}
        for move, rating in situation.ratings.items():
            if rating >= floor or is_last_round:
                distinct.setdefault(situation.likeness(move), move)
        ratings = {move: situation.ratings[move] for move in distinct.values()}
        if is_last_round:
            ratings |= dict.fromkeys(situation.long_shots(), min(floor, *ratings.values()))
        best = race(self.trials, ratings, self._biases(ratings), work * _CALL_WORK if is_call else work)
        return self._widened(best, ratings, work) if self._skill.widens else best

    def _widened(self, best: Move, ratings: dict[Move, float], work: float) -> Move:
        """Goes on for as long as a call next to the best has not been weighed."""
        situation = self._situation
        for _ in range(situation.view.hand_size):
            if not (unweighed := [call for call in situation.neighbours(best) if call not in ratings]):
                break
            ratings |= dict.fromkeys(unweighed, ratings[best] - _UNRATED * situation.stake)
            runners = {move: ratings[move] for move in (best, *unweighed)}
            best = race(self.trials, runners, self._biases(runners), work)
        return best

    def _biases(self, moves: Iterable[Move]) -> dict[Move, float]:
        situation = self._situation
        biases = self._skill.misjudgements(situation, moves, self._rng)
        for move in biases if any(self._style) else ():
            biases[move] += situation.stake * self._style.taste_for(situation.traits(move))
        return biases
