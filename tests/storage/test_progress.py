import json
from datetime import date, timedelta

import pytest

from tests.support import SAMPLES, blundered_game, notices
from tools.harness import InlineJobs, played
from wizard_game.coach.ideas import Idea
from wizard_game.coach.level import Slips
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.coaching.story import Accuracy
from wizard_game.session.practice.progress import MOST_GAMES, MOST_MISTAKES, RECENT_GAMES, OwnMistake, RatedGame
from wizard_game.session.record import Point
from wizard_game.storage.career.progress_file import ProgressFile
from wizard_game.storage.career.reviews import Reviews
from wizard_game.storage.folder import PlayerFolder
from wizard_game.ui.scenes.practice.solving import bank_of

DAY = date(2026, 3, 1)
SAMPLE = SAMPLES / "progress-1.json"


def solve(file, index):
    file.change("wizard", lambda progress: progress.note_answer(bank_of("wizard")[index], True, DAY))


def holding(folder, data):
    folder.path.mkdir(parents=True, exist_ok=True)
    folder.progress.write_bytes(data)
    return ProgressFile(folder)


def test_version_1_opens_whole_and_keeps_what_it_does_not_know(folder):
    file = holding(folder, SAMPLE.read_bytes().replace(b'"version"', b'"later": [1], "version"', 1))
    progress = file.of("wizard")
    assert (len(progress.puzzles), len(progress.games), progress.rated_on) == (2, 1, DAY)
    assert [len(puzzle.position().rounds) for puzzle in progress.due_on(date(2026, 3, 2))] == [1]
    file.change("extreme", lambda progress: progress.note_answer(bank_of("extreme")[0], True, DAY))
    assert notices(folder) == []
    written = json.loads(folder.progress.read_bytes())
    assert (written["later"], ProgressFile(folder).of("wizard")) == ([1], progress)
    (game,), (before,) = (each["wizard"]["games"].values() for each in (written, json.loads(SAMPLE.read_bytes())))
    assert game.items() > before.items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_reads_like_a_clean_one(folder, encoding):
    clean = holding(folder, SAMPLE.read_bytes()).of("wizard")
    assert holding(folder, SAMPLE.read_text().replace("\n", "\r\n").encode(encoding)).of("wizard") == clean


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"}\n}", b""),
        (b'"deviation":', b'"deviation":-'),
        (b'"due":"2026', b'"due":"then'),
        (b'"idea"', b'"notion"'),
        (b'"games":{', b'"games":{"a":7,'),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_player_told(folder, old, new):
    data = SAMPLE.read_bytes().replace(old, new)
    solve(holding(folder, data), 0)
    (notice,) = notices(folder)
    assert "progress.json is damaged" in notice
    assert (folder.path / "progress.json.damaged").read_bytes() == data
    assert len(ProgressFile(folder).of("wizard").puzzles) == 1


def test_a_newer_releases_file_is_left_alone(folder):
    file = holding(folder, data := b'{"version": 2, "wizard": 5}')
    solve(file, 0)
    solve(file, 1)
    assert (len(notices(folder)), folder.progress.read_bytes(), len(file.of("wizard").puzzles)) == (1, data, 2)


def test_two_windows_lose_none_of_each_others_progress(folder):
    other = PlayerFolder(folder.path)
    files = ProgressFile(folder), ProgressFile(other)
    for index in range(4):
        solve(files[index % 2], index)
        folder.flush(), other.flush()
    other.close()
    assert len(ProgressFile(folder).of("wizard").puzzles) == 4


def test_a_change_waits_while_another_windows_is_still_on_its_way(folder, full_disk):
    other = PlayerFolder(folder.path)
    first, second = ProgressFile(folder), ProgressFile(other)
    with full_disk():
        solve(first, 0)
        folder.flush()
        solve(second, 1)
        assert (len(second.of("wizard").puzzles), other.disk.unwritten) == (1, {})
    folder.close()
    second.close()
    other.close()
    assert len(ProgressFile(folder).of("wizard").puzzles) == 2


def test_a_full_disk_loses_nothing(folder, full_disk):
    file = ProgressFile(folder)
    with full_disk():
        solve(file, 0)
        solve(file, 1)
        folder.flush()
    folder.close()
    assert len(json.loads(folder.progress.read_bytes())["wizard"]["puzzles"]) == 2


def test_the_fullest_file_fits_and_reads_back_equal(folder):
    def fill(progress):
        bank = bank_of(progress.game)
        largest = max(bank, key=lambda puzzle: len(str(puzzle.record)))._replace(rating=0, best=())
        progress.puzzles = {puzzle.key: False for puzzle in bank}
        progress.mistakes = [OwnMistake(largest, DAY)] * MOST_MISTAKES
        game = RatedGame("2026-03-01T20:00:00+01:00", 20, Slips(200, 1 / 3, 2 / 3), *[Accuracy(100, 50, 123.45)] * 2)
        recent = game._replace(ideas=dict.fromkeys(Idea, 123.45))
        progress.games = {f"{number:020}": recent if number < RECENT_GAMES else game for number in range(MOST_GAMES)}
        progress.ratings = {DAY + timedelta(number): 1500 for number in range(MOST_GAMES)}

    file = ProgressFile(folder)
    filled = [file.change(game, fill) for game in ("wizard", "extreme")]
    assert notices(folder) == []
    assert [ProgressFile(folder).of(game) for game in ("wizard", "extreme")] == filled
    assert folder.progress.stat().st_size < 850_000


class CountingJobs(InlineJobs):
    def __init__(self):
        self.analyses = 0

    def submit(self, job, *, urgent=False):
        self.analyses += job.func.__name__ == "analysis"
        return super().submit(job)


def caught_up(reviews, record):
    review = reviews.of(record)
    while reviews.busy:
        reviews.poll(pytest.fail)
    return review


def test_a_review_grows_with_the_game_and_is_kept(folder):
    record, jobs = played(WizardRules(3, (2, 3))), CountingJobs()
    reviews = Reviews(folder, jobs, ProgressFile(folder))
    for point, _ in record.moves():
        caught_up(reviews, record.cut_at(point))
    first = caught_up(reviews, record)
    assert jobs.analyses == len(first.moments) > 2
    again = Reviews(folder, jobs, ProgressFile(folder)).of(record)
    assert (again.judged(range(2)), jobs.analyses) == (first.judged(range(2)), len(first.moments))
    assert sum(game.slips.decisions for game in ProgressFile(folder).of("wizard").games.values()) == jobs.analyses


def test_a_damaged_review_is_made_again_and_says_the_same(folder):
    first = caught_up(Reviews(folder, InlineJobs(), ProgressFile(folder)), blundered_game())
    (kept,) = folder.reviews.iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    again = caught_up(Reviews(folder, jobs := CountingJobs(), ProgressFile(folder)), blundered_game())
    assert (again.analyses, jobs.analyses) == (first.analyses, 1)


def test_after_an_undo_the_new_move_is_judged(folder):
    reviews, record = Reviews(folder, InlineJobs(), ProgressFile(folder)), blundered_game()
    caught_up(reviews, record)
    (judged,) = caught_up(reviews, record.cut_at(Point(0, 0)).with_move(0, record.rules.parse_move("bid 2"))).judged(
        range(1)
    )
    assert (str(judged.moment.move), judged.points_lost) == ("bid 2", 0)
