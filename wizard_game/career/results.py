"""Works out what a game has won, once it is over and the reference bots have played its cards."""

from collections.abc import Sequence

from wizard_game.bots.roster import ENGINE
from wizard_game.career.academy.curriculum import hall_and_table, table_of
from wizard_game.career.academy.stars import reference_bots, stars_for
from wizard_game.career.achievements import earned_in
from wizard_game.career.daily import day_of, entrants, final_places
from wizard_game.career.honours import Honours
from wizard_game.career.reference_bots import ReferenceBot, run_of
from wizard_game.session.coaching.review import Review
from wizard_game.session.coaching.story import Story
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record, Result, Run

EARLIER_ENGINE = 1
"""It gave the results from before they named their engine."""


def bots_for(record: Record) -> list[ReferenceBot]:
    """The reference bots whose games on the same cards the person's is set against."""
    if table := table_of(record):
        return reference_bots(record, hall_and_table(table.key)[0].level)
    return entrants(record) if day_of(record) else []


def result_of(review: Review, runs: Sequence[Run]) -> Result | None:
    """None while the runs, or the review that stars and places need, are not finished."""
    record, match = review.record, review.match
    table, result = table_of(record), Result(ENGINE)
    if table and not match.finished:
        return result._replace(stars=())
    if any(len(run.scores) < len(record.rounds) for run in runs):
        return None
    if runs:
        if (story := Story(review, range(len(record.rounds)))).progress < 1:
            return None
        own = run_of(record, match, round(story.points_lost, 2))
        others = tuple(run._replace(points_lost=round(run.points_lost, 2)) for run in runs)
        result = result._replace(points_lost=own.points_lost, others=others)
    if table:
        stars = () if record.assisted else tuple(sorted(stars_for(table, match, own, others)))
        result = result._replace(stars=stars, others=tuple(run._replace(moves=()) for run in others))
    elif runs:
        result = result._replace(place=final_places(own, others, is_last=record.given_up)[0])
    return result._replace(achievements=earned_in(record, match, result.place))


def earlier_result(record: Record, honours: Honours) -> Result | None:
    """What is stored for a game whose record does not say. The bots of that day are gone, so it stays as it is."""
    earned = tuple(key for key, started in honours.achievements.items() if started == record.started)
    day, stars = day_of(record), honours.attempts.get(record.fixture or "", {}).get(record.key)
    if stars is not None and record.origin == Origin.ACADEMY:
        return Result(EARLIER_ENGINE, earned, stars=tuple(sorted(stars)))
    stored = honours.days.get(day.key) if day and record.origin == Origin.DAILY and not record.given_up else None
    if stored and stored.total == sum(run_of(record, record.replay()).scores):
        return Result(EARLIER_ENGINE, earned, place=stored.place)
    return None
