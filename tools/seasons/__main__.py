"""Measures whether a day's place and a season's follow strength: `python -m tools.seasons wizard`."""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from tools.seasons.days import played_days, upsets
from wizard_game.bots.roster import Level
from wizard_game.career.cast import CAST
from wizard_game.career.daily import final_places
from wizard_game.career.reference_bots import ReferenceBot, record_of, whole_run
from wizard_game.career.season import DAYS, Season
from wizard_game.games import GAMES
from wizard_game.session.record import Run, Seat


def season_of(game: str, level: Level, days: Sequence[Sequence[Run]], rng: random.Random) -> Season:
    """Of seven days that are drawn by lot, with a final that is played."""
    own = len(CAST) + list(Level).index(level)
    places = [final_places(runs[own], runs[: len(CAST)]) for runs in rng.sample(days, DAYS)]
    season = Season(game, 1, {str(number): each for number, each in enumerate(places)})
    final = season.final_match("You", rng)
    match = record_of(whole_run(final, ReferenceBot(Seat("You", level), final.bot_seed)), final).replay()
    return season._replace(final=final.rules.places(match.results))


def _with_error(values: Sequence[float], style: str) -> str:
    return f"{statistics.fmean(values):{style}} ± {statistics.stdev(values) / len(values) ** 0.5:{style}}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.seasons", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--days", type=int, default=100)
    parser.add_argument("--plain", action="store_true", help="shorter days, as first shuffled, and no tie broken")
    parser.add_argument("--seasons", type=int, default=0, help="for each level in the person's seat")
    parser.add_argument("--levels", type=Level, nargs="+", default=list(Level))
    parser.add_argument("--keep", type=Path, default=Path("build/seasons"), help="empty it when the bots change")
    arguments = parser.parse_args()
    if arguments.days < DAYS or arguments.seasons == 1 or (arguments.plain and arguments.seasons):
        parser.error(f"it takes {DAYS} days or more, and no seasons or several; plain days make no seasons")
    days = played_days(arguments.game, arguments.days, arguments.keep, plain=arguments.plain)
    for weaker, stronger in ((Level.NOVICE, Level.EXPERT), (Level.ADEPT, Level.MASTER)):
        print(f"{weaker} level with or ahead of {stronger}: {_with_error(list(upsets(days, weaker, stronger)), '.1%')}")
    for level in arguments.levels if arguments.seasons else ():
        seasons = [season_of(arguments.game, level, days, random.Random(seed)) for seed in range(arguments.seasons)]
        titles = Counter(season.standings[0].entrant or "the person" for season in seasons)
        place = _with_error([season.place for season in seasons], ".1f")
        print(
            f"{level}: place {place}; titles:", ", ".join(f"{who} {n}" for who, n in titles.most_common()), flush=True
        )


if __name__ == "__main__":
    main()
