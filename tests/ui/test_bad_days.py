"""A disk that is full or slow, and a coach that fails."""

import io
import os
import shutil
import sqlite3
import threading

import pygame
import pytest

from tests.support import SAMPLES, extreme, moves_of, position, sit, words
from tools.harness import piloted
from wizard_game.session.workers import jobs
from wizard_game.storage import files
from wizard_game.storage.record_files import load_record

pytestmark = pytest.mark.usefixtures("hasty")

HANDS = ("W W", "G2 G3", "J Y13")
BLUNDERED = "bid 0, bid 0, bid 0, W, G2, J, W, G3, Y13"


def play_thirty_moves(pilot, table):
    pilot.press_enter_until(lambda: len(moves_of(table)) >= 30)
    return moves_of(table)


@pytest.mark.parametrize("way_back", [("continue",), ("profile", "tab:games", "open 0")])
@pytest.mark.parametrize("was_ever_written", [True, False])
def test_with_the_disk_full_leaving_loses_no_move(pilot, full_disk, way_back, was_ever_written):
    table = sit(pilot, extreme()[0]) if was_ever_written else None
    with full_disk():
        moves = play_thirty_moves(pilot, table or sit(pilot, extreme()[0]))
        pilot.click("menu", "leave", *way_back)
        assert moves_of(pilot.app.scene) == moves
    pilot.app.folder.disk.close()
    assert load_record(pilot.app.scene.saved.path)[0] == pilot.app.scene.game.record


def solve_a_puzzle(pilot):
    pilot.click("train", "page puzzles", "solve", "answer")


@pytest.mark.parametrize(
    "change",
    [lambda pilot: sit(pilot, extreme()[0]), solve_a_puzzle, lambda pilot: pilot.click("settings", "tracker")],
    ids=["moves", "a puzzle", "a setting"],
)
def test_quitting_asks_first_while_anything_is_not_saved(pilot, full_disk, change):
    pilot.app.banner.tell = lambda notice: None
    with full_disk():
        change(pilot)
        pilot.app.folder.flush()
        pilot.send(pygame.WINDOWCLOSE)
        pilot.send(pygame.QUIT)
        assert pilot.app.running and "Not everything is saved" in words(pilot)
        pilot.click("quit")
        assert not pilot.app.running


def test_puzzles_that_are_solved_with_the_disk_full_count_at_once_and_are_saved_later(home, full_disk):
    with piloted(home) as pilot, full_disk():
        pilot.click("train", "page puzzles", "solve", "answer", "next", "answer", "back")
        assert "The missed ones again (2)" in words(pilot)
    with piloted(home) as pilot:
        assert len(pilot.app.career.progress["wizard"].puzzles) == 2


def test_no_frame_touches_the_players_files(home, monkeypatch):
    touched = []

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(path, *details, **more):
            if threading.current_thread() is threading.main_thread() and str(home) in str(path):
                touched.append((name, path))
            return real(path, *details, **more)

        monkeypatch.setattr(owner, name, watched)

    shutil.copytree(SAMPLES / "folder-1.0.0", home)
    with piloted(home, settled=False) as pilot:  # the settings alone are read before the first frame
        for owner, name in ((io, "open"), (os, "open"), (os, "stat"), (os, "scandir"), (sqlite3, "connect")):
            watch(owner, name)
        pilot.settle()
        pilot.click(
            "continue", "menu", "leave", "profile", "tab:games", "back", "profile", "tab:games", "review 0", "back"
        )
        pilot.click("export 1", "ok", "delete 1", "confirm", "back", "daily", "today", "menu", "leave", "academy")
        pilot.click("back", "train", "page puzzles", "solve", "answer", "next", "back", "back", "new game", "start")
        assert touched == []
        (home / "settings.json").read_bytes()
        assert touched
        monkeypatch.undo()


def test_no_screen_waits_for_a_disk_that_hangs(pilot, monkeypatch):
    let_go, write = threading.Event(), files.write_atomically
    monkeypatch.setattr(files, "write_atomically", lambda *arguments: let_go.wait(60) and write(*arguments))
    monkeypatch.setattr(pilot.app.folder.disk, "flush", lambda: let_go.is_set() or pytest.fail("the window waits"))
    try:
        moves = play_thirty_moves(pilot, sit(pilot, extreme()[0]))
        pilot.click("menu", "leave", "profile", "back", "continue")
        assert moves_of(pilot.app.scene) == moves
        pilot.click("menu", "leave", "profile", "tab:games", "delete 0", "confirm")
        assert "No games here yet" in words(pilot)
    finally:
        let_go.set()


@pytest.fixture
def failing(monkeypatch):
    return lambda job: monkeypatch.setattr(jobs, job, lambda *arguments, **details: 1 / 0)


def is_told(pilot):
    return "The coach could not work this out" in words(pilot)


def test_a_hint_that_fails_gets_a_notice_and_leaves_no_mark(pilot, failing):
    failing("analysis")
    table = sit(pilot, position(HANDS, "R11")[0])
    pilot.click("hint")
    assert is_told(pilot) and pilot.offers("bid 2") and not table.game.record.assisted


def test_a_blunder_check_that_fails_lets_the_move_through(pilot, failing):
    failing("analysis")
    pilot.app.settings.blunder_warning = True
    table = sit(pilot, position(HANDS, "R11")[0])
    pilot.click("bid 0", "confirm")
    assert is_told(pilot) and moves_of(table)[0] == "bid 0"


@pytest.mark.parametrize(
    ("job", "before", "after", "still_offered"),
    [
        ("analysis", (), ("back", "train", "page puzzles", "solve", "answer"), "answer"),
        ("demonstration", ("review", "retry 0", "answer"), ("show me",), "done"),
    ],
)
def test_a_puzzle_or_a_demonstration_that_fails_gets_a_notice(pilot, failing, job, before, after, still_offered):
    sit(pilot, position(HANDS, "R11", BLUNDERED)[0])
    pilot.click(*before)
    failing(job)
    pilot.click(*after)
    assert is_told(pilot) and pilot.offers(still_offered)


def test_a_review_that_fails_gets_a_notice(pilot, failing):
    failing("analysis")
    sit(pilot, position(HANDS, "R11", BLUNDERED)[0])
    pilot.click("review")
    assert is_told(pilot) and pilot.offers("step through")
