"""What a player's rated games say of them: how they have come on, where they lose points, and whom to play."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from wizard_game.bots.roster import Level
from wizard_game.career.practice.rated_games import RatedGame
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import PlayingLevel, level_of_play
from wizard_game.session.coaching.story import Accuracy

RECENT_GAMES = 30
DECISIONS_TO_BE_RATED = 120
"""With fewer, the estimate's range spans most of the levels, so the window does not show it."""
_MOST_POINTS = 40


class Strengths:
    def __init__(self, latest_first: Sequence[RatedGame]) -> None:
        games = [each for each in latest_first if each.losses.decisions]
        losses = [each.losses for each in games]
        self.estimate, self.decisions = level_of_play(losses), sum(each.decisions for each in losses)
        self.level = self.estimate if self.decisions >= DECISIONS_TO_BE_RATED else None
        step = max(1, -(-len(games) // _MOST_POINTS))
        levels = (level_of_play(losses[n:]) for n in range(0, len(games), step))
        self.levels = [level.likeliest for level in levels if level][::-1]
        """Oldest first."""
        self.since = games[-1].started if games else ""
        recent = [each for each in games[:RECENT_GAMES] if each.calls.decisions + each.play.decisions]
        self.games = len(recent)
        """How many the figures below rest on."""
        self.calls = reduce(Accuracy.joined, (each.calls for each in recent), Accuracy())
        self.play = reduce(Accuracy.joined, (each.play for each in recent), Accuracy())
        self.ideas: list[tuple[Idea, float]] = list(sum((each.costs for each in recent), Counter()).most_common())


def opponents_for(level: PlayingLevel, count: int) -> list[Level]:
    """The two levels around the player's, mixed so that the table's mean comes nearest to it. Weakest first."""
    steps = round(count * (min(len(Level), max(1, level.likeliest)) - 1))
    return [list(Level)[(steps + seat) // count] for seat in range(count)]
