"""The one way to ask a bot for a move."""

from collections.abc import Hashable, Mapping

import numpy as np

from wizard_game.bots.position import Position
from wizard_game.bots.roster import Character, Level
from wizard_game.bots.search.estimate import Estimate, likeliest_gap
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.search.play_outs import PlayOuts, cost_of_play_out
from wizard_game.bots.skills import CAREFUL, SKILLS, skills_at_the_table
from wizard_game.bots.styles import liking_for
from wizard_game.core.moves import Move
from wizard_game.core.view import View

_REACH, _REACH_TO_WIN = 2, 6
"""A move that is rated more stakes behind than this is not played out."""
_MOST_RUNNERS, _MOST_RUNNERS_TO_WIN = 5, 8
_FEWEST_DEALS, _MOST_DEALS = 8, 1_500


def choose_move(view: View, level: Level, character: Character | None, seed: int, *, for_points: bool = False) -> Move:
    """The move of the view's seat, which must be the one to move. The same arguments always give the same move."""
    if view.legal and len(view.legal) == 1:
        return view.legal[0]
    skill, goal = SKILLS[level], Goal(view, for_points=for_points)
    skills = skills_at_the_table(view) if skill.work else [CAREFUL] * view.players
    position = Position(view, [skill if seat == view.seat else each for seat, each in enumerate(skills)])
    ratings = {move: rating - goal.lasting_cost(move) for move, rating in position.ratings(seed).items()}
    likings = {move: position.stake * liking_for(move, view, next(iter(ratings)), character) for move in ratings}
    if work := skill.work_to_win if goal.is_last_round else skill.work:
        runners = _runners(position, goal, {move: ratings[move] + likings[move] for move in ratings})
        ratings = _searched(position, goal, {move: ratings[move] for move in runners}, work, seed)
    return max(ratings, key=lambda move: ratings[move] + likings[move])


def quick_move(view: View) -> Move:
    """A sound move at once: the network's favourite."""
    return view.legal[0] if view.legal and len(view.legal) == 1 else next(iter(Position(view).ratings()))


def _runners(position: Position, goal: Goal, ratings: Mapping[Move, float]) -> list[Move]:
    """The moves that are worth playing out, best first. The ratings know nothing of the totals."""
    reach = _REACH_TO_WIN if goal.is_last_round else _REACH
    floor, distinct = max(ratings.values()) - reach * position.stake, dict[Hashable, Move]()
    for move in sorted(ratings, key=lambda move: -ratings[move]):
        if ratings[move] >= floor:
            distinct.setdefault(position.knowledge.likeness(move), move)
    return list(distinct.values())[: _MOST_RUNNERS_TO_WIN if goal.is_last_round else _MOST_RUNNERS]


def _searched(position: Position, goal: Goal, ratings: dict[Move, float], work: int, seed: int) -> dict[Move, float]:
    """The moves' ratings, corrected by play-outs."""
    first, *others = ratings
    if not others:
        return ratings
    deals = max(_FEWEST_DEALS, min(_MOST_DEALS, work // (len(ratings) * cost_of_play_out(position))))
    play_outs = PlayOuts(position, goal, deals, seed)
    play_outs.extend(ratings)
    mean, variance, samples = np.array(
        [Estimate.of(play_outs.worths[each] - play_outs.worths[first]) for each in ratings]
    ).T
    rated = np.array(list(ratings.values())) - ratings[first]
    return dict(zip(ratings, likeliest_gap(mean, variance, samples, rated, position.stake).tolist(), strict=True))
