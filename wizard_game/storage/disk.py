"""The one owner of each file's latest contents. A thread takes them to the disk, so that no frame waits for it."""

import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from wizard_game.storage import files

Contents = Callable[[], bytes] | None
"""Made only when they are needed. None stands for a file that is deleted."""
_T = TypeVar("_T")
_RETRY_SECONDS = 3
_LONGEST_WAIT_SECONDS = 5


class Disk:
    def __init__(self, complain: Callable[[Path, Exception], None]) -> None:
        """`complain` hears of a failure when all was well before it."""
        self._complain = complain
        self._unwritten: dict[Path, Contents] = {}
        self._failed: set[Path] = set()
        self._due: deque[Path] = deque()
        self._when_written: dict[Path, Callable[[], None]] = {}
        self._tasks: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._change = threading.Condition()
        self._has_thread = self._closed = False
        self.busy = False
        """Whether a change is on its way. One that has failed is not, until it is tried again."""

    @property
    def unwritten(self) -> dict[Path, Contents]:
        with self._change:
            return dict(self._unwritten)

    @property
    def failed(self) -> set[Path]:
        with self._change:
            return set(self._failed)

    def read(self, path: Path) -> bytes:
        """The latest contents, whether or not they have reached the disk. Raises OSError."""
        unwritten = self.unwritten
        if path not in unwritten:
            return files.read_limited(path)
        if contents := unwritten[path]:
            return contents()
        raise FileNotFoundError(path.name)

    def exists(self, path: Path) -> bool:
        unwritten = self.unwritten
        return unwritten[path] is not None if path in unwritten else os.path.lexists(path)

    def put(self, path: Path, contents: Contents) -> None:
        """Replaces whatever still waits for this file."""
        with self._change:
            self._unwritten.pop(path, None)  # which keeps them in the order of their last change
            self._unwritten[path] = contents
            self._try_all()

    def when_written(self, path: Path, action: Callable[[], None] | None) -> None:
        """Runs as soon as the disk has the file's latest contents, unless another action or None replaces it."""
        with self._change:
            self._when_written.pop(path, None)
            if action and path in self._unwritten:
                self._when_written[path] = action
            elif action:
                action()

    def later(self, task: Callable[[], _T]) -> Future[_T]:
        """For any other slow work on the disk."""
        future: Future[_T] = Future()
        with self._change:
            self._tasks.append((task, future))
            self._try_all()
        return future

    def flush(self) -> None:
        """Waits for the disk, so it is not for the window while that is open."""
        with self._change:
            self._change.wait_for(lambda: not self.busy, _LONGEST_WAIT_SECONDS)

    def close(self) -> None:
        """Gives the changes that failed a last chance."""
        with self._change:
            self._closed = True
            self._try_all()
        self.flush()

    def _try_all(self) -> None:
        self._due.extend([path for path in self._unwritten if path not in self._due])
        self.busy = self.busy or bool(self._due or self._tasks)
        self._change.notify_all()
        if self.busy and not self._has_thread:
            self._has_thread = True
            threading.Thread(target=self._work, name="saving", daemon=True).start()

    def _work(self) -> None:
        while step := self._next_step():
            step()

    def _next_step(self) -> Callable[[], None] | None:
        with self._change:
            while True:
                if self._tasks:
                    return partial(_run, *self._tasks.popleft())
                if self._due:
                    return partial(self._store, path := self._due.popleft(), self._unwritten[path])
                self.busy = False
                self._change.notify_all()
                if self._closed or not self._unwritten:
                    self._has_thread = False
                    return None
                if not self._change.wait(_RETRY_SECONDS):
                    self._due.extend([path for path in self._unwritten if path not in self._due])

    def _store(self, path: Path, contents: Contents) -> None:
        try:
            if contents:
                files.write_atomically(path, contents())
            else:
                files.remove(path)
        except Exception as error:  # whatever it is, the thread must live on and the player be told
            with self._change:
                is_first = not self._failed
                self._failed.add(path)
            if is_first:
                self._complain(path, error)
            return
        with self._change:
            self._failed.discard(path)
            if self._unwritten[path] is contents:
                del self._unwritten[path]
                self._due = deque(each for each in self._due if each != path)
                self.when_written(path, self._when_written.get(path))


def _run(task: Callable[[], _T], future: Future[_T]) -> None:
    try:
        future.set_result(task())
    except Exception as error:
        future.set_exception(error)
