"""A process that thinks. A search in a thread would take the window's frames with it."""

from __future__ import annotations

import itertools
import logging
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_T = TypeVar("_T")
_MOST_FAILURES_IN_A_ROW = 3
_JOBS_BETWEEN_TRIES = 10
"""Once the process keeps failing, the thread does this many jobs before it is tried again."""
_PATIENCE_SECONDS = 30
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000

_log = logging.getLogger(__name__)


class JobError(Exception):
    """A job raised in the worker, or never ended. The message is its traceback, where there is one."""


class Jobs(Protocol):
    def submit(self, job: Callable[[], _T], *, urgent: bool = False) -> Future[_T]:
        """The job must pickle. Urgent jobs go first. To drop an answer, cancel the future or forget it."""
        ...

    def close(self) -> None: ...


def answer_of(job: Future[_T], on_failure: Callable[[], object]) -> _T | None:
    """The answer of a job that is done. A failure is logged, and need not stop the game."""
    if error := job.exception():
        _log.error("A job failed", exc_info=error)
        on_failure()
        return None
    return job.result()


class Worker:
    """A thread feeds the process one job at a time, and does the job itself if no process will."""

    def __init__(self, *, gives_way: bool = False) -> None:
        """A worker that gives way lets the window and the bots have the processor first."""
        self._gives_way = gives_way
        self._queue: queue.PriorityQueue[tuple[int, int, Callable[[], Any], Future[Any]]] = queue.PriorityQueue()
        self._tickets = itertools.count()
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._jobs_before_next_try = 0
        self._closed = False
        self._starting = threading.Lock()
        self._thread = threading.Thread(target=self._feed, name="worker feed", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], _T], *, urgent: bool = False) -> Future[_T]:
        future: Future[_T] = Future()
        self._queue.put((0 if urgent else 1, next(self._tickets), job, future))
        return future

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self._process:
                process.kill()
        self.submit(int, urgent=True)  # wakes the thread, which then ends
        self._thread.join(timeout=1)

    def _feed(self) -> None:
        while not self._closed:
            _, _, job, future = self._queue.get()
            if not self._closed and future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(job))
                except Exception as error:
                    future.set_exception(error)
        self._discard_process()

    def _run(self, job: Callable[[], Any]) -> Any:
        self._jobs_before_next_try = max(0, self._jobs_before_next_try - 1)
        for _ in range(0 if self._jobs_before_next_try else _MOST_FAILURES_IN_A_ROW):
            try:
                succeeded, answer = self._ask_process(job)
            except (OSError, EOFError, ImportError) as error:
                self._discard_process()
                if not self._closed:
                    _log.warning("The worker process failed: %r", error)
                continue
            if not succeeded:
                raise JobError(answer)
            return answer
        self._jobs_before_next_try = self._jobs_before_next_try or _JOBS_BETWEEN_TRIES
        return None if self._closed else job()

    def _ask_process(self, job: Callable[[], Any]) -> Any:
        with self._starting:
            if self._closed:
                raise EOFError
            if self._process is None:
                self._start_process()
        self._pipe.send(job)
        if not self._pipe.poll(_PATIENCE_SECONDS):
            self._discard_process()  # the job is not tried again: in the thread, nothing could stop it
            raise JobError(f"no answer within {_PATIENCE_SECONDS} s")
        return self._pipe.recv()

    def _start_process(self) -> None:
        import multiprocessing  # here, to keep it off the way to the first frame

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with far_end:
            process = context.Process(target=_serve, args=(far_end, self._gives_way), name="wizard worker", daemon=True)
            process.start()
        self._process = process

    def _discard_process(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()


def _serve(pipe: Any, gives_way: bool) -> None:
    if gives_way:
        _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            job = pipe.recv()
            try:
                answer = True, job()
            except Exception:
                answer = False, traceback.format_exc()
            pipe.send(answer)
    except (EOFError, OSError):
        return


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.GetCurrentProcess.restype = ctypes.c_void_p
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
