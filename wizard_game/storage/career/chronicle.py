"""Takes each game into the player's progress and honours: as it is played, or later from its file.

Whatever a kill, a damaged file or an earlier release left out is found among the saved games, and worked out again.
"""

import contextlib
from collections.abc import Callable, Sequence

from wizard_game.core.language import tr, tr_n
from wizard_game.games import GAMES
from wizard_game.session.career.academy.curriculum import hall_and_table, table_of
from wizard_game.session.career.academy.stars import examiners, stars_for
from wizard_game.session.career.achievements import achievements, earned_in
from wizard_game.session.career.daily import day_of, entrants, result_of
from wizard_game.session.career.honours import Honours
from wizard_game.session.career.rewards import REWARDS
from wizard_game.session.career.understudies import Run
from wizard_game.session.coaching.story import Story
from wizard_game.session.new_games import Origin, counts
from wizard_game.session.practice.progress import MOST_GAMES
from wizard_game.session.record import Record, RecordError
from wizard_game.session.summary import Summary
from wizard_game.session.workers.worker import Jobs
from wizard_game.storage.career.honours_file import HonoursFile
from wizard_game.storage.career.progress_file import ProgressFile
from wizard_game.storage.career.reviews import Reviews
from wizard_game.storage.career.runs import Runs
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.library import Entry, Library

_ALWAYS_RATED = 5
"""Of each game, the latest. Older ones would keep a core busy for hours, so they wait until the player looks."""
_MOST_NOTICES = 3


class Chronicle:
    def __init__(self, folder: PlayerFolder, library: Library, worker: Jobs, on_failure: Callable[[], object]) -> None:
        self._folder, self._library, self._on_failure = folder, library, on_failure
        self.progress, self.honours = ProgressFile(folder), HonoursFile(folder)
        self.reviews, self._runs = Reviews(folder, worker, self.progress), Runs(folder, worker)
        self.jobs_done = 0
        self._unsettled: dict[str, Record] = {}
        self._backlog: list[Entry] = []
        self._tried: set[str] = set()
        self._searched: object = None
        self._rates_all = False
        if (library.has_games or folder.deleted.is_dir()) and not library.busy:
            library.refresh()

    @property
    def busy(self) -> bool:
        return self.reviews.busy or self._runs.busy

    @property
    def has_failed(self) -> bool:
        return self.reviews.has_failed or self._runs.has_failed

    @property
    def revision(self) -> int:
        return self.progress.revision + self.honours.revision

    @property
    def games_waiting(self) -> int:
        return len(self._backlog) + self.busy

    def rate_all_games(self, is_wanted: bool) -> None:
        self._rates_all, self._searched = is_wanted, None

    def runs_of(self, record: Record) -> Sequence[Run]:
        """Those that a go in the Academy or a daily deal is measured by."""
        if table := table_of(record):
            return self._runs.of(record, examiners(record, hall_and_table(table.key)[0].level))
        return self._runs.of(record, entrants(record)) if day_of(record) else ()

    def follow(self, record: Record) -> None:
        """Call it with each new state of a game that the person plays."""
        match = self.reviews.of(record).match
        self.runs_of(record)
        if (match.finished or record.given_up) and counts(record.origin):
            self._tried.add(record.key)
            self._note_achievements([(key, record.started or "") for key in earned_in(record, match)])
            self._unsettled.pop(record.key, None)
            self._unsettled[record.key] = record
            self._settle()

    def poll(self, *, catches_up: bool) -> None:
        self.progress.save_waiting()
        self.honours.save_waiting()
        if self.reviews.poll(self._on_failure) | self._runs.poll(self._on_failure):
            self.jobs_done += 1
            if self.has_failed:
                self._unsettled = {}  # the next launch tries them again
            self._settle()
        if catches_up and not self._library.busy:
            if self._searched is not self._library.entries:
                self._search()
            elif self._backlog and not self.busy:
                self._take_in(self._backlog.pop(0))

    def close(self) -> None:
        self.progress.close()
        self.honours.close()

    def _settle(self) -> None:
        """The latest first, and one at a time: only a few games are kept open for the worker."""
        for key, record in reversed(list(self._unsettled.items())):
            if not self._has_settled(record):
                break
            del self._unsettled[key]

    def _has_settled(self, record: Record) -> bool:
        table, day = table_of(record), record.origin == Origin.DAILY and day_of(record)
        if not (day or (table and not record.assisted and not record.given_up)):
            return True
        runs = self.runs_of(record)
        if not all(run.is_over for run in runs):
            return False
        if day:
            result = result_of(day, Run.of(record), runs)
            self.honours.alter(lambda honours: honours.note_day(day.key, result))
        elif table:
            if (story := Story(self.reviews.of(record), range(len(record.rounds)))).progress < 1:
                return False
            stars = stars_for(table, Run.of(record, story.points_lost), runs)
            self.honours.alter(lambda honours: honours.note_go(table.key, record.key, stars))
        return True

    def _search(self) -> None:
        library, self._searched = self._library, self._library.entries
        fresh = [each for each in library.entries + library.deleted if each.summary.is_fresh]
        fresh.sort(key=lambda each: each.summary.started, reverse=True)
        self._note_achievements([(key, each.started) for _, each in reversed(fresh) for key in each.achievements])
        honours, progress = self.honours.read(), self.progress.read()
        wanted = [each for each in fresh if _is_owed(each.summary, honours)]
        for game in GAMES:
            latest = [each for each in fresh if each.summary.game == game and each.summary.perfect]
            depth = MOST_GAMES if self._rates_all else _ALWAYS_RATED
            wanted += [each for each in latest[:depth] if progress[game].wants(each.summary)]
        self._backlog = list(
            {each.summary.key: each for each in wanted if each.summary.key not in self._tried}.values()
        )

    def _take_in(self, entry: Entry) -> None:
        self._tried.add(entry.summary.key)
        is_owed = _is_owed(entry.summary, self.honours.read())
        with contextlib.suppress(RecordError):  # the library tells of a file that cannot be read
            record = self._library.record_at(entry.stamp)
            if self.progress.of(record.rules.key).wants(entry.summary):
                self.reviews.of(record)
            if is_owed:
                self._unsettled[record.key] = record
                self._settle()

    def _note_achievements(self, earned: Sequence[tuple[str, str]]) -> None:
        known = set(self.honours.read().achievements) if earned else set()
        if not (keys := {key for key, _ in earned} - known):
            return
        self.honours.alter(lambda honours: honours.note_achievements(earned))
        new = [each for each in achievements() if each.key in keys]
        if len(new) > _MOST_NOTICES:
            notices = [tr_n("{n} new achievement is on your page.", "{n} new achievements are on your page.", len(new))]
        else:
            notices = [tr("Achievement: {title}", title=each.title) for each in new]
        if any(reward.achievement in keys for reward in REWARDS):
            notices[-1] += "  ·  " + tr("There is something new under Your place.")
        for notice in notices:
            self._folder.notices.put(notice)


def _is_owed(summary: Summary, honours: Honours) -> bool:
    """Whether it may hold stars or a daily result that the honours lack."""
    if summary.origin == Origin.ACADEMY:
        return summary.finished and not summary.assisted and honours.wants_go(summary.fixture, summary.key)
    return summary.over and bool(summary.day_key) and summary.day_key not in honours.days
