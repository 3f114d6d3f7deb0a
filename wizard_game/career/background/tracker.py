"""The one queue of background work. It reviews games, has reference bots play them, and stores what comes of that.

Whatever a kill or an earlier release left undone is found among the saved games, and done then.
"""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from wizard_game.career.academy.stars import ALL_STARS
from wizard_game.career.background.followed_game import FollowedGame, Job, keep_analyses, kept_analyses
from wizard_game.career.games import Entry
from wizard_game.career.library import summaries_of
from wizard_game.career.practice.progress import note_rounds
from wizard_game.career.results import earlier_result, result_of
from wizard_game.career.store import Career
from wizard_game.career.summary import Summary
from wizard_game.coach.findings import Analysis
from wizard_game.games import GAMES
from wizard_game.session.new_games import Origin, counts
from wizard_game.session.record import Record, RecordError, Result
from wizard_game.session.workers.worker import Jobs, answer_of

MOST_FOLLOWED = 3
_ALWAYS_RATED = 5
"""So many of each game's latest. Older ones would keep a core busy for hours, so they wait until the player looks."""


class ProgressTracker:
    def __init__(self, career: Career, worker: Jobs, on_failure: Callable[[], object]) -> None:
        self._career, self._worker, self._on_failure = career, worker, on_failure
        self._followed: dict[str, FollowedGame] = {}
        """The one that was last asked for comes last, and is worked on first."""
        self._pending: tuple[Future[Any], Callable[[Any], object]] | None = None
        self.has_failed = False
        """Work on the games then rests until one is next asked for."""
        self.rates_all_games = False
        self._backlog: list[Entry] = []
        self._tried: set[str] = set()
        self._searched: object = None

    @property
    def busy(self) -> bool:
        return bool(self._pending) or self._career.busy

    @property
    def games_waiting(self) -> int:
        return len(self._backlog) + bool(self._pending and not self._career.is_reading)

    def follow(self, record: Record, name: str = "") -> FollowedGame:
        """Call it with each new state of a game. Whatever the game lacks is worked out from now on."""
        key, career = f"{record.key} {record.origin}", self._career
        if (game := self._followed.pop(key, None)) is None:
            game = FollowedGame(record)
            career.later(
                partial(career.database.read, partial(kept_analyses, key=key, rules=record.rules)),
                partial(self._take_kept, game),
            )
        game.review.follow(record)
        game.name, game.result = name or game.name, record.result or game.result
        self._followed, self.has_failed = dict([*self._followed.items(), (key, game)][-MOST_FOLLOWED:]), False
        self._go_on()
        return game

    def poll(self, *, is_free: bool) -> None:
        """Takes in finished work and starts the next.

        Other games are worked on only while `is_free`, away from the table.
        """
        (career := self._career).poll()
        if has_ended := self._pending and self._pending[0].done():
            self._take_answer()
        if is_free and not self._pending and (batch := career.batch):  # it takes turns with the games
            career.batch = ()
            self._start((partial(summaries_of, batch), partial(career.take_summaries, batch)))
        if has_ended:
            self._go_on()
        if is_free and not self.busy:
            self._catch_up()

    def _take_answer(self) -> None:
        assert self._pending
        (job, take), self._pending = self._pending, None
        answer = answer_of(job, self._on_failure)
        self.has_failed = answer is None
        if answer is None:
            self._career.share_read = 1  # reading goes on with the next refresh
        else:
            take(answer)

    def _take_kept(self, game: FollowedGame, kept: Future[dict[str, Analysis]]) -> None:
        game.review.analyses.update(kept.result())
        game.is_loaded = True
        self._go_on()

    def _go_on(self) -> None:
        for key, game in reversed(self._followed.items()):
            if game.is_loaded:
                self._keep_rounds(key, game)
                self._settle(game)
                if not (self._pending or self.has_failed) and (job := game.next_job()):
                    self._start(job)

    def _start(self, job: Job) -> None:
        self._pending = self._worker.submit(job[0]), job[1]

    def _keep_rounds(self, key: str, game: FollowedGame) -> None:
        """Stores the review and the rating once a round, when all of it has been judged."""
        review, record, career, rounds = game.review, game.record, self._career, len(game.review.match.results)
        if rounds == game.rounds_kept or any(each.point.round_index < rounds for each in review.unjudged()):
            return
        if game.has_new_analyses:
            keep = partial(keep_analyses, key=key, analyses=dict(review.analyses))
            career.later(partial(career.database.write, keep, is_precious=False))
        game.rounds_kept, game.has_new_analyses = rounds, False
        is_new = rounds > career.progress[record.rules.key].rounds_rated.get(record.key, 0)
        if is_new and record.people and counts(record.origin) and career.is_migrated:
            judged = review.judged(range(rounds), review.first_choices)
            career.change(partial(note_rounds, record=record, rounds=rounds, first_choices=judged, today=date.today()))

    def _settle(self, game: FollowedGame) -> None:
        """Works out and saves the result of a game that is over.

        A plain game that is only looked at again needs no result: its achievements follow from its moves.
        """
        record, career = game.record, self._career
        if game.result or not game.is_over or not (game.runs or (game.name and counts(record.origin))):
            return
        if game.name or career.is_migrated:
            game.result = earlier_result(record, career.honours) or result_of(game.review, game.runs)
        if game.result:
            career.later(partial(self._write_result, game.name, record, game.result))
            career.refresh()

    def _write_result(self, name: str, record: Record, result: Result) -> None:
        """Runs on the database's thread. If another window has the game, that one writes it."""

        def completed(saved: Record) -> Record:
            is_same = (saved.key, saved.rounds) == (record.key, record.rounds)
            return replace(saved, result=result) if is_same and not saved.result else saved

        library = self._career.library
        library.refresh(name)
        listed = (
            each
            for each in library.games.counted
            if (each.summary.key, each.summary.origin) == (record.key, record.origin)
        )
        if entry := library.games.find(name) or next(listed, None):
            with contextlib.suppress(RecordError):
                library.amend(entry.name, completed)

    def _catch_up(self) -> None:
        career = self._career
        if self._searched != (state := (career.games, self.rates_all_games)):
            self._searched, self._backlog = state, self._left_undone() if career.is_migrated else []
        elif self._backlog:
            self._tried.add((entry := self._backlog.pop()).summary.key)
            career.later(partial(career.library.load, entry.name), self._follow_loaded)

    def _follow_loaded(self, loaded: Future[Record]) -> None:
        with contextlib.suppress(RecordError):  # the library tells of a file that cannot be read
            self.follow(loaded.result())

    def _left_undone(self) -> list[Entry]:
        """The saved games that lack a result or a rating, the most urgent last."""
        career = self._career
        fresh = [each for each in career.games.counted if each.summary.is_fresh]
        wanted = [each for each in fresh if self._lacks_result(each.summary)]
        for game in GAMES:
            rated = career.progress[game].rounds_rated
            latest = [
                each
                for each in fresh
                if each.summary.game == game and each.summary.can_be_rated and each.summary.perfect
            ]
            latest = latest if self.rates_all_games else latest[:_ALWAYS_RATED]
            wanted += [each for each in latest if rated.get(each.summary.key, 0) < len(each.summary.perfect)]
        return list({each.name: each for each in wanted if each.summary.key not in self._tried}.values())[::-1]

    def _lacks_result(self, game: Summary) -> bool:
        """Whether the game has yet to get a result.

        After three stars in one attempt, a table has nothing more to give.
        """
        if game.has_result or not (game.finished or (game.given_up and game.day_key and game.season_key)):
            return False
        if game.origin == Origin.ACADEMY:
            return not game.assisted and ALL_STARS not in self._career.honours.attempts.get(game.fixture, {}).values()
        return bool(game.day_key)
