"""A word on where the player stands, for each of the title's main choices."""

from wizard_game.career.academy.curriculum import tables_by_key
from wizard_game.career.honours import Honours
from wizard_game.career.practice.progress import Progress
from wizard_game.career.season import current
from wizard_game.career.store import Career
from wizard_game.career.summary import Summary
from wizard_game.core.language import tr, tr_n
from wizard_game.games import GAMES
from wizard_game.session.new_games import Origin
from wizard_game.ui.scenes.level_scale import level_in_words
from wizard_game.ui.scenes.season import standing_in


def words_on_standing(career: Career, game: str, unfinished: Summary | None) -> dict[str, str]:
    """The line under each of the title's buttons, by the button's key."""
    honours, progress = career.honours, career.progress[game]
    strengths = progress.strengths
    level = tr("Your level: {level}", level=level_in_words(strengths)) if strengths.level else level_in_words(strengths)
    return {
        "continue": _place_in(unfinished) if unfinished else "",
        "lesson": tr("Three minutes at the table"),
        "new game": level if strengths.decisions else tr("Your table, your rules"),
        "academy": _academy(honours),
        "daily": _daily(honours),
        "train": _training(progress),
    }


def _place_in(game: Summary) -> str:
    table = tables_by_key().get(game.fixture) if game.origin == Origin.ACADEMY else None
    origins = {Origin.DAILY.value: tr("Daily deal"), Origin.FINAL.value: tr("A season’s final")}
    name = table.title if table else origins.get(game.origin, GAMES[game.game].title)
    return f"{name}  ·  {tr('Round {n} of {total}', n=len(game.perfect) + 1, total=game.rounds)}"


def _academy(honours: Honours) -> str:
    standing = honours.standing
    won, total = standing.stars
    if not won:
        return tr("Four halls, one twist at a time")
    where = tr("Graduated") if standing.has_graduated else standing.highest_hall.name
    return f"{where}  ·  {tr('{n} of {total} stars', n=won, total=total)}"


def _daily(honours: Honours) -> str:
    """The season's standing of the game whose day was played last."""
    game = next((key.partition("-")[0] for key in reversed(list(honours.places)) if key.startswith(tuple(GAMES))), "")
    if game in GAMES and (season := current(honours.seasons(game))).days:
        return standing_in(season)
    return tr("Today’s cards, and a season to play for")


def _training(progress: Progress) -> str:
    if due := len(progress.due):
        return tr_n("{n} mistake to try again", "{n} mistakes to try again", due)
    return tr("Lessons, puzzles, and Ask the coach")
