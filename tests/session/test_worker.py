import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from wizard_game.session.workers.worker import JobError, Worker


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def test_one_other_process_does_every_job_until_it_dies(worker):
    first = worker.submit(os.getpid).result(60)
    assert os.getpid() != first == worker.submit(os.getpid).result(60)
    psutil.Process(first).kill()
    assert worker.submit(os.getpid).result(60) not in (first, os.getpid())


def test_an_urgent_job_goes_first(worker):
    order = []
    worker.submit(partial(time.sleep, 0.2))
    futures = {name: worker.submit(int, urgent=name == "move") for name in ("review", "move")}
    for name, future in futures.items():
        future.add_done_callback(lambda _, name=name: order.append(name))
    worker.submit(int).result(60)
    assert order == ["move", "review"]


def test_a_job_that_raises_reports_it(worker):
    with pytest.raises(JobError, match="ValueError"):
        worker.submit(partial(int, "no number")).result(60)


def test_jobs_are_done_while_no_process_can_start_and_one_is_tried_again_later(worker, monkeypatch):
    def refuse(self):
        raise OSError("no more processes")

    monkeypatch.setattr(Worker, "_start_process", refuse)
    assert worker.submit(os.getpid).result(60) == os.getpid()
    monkeypatch.undo()
    assert [worker.submit(os.getpid).result(60) for _ in range(12)][-1] != os.getpid()


def test_a_job_that_never_ends_fails_and_is_not_run_beside_the_window(worker, monkeypatch):
    worker.submit(int).result(60)
    with monkeypatch.context() as patch, pytest.raises(JobError, match="no answer"):
        patch.setattr("wizard_game.session.workers.worker._PATIENCE_SECONDS", 0.05)
        worker.submit(partial(time.sleep, 99)).result(60)
    assert worker.submit(os.getpid).result(60) != os.getpid()


def test_the_worker_does_not_outlive_a_killed_window():
    program = (
        "import functools, os, time; from wizard_game.session.workers.worker import Worker; worker = Worker();"
        "print(worker.submit(os.getpid).result(), flush=True);"
        "worker.submit(functools.partial(time.sleep, 99)).result()"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as window:
        pid = int(window.stdout.readline())
        window.kill()
        assert window.communicate(timeout=25)[0] == b"", f"process {pid} still holds the pipe"
