"""A thread for slow work on the disk, so that no frame waits for it. A change that fails is kept and tried again."""

import queue
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

_T = TypeVar("_T")
_RETRY_SECONDS = 3
_LONGEST_WAIT_SECONDS = 10


class Disk:
    def __init__(self, complain: Callable[[Exception], None], after_saving: Callable[[], None] = lambda: None) -> None:
        """`complain` hears of a failure when all was well before it."""
        self._complain, self._after_saving = complain, after_saving
        self.unsaved: dict[Hashable, Callable[[], object]] = {}
        """It is replaced whenever it changes, so any thread may read it."""
        self.has_failed = False
        self._tasks: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._last: Future[Any] | None = None
        self._lock = threading.Lock()
        self._has_thread = self._is_save_due = self._closed = False

    @property
    def busy(self) -> bool:
        """Whether work is on its way. A change that has failed is not, until it is tried again."""
        return bool(self._last and not self._last.done())

    def put(self, key: Hashable, change: Callable[[], object]) -> None:
        """Replaces whatever still waits under this key."""
        with self._lock:
            self.unsaved = self.unsaved | {key: change}
        self.save_soon()

    def save_soon(self) -> None:
        if not self._is_save_due:
            self._is_save_due = True
            self.later(self.save)

    def save(self) -> None:
        """Tries every change that waits. Only the thread's own tasks may call it."""
        self._is_save_due, failure = False, None
        for key, change in self.unsaved.items():
            try:
                change()
            except Exception as error:  # whatever it is, the change must be kept and the player told
                failure = error
            else:
                with self._lock:
                    self.unsaved = {
                        other: each for other, each in self.unsaved.items() if each is not change or other != key
                    }
        had_failed, self.has_failed = self.has_failed, failure is not None
        if failure and not had_failed:
            self._complain(failure)
        self._after_saving()

    def later(self, task: Callable[[], _T]) -> Future[_T]:
        """Runs the task on the saving thread, after those that came before it."""
        future: Future[_T] = Future()
        with self._lock:
            self._tasks.put((task, future))
            self._last = future
            if not self._has_thread:
                self._has_thread = True
                threading.Thread(target=self._work, name="saving", daemon=True).start()
        return future

    def flush(self) -> None:
        """Waits for the disk, so it is not for the window while that is open."""
        wait([self.later(self.save)] if self.busy else [], _LONGEST_WAIT_SECONDS)

    def close(self) -> None:
        """Gives the changes that failed a last chance."""
        self._closed = True
        wait([self.later(self.save)], _LONGEST_WAIT_SECONDS)

    def _work(self) -> None:
        while True:
            try:
                task, future = self._tasks.get(timeout=_RETRY_SECONDS)
            except queue.Empty:
                with self._lock:
                    if self._tasks.empty() and (self._closed or not self.unsaved):
                        self._has_thread = False
                        return
                self.save_soon()
                continue
            try:
                future.set_result(task())
            except Exception as error:
                future.set_exception(error)
