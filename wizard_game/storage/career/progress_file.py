"""The file of the player's puzzles, rated games and own mistakes."""

from collections.abc import Callable
from typing import Any

from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import Slips
from wizard_game.games import GAMES
from wizard_game.session.coaching.story import Accuracy
from wizard_game.session.json_text import by_plain_name
from wizard_game.session.practice.glicko import MOST_DEVIATION, Rating
from wizard_game.session.practice.progress import RETURNS_AFTER_DAYS, OwnMistake, Progress, RatedGame
from wizard_game.session.practice.puzzles import Puzzle
from wizard_game.storage.career.checks import LARGE, day, of_kind, within
from wizard_game.storage.career.shared_file import SharedFile
from wizard_game.storage.folder import PlayerFolder

VERSION = 1
_HIGHEST_RATING = 10_000


class ProgressFile(SharedFile[dict[str, Progress]]):
    def __init__(self, folder: PlayerFolder) -> None:
        super().__init__(folder, folder.progress, VERSION)

    def of(self, game: str) -> Progress:
        return self.read()[game]

    def change(self, game: str, change: Callable[[Progress], object]) -> Progress:
        return self.alter(lambda by_game: change(by_game[game]))[game]

    def parse(self, fields: dict[str, Any]) -> dict[str, Progress]:
        return {game: _progress(game, by_plain_name(of_kind(dict, fields.get(game, {})))) for game in GAMES}

    def fields_of(self, value: dict[str, Progress]) -> dict[str, dict[str, Any]]:
        return {game: _fields_of(progress) for game, progress in value.items()}


def _fields_of(progress: Progress) -> dict[str, Any]:
    return {
        "rating": progress.rating._asdict(),
        "rated_on": progress.rated_on and progress.rated_on.isoformat(),
        "ratings": {when.isoformat(): rating for when, rating in progress.ratings.items()},
        "puzzles": dict(progress.puzzles),
        "mistakes": [
            {"due": due.isoformat(), "times_solved": times, "idea": puzzle.idea, "record": puzzle.record}
            for puzzle, due, times in progress.mistakes
        ],
        "games": {
            key: {"started": started, "rounds": rounds, **slips._asdict()}
            | {"calls": list(calls), "play": list(play), "ideas": dict(ideas)}
            for key, (started, rounds, slips, calls, play, ideas) in progress.games.items()
        },
    }


def _progress(game: str, fields: dict[str, Any]) -> Progress:
    rating = of_kind(dict, fields.get("rating", Rating()._asdict()))
    return Progress(
        game,
        Rating(
            within(rating["value"], -_HIGHEST_RATING, _HIGHEST_RATING),
            within(rating["deviation"], 1, MOST_DEVIATION),
            within(rating["volatility"], 1e-6, 10),
        ),
        day(fields["rated_on"]) if fields.get("rated_on") else None,
        {key: of_kind(bool, is_solved) for key, is_solved in of_kind(dict, fields.get("puzzles", {})).items()},
        [_mistake(of_kind(dict, each)) for each in of_kind(list, fields.get("mistakes", []))],
        {key: _rated_game(of_kind(dict, each)) for key, each in of_kind(dict, fields.get("games", {})).items()},
        {
            day(when): int(within(value, -_HIGHEST_RATING, _HIGHEST_RATING))
            for when, value in of_kind(dict, fields.get("ratings", {})).items()
        },
    )


def _mistake(fields: dict[str, Any]) -> OwnMistake:
    """Its record is replayed only when it comes up, as that takes a while."""
    of_kind(list, of_kind(dict, fields["record"])["rounds"])
    times = int(within(fields["times_solved"], 0, len(RETURNS_AFTER_DAYS) - 1))
    return OwnMistake(Puzzle(fields["record"], Idea(of_kind(str, fields["idea"]))), day(fields["due"]), times)


def _rated_game(fields: dict[str, Any]) -> RatedGame:
    rounds, decisions, total, squares = (within(fields[name], 0, LARGE) for name in ("rounds", *Slips._fields))
    calls, play = (_accuracy(fields.get(name, [0, 0, 0])) for name in ("calls", "play"))
    ideas = {Idea(idea): within(cost, 0, LARGE) for idea, cost in of_kind(dict, fields.get("ideas", {})).items()}
    slips = Slips(int(decisions), total, squares)
    return RatedGame(of_kind(str, fields["started"]), int(rounds), slips, calls, play, ideas)


def _accuracy(typed: Any) -> Accuracy:
    decisions, mistakes, lost = (within(each, 0, LARGE) for each in of_kind(list, typed))
    return Accuracy(int(decisions), int(within(mistakes, 0, decisions)), lost)
