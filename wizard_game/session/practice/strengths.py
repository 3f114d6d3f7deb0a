"""What a player's rated games say of them: how they have come on, where they lose points, and whom to play."""

from collections import Counter
from functools import reduce

from wizard_game.bots.roster import Level
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import PlayingLevel, level_of_play
from wizard_game.session.coaching.story import Accuracy
from wizard_game.session.practice.progress import RECENT_GAMES, Progress

_MOST_POINTS = 40


class Strengths:
    def __init__(self, progress: Progress) -> None:
        games = [each for each in progress.latest_first if each.slips.decisions]
        self.level = progress.level
        step = max(1, -(-len(games) // _MOST_POINTS))
        levels = (level_of_play(progress.game, (each.slips for each in games[n:])) for n in range(0, len(games), step))
        self.levels = [level.likeliest for level in levels if level][::-1]
        """Oldest first."""
        self.since = games[-1].started if games else ""
        recent = [each for each in progress.latest_first[:RECENT_GAMES] if each.slips.decisions and each.has_details]
        self.games = len(recent)
        """How many the figures below rest on."""
        self.calls = reduce(Accuracy.joined, (each.calls for each in recent), Accuracy())
        self.play = reduce(Accuracy.joined, (each.play for each in recent), Accuracy())
        costs = Counter[Idea]()
        for each in recent:
            costs.update(each.ideas)
        self.ideas: list[tuple[Idea, float]] = list(costs.most_common())


def opponents_for(level: PlayingLevel, count: int) -> list[Level]:
    """The two levels around the player's, mixed so that the table's mean comes nearest to it. Weakest first."""
    steps = round(count * (min(len(Level), max(1, level.likeliest)) - 1))
    return [list(Level)[(steps + seat) // count] for seat in range(count)]
