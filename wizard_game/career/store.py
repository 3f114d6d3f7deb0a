"""All that a player has played and won, as the window sees it.

The window reads values that never change. It asks for work on the database's thread, and new values follow.
"""

from collections import deque
from collections.abc import Callable, Mapping, Sequence, Set
from concurrent.futures import Future
from datetime import date
from typing import Any, NamedTuple, TypeVar

from wizard_game.career.achievements import achievements
from wizard_game.career.games import Games
from wizard_game.career.honours import Honours
from wizard_game.career.library import Batch, Library, summaries_of
from wizard_game.career.migration import migrate
from wizard_game.career.practice.progress import Progress
from wizard_game.career.rewards import REWARDS
from wizard_game.career.summary import Summary
from wizard_game.core.language import tr, tr_n
from wizard_game.games import GAMES
from wizard_game.session.json_text import NotUnicodeError
from wizard_game.storage.database import Change, Database
from wizard_game.storage.files import cause_of
from wizard_game.storage.folder import PlayerFolder

_T = TypeVar("_T")
_MOST_NOTICES = 3


class _State(NamedTuple):
    games: Games
    honours: Honours
    progress: Mapping[str, Progress]


class Career:
    def __init__(self, folder: PlayerFolder, last_game: Callable[[], str] = str) -> None:
        """The game that was played last is read first."""
        self.folder, self._last_game = folder, last_game
        self.database = Database(folder)
        self.library = Library(folder, self.database)
        """This and the database are only for the work that is given to `later`."""
        self.games, self.honours, self.progress = _State(Games(), Honours(), dict.fromkeys(GAMES, Progress()))
        self.revision = 0
        """Goes up whenever those three are replaced. It is 0 until they have been read."""
        self.batch: Batch = ()
        """Games that wait to be summarised, while there are too many for the thread."""
        self.share_read = 1.0
        self.is_migrated = self._has_complained = False
        self._asked: deque[tuple[Future[Any], Callable[[Future[Any]], object]]] = deque()
        self.later(self.library.open)
        self.refresh()
        self.later(self.database.back_up)

    @property
    def is_current(self) -> bool:
        """Whether all that was asked for has been done."""
        return not self._asked

    @property
    def busy(self) -> bool:
        return self.is_reading or not self.is_current

    @property
    def is_reading(self) -> bool:
        """Whether there are so many games to read that the player should see how far it has got."""
        return self.share_read < 1

    def later(self, work: Callable[[], _T], then: Callable[[Future[_T]], object] = Future.result) -> None:
        """`then` runs on the window's thread, in the order of asking."""
        self._asked.append((self.database.thread.later(work), then))

    def poll(self) -> None:
        while self._asked and self._asked[0][0].done():
            answer, then = self._asked.popleft()
            then(answer)

    def wait(self) -> None:
        """Waits for all that has been asked for, so it is not for the window."""
        while self._asked:
            self._asked[0][0].exception()
            self.poll()

    def read_all(self, report: Callable[[float], object] = lambda share: None) -> None:
        """Reads all games before it returns, for a command that has neither a window nor a worker."""
        self.wait()
        while self.batch:
            self.take_summaries(self.batch, summaries_of(self.batch))
            self.wait()
            report(self.share_read)

    def change(self, change: Change) -> None:
        self.later(lambda: self.database.write(change))
        self.later(self._read_state, self._show)

    def refresh(self) -> None:
        """Looks for whatever this window, another one or a sync program has changed."""
        first = self._last_game()
        self.later(self._migrate)
        self._read_on(lambda: self.library.refresh(first))

    def take_summaries(self, batch: Batch, summaries: Sequence[Summary | None]) -> None:
        self._read_on(lambda: self.library.take(batch, summaries), only_if_more_games=True)

    def close(self) -> None:
        self.database.close()

    def _read_on(self, step: Callable[[], None], *, only_if_more_games: bool = False) -> None:
        def read() -> _State | None:
            games = self.library.games
            step()
            self.share_read = self.library.progress
            return None if only_if_more_games and self.library.games is games else self._read_state()

        self.later(read, self._show)
        self.later(self.library.next_batch, lambda answer: setattr(self, "batch", answer.result()))

    def _migrate(self) -> None:
        try:
            if not self.is_migrated:
                migrate(self.folder, self.database, self.library, lambda share: setattr(self, "share_read", share))
            self.is_migrated = True
        except (OSError, NotUnicodeError) as error:
            if not self._has_complained:
                notice = tr(
                    "Your earlier progress cannot be read yet: {cause}. It is left as it is.", cause=cause_of(error)
                )
                self.folder.notices.put(notice)
            self._has_complained = True

    def _read_state(self) -> _State:
        today = date.today()
        return self.database.read(
            lambda db: _State(
                self.library.games, Honours.read(db), {game: Progress.read(db, game, today) for game in GAMES}
            )
        )

    def _show(self, answer: "Future[_State] | Future[_State | None]") -> None:
        if state := answer.result():
            if self.revision:
                self._announce(state.honours.achievements.keys() - self.honours.achievements.keys())
            (self.games, self.honours, self.progress), self.revision = state, self.revision + 1

    def _announce(self, keys: Set[str]) -> None:
        new = [each for each in achievements() if each.key in keys] if keys else []
        if len(new) > _MOST_NOTICES:
            notices = [tr_n("{n} new achievement is on your page.", "{n} new achievements are on your page.", len(new))]
        else:
            notices = [tr("Achievement: {title}", title=each.title) for each in new]
        if any(reward.achievement in keys for reward in REWARDS):
            notices[-1] += "  ·  " + tr("There is something new under Your look.")
        for notice in notices:
            self.folder.notices.put(notice)
