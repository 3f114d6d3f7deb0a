"""What the coach made of the decisions that a player took without help, game by game."""

import contextlib
import json
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from functools import reduce
from sqlite3 import Connection
from typing import NamedTuple

from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import Losses
from wizard_game.session.coaching.review import Judged
from wizard_game.session.coaching.story import Accuracy

_FIGURES = (*Losses._fields, "calls", "call_mistakes", "call_points", "plays", "play_mistakes", "play_points")


class RatedGame(NamedTuple):
    key: str
    started: str
    rounds: int = 0
    """How many rounds have been rated."""
    losses: Losses = Losses()
    calls: Accuracy = Accuracy()
    play: Accuracy = Accuracy()
    ideas: str = "{}"
    """The points that each idea has cost. They stay JSON, since only those of recent games are ever read."""

    @property
    def costs(self) -> Counter[Idea]:
        """The points lost to each idea. An idea that this release does not know is passed over."""
        costs = Counter[Idea]()
        with contextlib.suppress(ValueError, AttributeError, RecursionError):
            for idea, points in json.loads(self.ideas).items():
                with contextlib.suppress(ValueError, TypeError, OverflowError):
                    costs.update({Idea(idea): min(max(0.0, float(points)), 10**6)})
        return costs

    def with_rounds(self, game: str, rounds: int, judged: Sequence[Judged]) -> "RatedGame":
        losses = (Losses.of(game, each.points_lost, each.analysis.yardstick) for each in judged)
        costs = self.costs
        for each in judged:
            if each.points_lost and (idea := each.assessment.explanation.idea):
                costs.update({idea: round(each.points_lost, 2)})
        return self._replace(
            rounds=rounds,
            losses=reduce(Losses.joined, losses, self.losses),
            calls=self.calls.joined(Accuracy.of([each for each in judged if each.is_call])),
            play=self.play.joined(Accuracy.of([each for each in judged if not each.is_call])),
            ideas=json.dumps(costs),
        )

    def as_row(self, game: str) -> dict[str, object]:
        figures = dict(zip(_FIGURES, (*self.losses, *self.calls, *self.play), strict=True))
        return {
            "key": self.key,
            "game": game,
            "started": self.started,
            "rounds": self.rounds,
            "ideas": self.ideas,
        } | figures


def rated_games(db: Connection, game: str, today: date, key: str | None = None) -> list[RatedGame]:
    """The rated games, the latest first. Any that are dated in the future, by a clock since set back, come last."""
    rows = db.execute(
        f"""SELECT key, started, rounds, ideas, {", ".join(_FIGURES)} FROM rated_games
        WHERE game = :game {"AND key = :key" if key else ""}
        ORDER BY started >= :future, julianday(started) DESC, rowid DESC""",
        {"game": game, "key": key, "future": str(today + timedelta(2))},
    )
    return [
        RatedGame(key, started, rounds, Losses(*row[:-6]), Accuracy(*row[-6:-3]), Accuracy(*row[-3:]), ideas)
        for key, started, rounds, ideas, *row in rows
    ]
