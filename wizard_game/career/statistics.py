"""A player's statistics, derived from the summaries of their saved games."""

from collections import Counter
from collections.abc import Iterable

from wizard_game.career.summary import Summary


class Statistics:
    """The figures of the games on fresh cards. Neither help, nor giving up, nor walking away can raise a figure."""

    def __init__(self, summaries: Iterable[Summary], game: str) -> None:
        begun = [each for each in summaries if each.game == game and each.is_fresh]
        own = [each for each in begun if not each.assisted]
        self.games = len(begun)
        self.wins = sum(each.win_share for each in own)
        """A win that two share is half a win."""
        self.rounds = sum(len(each.perfect) for each in own)
        self.perfect = sum(sum(each.perfect) for each in own)
        leanings = Counter((over > 0) - (over < 0) for each in own for over in each.overtricks if over is not None)
        self.too_few, self.too_many = leanings[-1], leanings[1]
        """Rounds, by the tricks taken against the call."""
